package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/bot/parallel"
	"github.com/accrete-game/accrete/game/bot/rival"
	"github.com/accrete-game/accrete/physics"
)

// maxRounds stops a match of draws.
const maxRounds = 9

// controllerOf seats one of the three bots, one of the solo players, or one who tries to win without playing.
func controllerOf(name string, m *game.Mode, seed uint32, seat int) (rival.Controller, error) {
	if p, err := game.RivalNamed(name); err == nil && p.IsBot() {
		return rival.New(rival.Skills[p], m, seat).Play, nil
	}
	newPlayer, ready := players[name], bot.Ready
	switch name {
	case "hasty": // drops as fast as it may, with no aim
		newPlayer, ready = random, (*game.Game).CanDrop
	case "still": // the same, but never moves its hand
		newPlayer, ready = func(uint32) player { return func(*game.Game) bot.Move { return bot.Move{X: m.FirstAim()} } }, (*game.Game).CanDrop
	case "stalling": // aims well, but drops only when it must
		newPlayer, ready = searching(rival.Skills[game.Normal].Options), (*game.Game).MustDrop
	}
	if newPlayer == nil {
		return nil, fmt.Errorf("players: must be easy, normal, hard, hasty, still, stalling or a solo player, got %q", name)
	}
	choose := newPlayer(seed)
	return func(g *game.Game, do func(game.ActionKind, float32) bool) {
		if g.MustDrop() || ready(g) {
			move := choose(g)
			if move.Swap {
				do(game.Swap, 0)
			}
			do(game.Drop, move.X)
		}
	}, nil
}

// A round is how one went.
type round struct {
	winner, steps int
	// At half time, the seat with the lower score, and the one with the fuller box.
	lower, fuller int
}

type duel struct {
	winner int
	rounds []round
}

func playDuel(m *game.Match, seats []rival.Controller) duel {
	var d duel
	for !m.Over() && len(d.rounds) < maxRounds {
		var history []round
		for len(m.Rounds()) == len(d.rounds) {
			if rival.Step(m, seats...); m.RoundRuns() {
				a, b := m.GameOf(0), m.GameOf(1)
				history = append(history, round{lower: behind(float32(a.Score()), float32(b.Score())), fuller: behind(area(b), area(a))})
			}
		}
		r := history[len(history)/2]
		r.winner, r.steps = m.Rounds()[len(d.rounds)], len(history)
		d.rounds = append(d.rounds, r)
	}
	d.winner = m.Winner()
	return d
}

func behind(first, second float32) int {
	switch {
	case first < second:
		return 0
	case second < first:
		return 1
	}
	return game.NoSeat
}

func area(g *game.Game) (sum float32) {
	for _, b := range g.Bodies() {
		sum += b.R * b.R
	}
	return sum
}

// compareDuels prints a row for each pairing, such as "normal:easy".
func compareDuels(mode *game.Mode, pairings string, first uint32, matches int) error {
	fmt.Println("| players | matches won by the first | rounds won by the first | drawn | seconds a round: quartiles | " +
		"won with the lower score at half time | won with the fuller box |\n|---|---|---|---|---|---|---|")
	for pairing := range strings.SplitSeq(pairings, ",") {
		a, b, _ := strings.Cut(pairing, ":")
		seats := make([][]rival.Controller, matches)
		for i := range seats {
			for seat, name := range []string{a, b} {
				c, err := controllerOf(name, mode, first+uint32(i), seat)
				if err != nil {
					return err
				}
				seats[i] = append(seats[i], c)
			}
		}
		duels, err := parallel.Map(context.Background(), matches, func(i int) duel {
			return playDuel(game.NewMatch(game.New(mode, first+uint32(i))), seats[i])
		})
		if err != nil {
			return err
		}
		fmt.Printf("| %s against %s | %s |\n", a, b, duelRow(duels))
	}
	return nil
}

func duelRow(duels []duel) string {
	var won, rounds, drawn, lower, fuller int
	var seconds []int
	count := func(n *int, happened bool) {
		if happened {
			*n++
		}
	}
	for _, d := range duels {
		count(&won, d.winner == 0)
		for _, r := range d.rounds {
			count(&rounds, r.winner == 0)
			count(&drawn, r.winner == game.NoSeat)
			count(&lower, r.winner == r.lower && r.lower != game.NoSeat)
			count(&fuller, r.winner == r.fuller && r.fuller != game.NoSeat)
			seconds = append(seconds, r.steps/physics.StepsPerSecond)
		}
	}
	slices.Sort(seconds)
	n := len(seconds)
	return fmt.Sprintf("%d of %d | %d of %d | %d | %d, %d, %d | %d%% | %d%%",
		won, len(duels), rounds, n, drawn, seconds[n/4], seconds[n/2], seconds[3*n/4], 100*lower/n, 100*fuller/n)
}
