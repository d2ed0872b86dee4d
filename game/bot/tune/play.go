package main

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// tries is how many drops are sketched for a move.
const tries = 24

// A player plays in sketches, and takes the drop whose board the net likes best.
type player struct {
	net    *judge.Net
	random *rand.Rand

	simulator sketch.Simulator
	judge     judge.Judge
	dealt     sketch.Board
	moves     []sketch.Move
	boards    []*sketch.Board
	options   []option
}

// An option is the board that a drop would leave.
type option struct {
	board    *sketch.Board
	forecast judge.Forecast
}

// consider deals up to a full preview, and returns the options, best first.
// They are valid until the next call.
func (p *player) consider(b *sketch.Board) []option {
	p.dealt.CopyFrom(b)
	b = &p.dealt
	for _, tier := range [...]*game.Tier{&b.Held, &b.Next[0], &b.Next[1], &b.Next[2]} {
		if *tier == game.NoTier {
			*tier = game.Tier(p.random.IntN(b.Mode.DropTiers))
		}
	}
	p.moves = p.simulator.Moves(p.moves[:0], b, tries, true, p.random.Float32())
	// Drops that are near each other share contacts, and end at about the same time.
	slices.SortFunc(p.moves, func(a, b sketch.Move) int { return cmp.Compare(a.X, b.X) })
	for len(p.boards) < len(p.moves) {
		p.boards = append(p.boards, new(sketch.Board))
	}
	p.simulator.Load(b)
	for at := 0; at < len(p.moves); at += sketch.Batch {
		p.simulator.Drop(p.boards[at:], p.moves[at:min(at+sketch.Batch, len(p.moves))])
	}
	p.options = p.options[:0]
	for _, board := range p.boards[:len(p.moves)] {
		p.options = append(p.options, option{board, p.judge.Forecast(p.net, board)})
	}
	slices.SortFunc(p.options, func(a, b option) int { return cmp.Compare(a.forecast.Cost(), b.forecast.Cost()) })
	return p.options
}
