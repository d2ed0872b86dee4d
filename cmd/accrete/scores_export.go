package main

import (
	"context"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/accrete-game/accrete/server/store"
)

type scoresExportCmd struct {
	listFlags
	All bool `help:"Add the entries that are not their player's best. They have no rank."`
	BOM bool `name:"bom" help:"Begin with a byte-order mark, by which Excel knows UTF-8."`
}

func (c *scoresExportCmd) Run(ctx context.Context, std *streams, parent *scoresCmd) error {
	return parent.use(ctx, func(scores *store.Store) error {
		lists, err := c.lists(ctx, std, scores)
		if err != nil {
			return err
		}
		if c.BOM {
			fmt.Fprint(std.out, "\ufeff")
		}
		out := csv.NewWriter(std.out)
		_ = out.Write([]string{"board", "rank", "name", "score", "at", "claim", "id", "player"}) // Error reports it
		for _, list := range lists {
			if err := scores.Walk(ctx, list, c.All, func(e store.Entry) error { return out.Write(csvRow(e)) }); err != nil {
				return err
			}
		}
		out.Flush()
		return out.Error()
	})
}

func csvRow(e store.Entry) []string {
	rank := ""
	if e.Rank > 0 {
		rank = strconv.Itoa(e.Rank)
	}
	return []string{e.Board, rank, spreadsheetText(e.Name), strconv.Itoa(e.Score), e.At.Format(time.RFC3339), e.Claim, e.ID, e.Player}
}

// spreadsheetText puts an apostrophe before all that a spreadsheet could take for a formula: at the
// start, and after a semicolon, where one that is set up for much of Europe begins a cell.
func spreadsheetText(name string) string {
	cells := strings.Split(name, ";")
	for i, cell := range cells {
		if strings.IndexAny(strings.TrimLeft(cell, ` "`), "=+-@＝＋－＠") == 0 {
			cells[i] = "'" + cell
		}
	}
	return strings.Join(cells, ";")
}
