package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/adrg/xdg"

	"github.com/accrete-game/accrete/server/store"
)

// databaseFlag is how serve and scores find the rankings.
type databaseFlag struct {
	DB string `name:"db" placeholder:"FILE|URL" help:"A SQLite file, or a postgres:// URL. Without it, accrete/scores.db in the user's data folder."`
}

func (f databaseFlag) store() *store.Store {
	if f.DB == "" {
		return store.New(filepath.Join(xdg.DataHome, "accrete", "scores.db"))
	}
	return store.New(f.DB)
}

func openStore(ctx context.Context, scores *store.Store) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	if err := scores.Create(ctx); err != nil {
		return fmt.Errorf("--db: %w", err)
	}
	return nil
}

// use runs a job on the database. A mistyped name must not pass for a ranking that is empty.
func (f databaseFlag) use(ctx context.Context, job func(*store.Store) error) error {
	scores := f.store()
	if !scores.Exists() {
		if f.DB != "" {
			return fmt.Errorf("--db: %s: no such file", scores)
		}
	} else if err := openStore(ctx, scores); err != nil {
		return err
	}
	return errors.Join(job(scores), scores.Close())
}

type scoresCmd struct {
	databaseFlag

	List   scoresListCmd   `cmd:"" help:"Print the top of each board."`
	Remove scoresRemoveCmd `cmd:"" help:"Remove an entry, a player or a board."`
	Export scoresExportCmd `cmd:"" help:"Print the rankings as CSV, with each entry's claim code."`
}

func (scoresCmd) Help() string {
	return `It works on the same --db as serve, which may keep running.

Examples:

	accrete scores list --board grand --period week
	accrete scores remove --player fqkzsxbdlmwrtcnh
	accrete scores export --db contest.db > winners.csv`
}

// listFlags pick the rankings to print.
type listFlags struct {
	Board  string       `placeholder:"BOARD" help:"Only this board, such as grand or daily-20270104."`
	Period store.Period `enum:"all,week,day" default:"all" help:"All time, or this week or day in UTC: ${enum}."`
}

func (f listFlags) lists(ctx context.Context, std *streams, scores *store.Store) ([]store.List, error) {
	boards, err := scores.Boards(ctx)
	if err != nil {
		return nil, err
	}
	if boards == nil {
		fmt.Fprintln(std.err, "There are no scores in", scores)
	} else if f.Board != "" && !slices.Contains(boards, f.Board) {
		fmt.Fprintf(std.err, "The board %q has no scores. These have: %s\n", f.Board, strings.Join(boards, ", "))
	}
	var lists []store.List
	for _, board := range boards {
		if f.Board == "" || f.Board == board {
			lists = append(lists, store.List{Board: board, Period: f.Period, Now: time.Now()})
		}
	}
	return lists, nil
}

type scoresListCmd struct {
	listFlags
	Limit int `default:"20" placeholder:"N" help:"How many of each board (default: ${default})."`
}

func (c *scoresListCmd) Run(ctx context.Context, std *streams, parent *scoresCmd) error {
	if c.Limit < 1 || c.Limit > store.MaxRank {
		return fmt.Errorf("--limit must be from 1 to %d, got %d", store.MaxRank, c.Limit)
	}
	return parent.use(ctx, func(scores *store.Store) error {
		lists, err := c.lists(ctx, std, scores)
		if err != nil {
			return err
		}
		// The name is last, since nobody knows how wide a terminal draws it.
		table := tabwriter.NewWriter(std.out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "board\trank\tscore\tat\tid\tplayer\tclaim\tname")
		for _, list := range lists {
			top, err := scores.Top(ctx, list, c.Limit)
			if err != nil {
				return err
			}
			for _, e := range top {
				fmt.Fprintf(table, "%s\t%d\t%d\t%s\t%s\t%s\t%s\t%s\n", e.Board, e.Rank, e.Score, e.At.Format(time.RFC3339), e.ID, e.Player, e.Claim, e.Name)
			}
		}
		return table.Flush()
	})
}

type scoresRemoveCmd struct {
	Entry  string `arg:"" optional:"" name:"id" help:"The id of an entry. Its player's next best takes its place."`
	Player string `placeholder:"PLAYER" help:"All entries of this player, as list names them. Their later scores are refused."`
	Board  string `placeholder:"BOARD" help:"All entries of this board."`
}

func (c *scoresRemoveCmd) Run(ctx context.Context, std *streams, parent *scoresCmd) error {
	named := slices.DeleteFunc([]string{c.Entry, c.Player, c.Board}, func(name string) bool { return name == "" })
	if len(named) != 1 {
		return errors.New("scores remove takes one of an entry's id, --player and --board")
	}
	return parent.use(ctx, func(scores *store.Store) error {
		kind, removed, err := c.remove(ctx, scores)
		if errors.Is(err, store.ErrNotFound) {
			return fmt.Errorf("%s has no %s %q", scores, kind, named[0])
		} else if err != nil {
			return err
		}
		fmt.Fprintf(std.err, "Removed the %s %s. Entries removed: %d\n", kind, named[0], removed)
		return nil
	})
}

func (c *scoresRemoveCmd) remove(ctx context.Context, scores *store.Store) (kind string, removed int, err error) {
	switch {
	case c.Player != "":
		removed, err = scores.RemovePlayer(ctx, c.Player)
		return "player", removed, err
	case c.Board != "":
		removed, err = scores.RemoveBoard(ctx, c.Board)
		return "board", removed, err
	}
	return "entry", 1, scores.Remove(ctx, c.Entry)
}
