// Package solver looks for the fewest drops that win a level.
//
// It tries every aim of a grid, with and without a swap, on the most promising
// boards that one drop fewer has left. So it may miss a shorter win, but one that
// it finds is real: unlike the bot, it plays with the level's own seed.
package solver

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/bot/parallel"
	"github.com/accrete-game/accrete/physics"
)

const (
	// longestWait is the most steps between two drops. Against a clock it is hurriedWait.
	longestWait, hurriedWait = 8 * physics.StepsPerSecond, physics.StepsPerSecond

	// alike is the distance, in units, within which two boards count as one.
	alike = 4
)

// Options bound a search, whose time grows with the product of the three.
type Options struct {
	Aims     int // that are tried on each board, evenly spaced
	Boards   int // that are kept after each drop
	MaxDrops int
}

// Usual takes seconds for a level of a few drops.
var Usual = Options{Aims: 60, Boards: 16, MaxDrops: 20}

// An outcome is what one move made of a match. Its board is not kept.
type outcome struct {
	from  *game.Match
	move  bot.Move
	won   bool
	over  bool
	board string
	cost  float32
	rank  float32 // the cost, with that of the aims beside it, so that a move needs no lucky pixel
}

// Solve returns the actions of the shortest win that it finds from an opening
// game, or nil. The board has rested before each drop, as far as the clock allows.
func Solve(ctx context.Context, opening *game.Game, o Options) (game.Log, error) {
	first := game.NewMatch(opening).Clone()
	wait(first.GameOf(0), first.Step)
	for lines, drops := []*game.Match{first}, 0; len(lines) > 0 && drops < o.MaxDrops; drops++ {
		tried, err := parallel.Map(ctx, len(lines), func(i int) []outcome { return tryAll(ctx, lines[i], o.Aims) })
		if err != nil {
			return nil, err
		}
		outcomes := slices.Concat(tried...)
		slices.SortStableFunc(outcomes, func(a, b outcome) int { return cmp.Compare(a.rank, b.rank) })
		if i := slices.IndexFunc(outcomes, func(o outcome) bool { return o.won }); i >= 0 {
			return outcomes[i].play().Log(), nil
		}
		lines = bestLines(outcomes, o.Boards)
	}
	return nil, nil
}

// bestLines plays the first outcomes that can go on, and that differ.
func bestLines(outcomes []outcome, most int) (lines []*game.Match) {
	seen := map[string]bool{}
	for _, o := range outcomes {
		if !o.over && !seen[o.board] && len(lines) < most {
			seen[o.board], lines = true, append(lines, o.play())
		}
	}
	return lines
}

func tryAll(ctx context.Context, m *game.Match, aims int) (all []outcome) {
	root := m.GameOf(0)
	if !root.CanDrop() {
		return nil
	}
	judge, g := bot.NewJudge(root), new(game.Game)
	for _, swap := range []bool{false, true} {
		if swap && (!root.CanSwap() || root.Reserve() == root.Held()) {
			break
		}
		row := make([]outcome, 0, aims)
		for i := 0; i < aims && ctx.Err() == nil; i++ {
			move := bot.Move{X: root.Mode().AimRange() * (float32(i) + 0.5) / float32(aims), Swap: swap}
			if g.CopyFrom(root); swap {
				g.Swap()
			}
			g.Drop(move.X)
			wait(g, g.Step)
			row = append(row, outcome{from: m, move: move, won: g.Won(), over: g.Over(), board: outline(g), cost: judge.Cost(g)})
		}
		for i := range row {
			row[i].rank = 2*row[i].cost + row[max(i-1, 0)].cost + row[min(i+1, len(row)-1)].cost
		}
		all = append(all, row...)
	}
	return all
}

func (o outcome) play() *game.Match {
	m := o.from.Clone()
	if o.move.Swap {
		m.Do(game.Action{Kind: game.Swap})
	}
	m.Do(game.Action{Kind: game.Drop, X: o.move.X})
	wait(m.GameOf(0), m.Step)
	return m
}

// wait steps until the next drop is due, or to the end if there will be none.
func wait(g *game.Game, step func()) {
	limit := longestWait
	if g.StepsLeft() >= 0 && g.Drops() > 0 {
		limit = hurriedWait
	}
	for n := 0; !g.Over() && (!g.CanDrop() || !g.Asleep() && n < limit); n++ {
		step()
	}
}

// outline is the same for boards that are alike.
func outline(g *game.Game) string {
	places := []string{fmt.Sprint(g.Held(), g.Reserve())}
	for i, b := range g.Bodies() {
		places = append(places, fmt.Sprint(g.Pieces()[i].Tier, math.Round(float64(b.X/alike)), math.Round(float64(b.Y/alike))))
	}
	slices.Sort(places)
	return fmt.Sprint(places)
}
