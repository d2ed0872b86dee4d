package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
)

type verifyCmd struct {
	Record string `arg:"" help:"A file that holds a record, a link, the record's text, or - for standard input."`
	JSON   bool   `help:"Print {valid, mode, seed, score, drops, assisted, hash}, and over."`
}

func (verifyCmd) Help() string {
	return `The figures printed are the replay's, never the record's claims. A record whose moves break the rules or do not give its result exits 1. One that is damaged, or made under other rules, exits 2.

Example:

	accrete verify game.txt --json`
}

type verification struct {
	Valid    bool    `json:"valid"`
	Mode     *string `json:"mode"` // null for a plain scene
	Seed     uint32  `json:"seed"`
	Score    int     `json:"score"`
	Drops    int     `json:"drops"`
	Assisted bool    `json:"assisted"`
	Over     bool    `json:"over"`
	Hash     string  `json:"hash"`
	Reason   string  `json:"reason,omitempty"`
}

func (c *verifyCmd) Run(ctx context.Context, std *streams) error {
	r, err := c.read(std)
	if err != nil {
		return err
	}
	// A signal must not have to wait for a step of a heavy board.
	verdict := make(chan record.Verdict, 1)
	go func() { verdict <- record.Verify(r) }()
	var v record.Verdict
	select {
	case v = <-verdict:
	case <-ctx.Done():
		return ctx.Err()
	}
	if code := game.Code(v.Err); code == game.OtherRules || code == game.TooLarge {
		return v.Err
	}

	result := verification{
		Valid: v.Err == nil, Seed: r.Seed, Score: v.Score, Drops: v.Drops,
		Assisted: v.Assisted, Over: v.Over, Hash: game.HashText(v.Hash),
	}
	if r.Mode.Deals() {
		result.Mode = &r.Mode.Name
	}
	if v.Err != nil {
		result.Reason = v.Err.Error()
	}
	if c.JSON {
		err = json.NewEncoder(std.out).Encode(result)
	} else {
		err = result.print(std.out, r.Mode)
	}
	if err == nil && v.Err != nil {
		return notHeld{v.Err}
	}
	return err
}

func (c *verifyCmd) read(std *streams) (*record.Record, error) {
	if _, err := os.Stat(c.Record); err != nil && c.Record != "-" {
		r, err := record.Parse(c.Record)
		if game.Code(err) == game.NotARecord {
			return nil, fmt.Errorf("%.60q is no file, and holds no record", c.Record)
		}
		return r, err
	}
	text, err := std.readText(c.Record, record.MaxBytes)
	if err != nil {
		return nil, err
	}
	return record.Parse(string(text))
}

func (v verification) print(out io.Writer, m *game.Mode) error {
	_, err := fmt.Fprintf(out,
		"valid     %t\nmode      %s\nseed      %d\nscore     %d\ndrops     %d\nassisted  %t\nover      %t\nhash      %s\n",
		v.Valid, m.Name, v.Seed, v.Score, v.Drops, v.Assisted, v.Over, v.Hash)
	return err
}
