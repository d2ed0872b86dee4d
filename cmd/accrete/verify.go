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
	Record string  `arg:"" help:"A file that holds a record, a link, the record's text, or - for standard input."`
	JSON   bool    `help:"Print {valid, mode, seed, score, drops, assisted, over, hash, custom, level, winner}, and for a level won."`
	Mode   string  `placeholder:"M" help:"Refuse a game of any other mode, or of a custom board."`
	Seed   *uint32 `placeholder:"S" help:"Refuse a game with any other seed."`
	Scene  string  `placeholder:"FILE" help:"Refuse any game that is not of this level."`
}

func (verifyCmd) Help() string {
	return `The figures printed are the replay's, never the record's claims. A record whose moves break the rules or do not give its result exits 1, and so does one that --mode, --seed or --scene refuses, which is not replayed. One that is damaged, or made under other rules, exits 2.

Examples:

	accrete verify game.txt --json
	accrete verify entry.txt --mode grand --seed 7`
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
	Custom   bool    `json:"custom"` // it began from a scene
	Level    *string `json:"level"`  // the hash of its level's content, or null
	Winner   *int    `json:"winner"` // the seat that took a match of Versus, or null
	Won      *bool   `json:"won,omitempty"`
	Reason   string  `json:"reason,omitempty"`
}

func (c *verifyCmd) Run(ctx context.Context, std *streams) error {
	r, err := c.read(std)
	if err != nil {
		return err
	}
	v, err := c.judge(ctx, std, r)
	if err != nil {
		return err
	}

	result := verification{
		Valid: v.Err == nil, Seed: r.Seed, Score: v.Score, Drops: v.Drops,
		Assisted: v.Assisted, Over: v.Over, Hash: game.HashText(v.Hash), Custom: r.Scene != nil, Winner: seatOrNull(v.Winner),
	}
	if hash := r.LevelHash(); hash != "" {
		result.Level, result.Won = &hash, &v.Won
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

// judge returns an error if nobody can say whether the record holds.
func (c *verifyCmd) judge(ctx context.Context, std *streams, r *record.Record) (v record.Verdict, err error) {
	v.Winner = game.NoSeat
	level, err := c.readWanted(std)
	if v.Err = c.refuse(r, level); err != nil || v.Err != nil {
		return v, err
	}
	// A signal must not have to wait for a step of a heavy board.
	verdict := make(chan record.Verdict, 1)
	go func() { verdict <- record.Verify(r) }()
	select {
	case v = <-verdict:
	case <-ctx.Done():
		return v, ctx.Err()
	}
	if code := game.Code(v.Err); code == game.OtherRules || code == game.TooLarge {
		return v, v.Err
	}
	return v, nil
}

// readWanted checks the flags, and returns the level of --scene, or nil.
func (c *verifyCmd) readWanted(std *streams) (*game.Scene, error) {
	if _, err := game.MenuModeNamed(c.Mode); c.Mode != "" && err != nil {
		return nil, fmt.Errorf("--%w", err)
	}
	if c.Scene == "" {
		return nil, nil
	}
	_, scene, err := readScene(std, c.Scene)
	if err != nil {
		return nil, fmt.Errorf("--scene: %w", err)
	}
	if scene.Mode.Level == nil {
		return nil, fmt.Errorf(`--scene: %s has no "level"`, c.Scene)
	}
	return scene, nil
}

// refuse says why the record is not of the game that the flags name, if it is not.
func (c *verifyCmd) refuse(r *record.Record, level *game.Scene) error {
	switch {
	case c.Mode != "" && c.Mode != r.Mode.Name:
		return fmt.Errorf("the record's mode is %s, not %s", r.Mode.Name, c.Mode)
	case c.Seed != nil && *c.Seed != r.Seed:
		return fmt.Errorf("the record's seed is %d, not %d", r.Seed, *c.Seed)
	case level != nil && !record.SameLevel(level, r.Scene):
		return fmt.Errorf("the record is not of the level in %s", c.Scene)
	case c.Mode != "" && c.Mode != game.Puzzle.Name && level == nil && r.Scene != nil:
		return fmt.Errorf("the record began from a custom board, so it is no ordinary game of %s", c.Mode)
	}
	return nil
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
	if err == nil && v.Level != nil {
		_, err = fmt.Fprintf(out, "level     %s\nwon       %t\n", *v.Level, *v.Won)
	}
	if err == nil && v.Winner != nil {
		_, err = fmt.Fprintf(out, "winner    seat %d\n", *v.Winner)
	}
	return err
}
