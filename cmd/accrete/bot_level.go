package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/solver"
	"github.com/accrete-game/accrete/game/record"
)

// A LevelOutcome is what a game of a level adds to the report.
type LevelOutcome struct {
	Won   bool      `json:"won"`
	Stars int       `json:"stars"` // that a player would get for it
	Moves []botMove `json:"moves"`
}

type botMove struct {
	Step int     `json:"step"`
	Swap bool    `json:"swap,omitempty"` // before the drop
	X    float32 `json:"x"`
}

// readPlayable reads --scene, whose own seed no flag may contradict.
func (c *botCmd) readPlayable(std *streams) (*game.Scene, error) {
	_, scene, err := readScene(std, c.Scene)
	switch {
	case err != nil:
		return nil, fmt.Errorf("--scene: %w", err)
	case !scene.Mode.Deals():
		return nil, errors.New("--scene: the scene has no mode, so there is nothing to drop")
	case c.Mode != "" && c.Mode != scene.Mode.Name:
		return nil, fmt.Errorf("--mode: the scene is played in %s, got %q", scene.Mode.Name, c.Mode)
	case scene.Attempt(0) == scene && (c.Games > 1 || c.Seed != nil && *c.Seed != scene.Seed):
		return nil, fmt.Errorf("--seed, --games: every game of this scene has the seed %d", scene.Seed)
	}
	return scene, nil
}

// solve makes the moves of the shortest win that the solver finds, if the session has a goal.
func (c *botCmd) solve(ctx context.Context, session *record.Session) {
	if level := session.Game().Mode().Level; level == nil || level.Target.Kind == "" {
		return
	}
	options := solver.Usual
	options.MaxDrops = min(options.MaxDrops, c.MaxDrops)
	log, err := solver.Solve(ctx, session.Game(), options)
	for done := log == nil; !done && err == nil; { // an error is the context's, which the caller sees too
		done, err = session.Follow(log, 0)
	}
	for log != nil && !session.Over() {
		session.Step()
	}
}

// levelReport is nil for a game that is not of a level.
func levelReport(session *record.Session) *LevelOutcome {
	g := session.Game()
	if g.Mode().Level == nil {
		return nil
	}
	report, swapped := &LevelOutcome{Won: g.Won(), Stars: session.Stars()}, false
	for _, a := range session.Log() {
		if a.Kind == game.Drop {
			report.Moves = append(report.Moves, botMove{a.Step, swapped, a.X})
		}
		swapped = a.Kind == game.Swap
	}
	return report
}

func (l *LevelOutcome) summary() string {
	if !l.Won {
		return "not won"
	}
	text := fmt.Appendf(nil, "won with %d of %d stars:", l.Stars, game.MaxStars)
	for _, m := range l.Moves {
		if m.Swap {
			text = append(text, " swap"...)
		}
		text = fmt.Appendf(text, " %g", m.X)
	}
	return string(text)
}
