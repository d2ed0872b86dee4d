package bot

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// A beam is a beam search: it keeps the best few lines of play, and extends
// them all by one drop at a time.
type beam struct {
	simulator sketch.Simulator
	judge     judge.Judge

	ranking         // of the longest lines
	waiting []*line // to be extended, the best last
	parent  *line   // being extended, by moves
	moves   []sketch.Move
	pending *line // awaits the other way in which its move can go
	pool    pool

	depth int // drops in the longest lines
	tries int // drops to sketch on each line
	swap  bool
}

// reset drops every line, and will keep up to width of those to come.
func (b *beam) reset(width, depth int) {
	b.pool.put(b.parent, b.pending)
	b.pool.put(b.waiting...)
	b.pool.put(b.lines...)
	b.parent, b.pending, b.waiting, b.lines, b.moves = nil, nil, b.waiting[:0], b.lines[:0], b.moves[:0]
	b.width, b.depth = width, depth
}

// fromGame makes the line that led to a game, by a move that dealt that many pieces.
func (b *beam) fromGame(first sketch.Move, g *game.Game, dealt int) *line {
	l := b.pool.take()
	l.board.Read(g)
	l.board.Forget(dealt)
	l.board.Line += lineRaise
	l.first, l.danger = first, g.Danger()
	l.rate(&b.judge)
	return l
}

func (b *beam) add(l *line) { b.pool.put(b.offer(l)) }

// addBoth takes the two ways in which a move can go, one in each call, and
// reports whether it has both. The first goes on, at the mean of their costs.
func (b *beam) addBoth(l *line) bool {
	first := b.pending
	if first == nil {
		b.pending = l
		return false
	}
	first.penalty += float32((l.total() - first.total()) / 2)
	b.pending = nil
	b.pool.put(l)
	b.add(first)
	return true
}

// deepen sets the best few lines to be extended, each by that many tries, and
// will keep up to width of the results.
func (b *beam) deepen(few, tries, width int, swap bool) {
	few = min(few, len(b.lines))
	for i := few - 1; i >= 0; i-- {
		b.waiting = append(b.waiting, b.lines[i])
	}
	b.pool.put(b.lines[few:]...)
	b.lines, b.tries, b.width, b.swap = b.lines[:0], tries, width, swap
	b.depth++
}

// step sketches one drop, and reports false once every line has been extended.
func (b *beam) step() bool {
	for len(b.moves) == 0 {
		last := len(b.waiting) - 1
		if last < 0 {
			return false
		}
		b.pool.put(b.parent)
		b.parent, b.waiting = b.waiting[last], b.waiting[:last]
		b.moves = b.simulator.Moves(b.moves, &b.parent.board, b.tries, b.swap, 0.5)
		b.simulator.Load(&b.parent.board)
	}
	last, l := len(b.moves)-1, b.pool.take()
	b.simulator.Drop([]*sketch.Board{&l.board}, b.moves[last:])
	l.first, l.danger, b.moves = b.moves[last], b.parent.danger+dropDanger, b.moves[:last]
	if l.rate(&b.judge); b.depth > 1 {
		l.first = b.parent.first
		l.cost += float32(parentShare * (b.parent.cost - l.cost))
		l.penalty += b.parent.penalty
	}
	b.add(l)
	return true
}
