package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/rival"
	"github.com/accrete-game/accrete/game/record"
)

// A MatchOutcome is what a match of Versus adds to the report.
type MatchOutcome struct {
	Winner *int   `json:"winner"` // null if the match was stopped
	Rounds []*int `json:"rounds"` // null for a draw
	Steps  int    `json:"steps"`
}

func seatOrNull(seat int) *int {
	if seat == game.NoSeat {
		return nil
	}
	return &seat
}

// readVersus returns how the match of a seed begins, or nil if the flags ask for no match.
func (c *botCmd) readVersus() (func(seed uint32) record.Origin, error) {
	if c.Mode != game.Versus.Name {
		if c.Players != "" || c.Rule != "" {
			return nil, errors.New("--players, --rule: are only for --mode versus")
		}
		return nil, nil
	}
	mode, err := game.VersusRule(cmp.Or(c.Rule, game.Versus.Rule))
	if err != nil {
		return nil, fmt.Errorf("--%w", err)
	}
	a, b, _ := strings.Cut(cmp.Or(c.Players, "normal,normal"), ",")
	first, _ := game.RivalNamed(strings.TrimSpace(a))
	second, _ := game.RivalNamed(strings.TrimSpace(b))
	if !first.IsBot() || !second.IsBot() {
		return nil, fmt.Errorf("--players: must be two of easy, normal and hard, such as easy,hard, got %q", c.Players)
	}
	return func(seed uint32) record.Origin { return record.VersusOrigin(mode, seed, first, second) }, nil
}

// playVersus reports the first seat's score in the last round, and the drops of both in all.
func (c *botCmd) playVersus(ctx context.Context, session *record.Session, dropped func()) botGame {
	origin, start := session.Origin(), time.Now()
	played := botGame{Seed: origin.Seed, MatchOutcome: &MatchOutcome{Rounds: []*int{}}}
	var seats []rival.Controller
	for seat, player := range origin.Players {
		seats = append(seats, rival.New(rival.Skills[player], origin.Mode, seat).Play)
	}
	session.Game().Assist()
	for logged := 0; !session.Over() && played.Drops < c.MaxDrops && ctx.Err() == nil; logged = len(session.Log()) {
		rival.Step(session.Match, seats...)
		for _, a := range session.Log()[logged:] {
			if a.Kind == game.Drop {
				played.Drops++
				dropped()
			}
		}
	}
	for _, winner := range session.Rounds() {
		played.Rounds = append(played.Rounds, seatOrNull(winner))
	}
	played.Winner, played.Steps = seatOrNull(session.Winner()), session.Steps()
	played.Score, played.Record, played.thought = session.Game().Score(), new(session.Record().Text()), time.Since(start)
	return played
}

func (m *MatchOutcome) summary() string {
	if m.Winner == nil {
		return fmt.Sprintf("stopped after %d steps", m.Steps)
	}
	return fmt.Sprintf("seat %d wins in %d rounds, %d steps", *m.Winner, len(m.Rounds), m.Steps)
}
