package bot

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// A plan is a beam search: it keeps the best few lines of play, and extends
// them all by one drop at a time.
type plan struct {
	pad   sketch.Pad
	judge judge.Judge

	ranking         // of the longest lines
	waiting []*line // to be extended, the best last
	parent  *line   // being extended, by moves
	moves   []sketch.Move
	pending *line // awaits the other way in which its move can go
	stock   stock

	depth int // drops in the longest lines
	tries int // drops to sketch on each line
	swap  bool
}

// reset drops every line, and will keep up to width of those to come.
func (p *plan) reset(width, depth int) {
	p.stock.put(p.parent, p.pending)
	p.stock.put(p.waiting...)
	p.stock.put(p.lines...)
	p.parent, p.pending, p.waiting, p.lines, p.moves = nil, nil, p.waiting[:0], p.lines[:0], p.moves[:0]
	p.width, p.depth = width, depth
}

// look makes the line that led to a game, by a move that dealt that many pieces.
func (p *plan) look(first sketch.Move, g *game.Game, dealt int) *line {
	l := p.stock.take()
	l.board.Look(g)
	l.board.Forget(dealt)
	l.board.Line += lift
	l.first, l.danger = first, g.Danger()
	l.rate(&p.judge)
	return l
}

func (p *plan) add(l *line) { p.stock.put(p.offer(l)) }

// addBoth takes the two ways in which a move can go, one in each call, and
// reports whether it has both. The first goes on, at the mean of their costs.
func (p *plan) addBoth(l *line) bool {
	first := p.pending
	if first == nil {
		p.pending = l
		return false
	}
	first.penalty += float32((l.total() - first.total()) / 2)
	p.pending = nil
	p.stock.put(l)
	p.add(first)
	return true
}

// deepen sets the best few lines to be extended, each by that many tries, and
// will keep up to width of the results.
func (p *plan) deepen(few, tries, width int, swap bool) {
	few = min(few, len(p.lines))
	for i := few - 1; i >= 0; i-- {
		p.waiting = append(p.waiting, p.lines[i])
	}
	p.stock.put(p.lines[few:]...)
	p.lines, p.tries, p.width, p.swap = p.lines[:0], tries, width, swap
	p.depth++
}

// step sketches a few drops, and returns how many: none once every line has been extended.
func (p *plan) step() int {
	for len(p.moves) == 0 {
		last := len(p.waiting) - 1
		if last < 0 {
			return 0
		}
		p.stock.put(p.parent)
		p.parent, p.waiting = p.waiting[last], p.waiting[:last]
		p.moves = p.pad.Moves(p.moves, &p.parent.board, p.tries, p.swap, 0.5)
		p.pad.Lay(&p.parent.board)
	}
	var (
		lines  [sketch.Batch]*line
		boards [sketch.Batch]*sketch.Board
	)
	rest := max(len(p.moves)-sketch.Batch, 0)
	moves := p.moves[rest:]
	p.moves = p.moves[:rest]
	for i := range moves {
		lines[i] = p.stock.take()
		boards[i] = &lines[i].board
	}
	p.pad.Drop(boards[:], moves)
	for i, move := range moves {
		l := lines[i]
		l.first, l.danger = move, p.parent.danger+dropDanger
		if l.rate(&p.judge); p.depth > 1 {
			l.first = p.parent.first
			l.cost += float32(memory * (p.parent.cost - l.cost))
			l.penalty += p.parent.penalty
		}
		p.add(l)
	}
	return len(moves)
}
