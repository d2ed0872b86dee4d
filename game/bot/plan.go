package bot

import (
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// A plan is a beam search: it keeps the best few lines of play, and extends
// them all by one drop at a time.
type plan struct {
	best sketch.Move // the first move of the best line

	lines, longer []*line // best first
	spare         []*line
	width         int // of longer
	drops         int // still to add
	sketches      int // still to spend
	swap          bool

	parent *line // being extended, by moves
	moves  []sketch.Move

	pad     sketch.Pad
	judge   judge.Judge
	weights *judge.Weights
}

// A line is a run of moves and the board that it leaves.
type line struct {
	first sketch.Move
	board sketch.Board
	cost  float32 // of the board, and in part of the boards on the way
}

func (p *plan) reset(fallback sketch.Move) {
	p.spare = append(append(p.spare, p.lines...), p.longer...)
	p.lines, p.longer, p.moves = p.lines[:0], p.longer[:0], p.moves[:0]
	p.best, p.width = fallback, maxWidth
}

// addFirst offers a first move, with the game that it led to by dealing
// that many pieces.
func (p *plan) addFirst(move sketch.Move, g *game.Game, dealt int) {
	l := p.newLine()
	l.board.Look(g)
	l.board.Forget(dealt)
	l.first, l.cost = move, p.judge.Cost(&l.board, p.weights)
	if g.Danger() == 1 {
		l.cost += lostCost
	} else if g.Danger() > 0 {
		l.cost += dangerCost
	}
	p.offer(l)
	p.best = p.longer[0].first
}

// start begins to extend the first moves by that many drops.
func (p *plan) start(drops, sketches int, swap bool) {
	p.drops, p.sketches, p.swap = drops, sketches, swap
}

// step sketches one drop, and reports whether there was one to sketch.
func (p *plan) step() bool {
	for len(p.moves) == 0 {
		if len(p.lines) == 0 && !p.deepen() {
			return false
		}
		p.extend()
	}
	move := p.moves[len(p.moves)-1]
	p.moves = p.moves[:len(p.moves)-1]
	p.sketches--

	l := p.newLine()
	p.pad.Drop(&l.board, &p.parent.board, move)
	l.first, l.cost = p.parent.first, float32(memory*p.parent.cost)+p.judge.Cost(&l.board, p.weights)
	p.offer(l)
	return true
}

// deepen takes as many of the longest lines as can be afforded to be extended
// next, and reports whether there are any.
func (p *plan) deepen() bool {
	if len(p.longer) == 0 {
		return false
	}
	p.best = p.longer[0].first
	if p.drops == 0 {
		return false
	}
	moves := planPlaces + 1
	if p.swap {
		moves *= 2
	}
	p.width = min(max(p.sketches/(p.drops*moves), 1), maxWidth)
	p.trim()
	p.lines, p.longer = p.longer, p.lines
	p.drops--
	return true
}

func (p *plan) extend() {
	if p.parent != nil {
		p.spare = append(p.spare, p.parent)
	}
	p.parent = p.lines[0]
	p.lines = slices.Delete(p.lines, 0, 1)
	p.moves = p.parent.board.Moves(p.moves, planPlaces, p.swap)
}

// offer keeps a line if it is among the best, unless one just like it is there
// already: many drops roll to the same place.
func (p *plan) offer(l *line) {
	at := len(p.longer)
	for at > 0 && p.longer[at-1].cost > l.cost {
		at--
	}
	switch {
	case at > 0 && l.cost-p.longer[at-1].cost < alike:
		p.spare = append(p.spare, l)
	case at < len(p.longer) && p.longer[at].cost-l.cost < alike:
		p.spare = append(p.spare, p.longer[at])
		p.longer[at] = l
	default:
		p.longer = slices.Insert(p.longer, at, l)
		p.trim()
	}
}

func (p *plan) trim() {
	if len(p.longer) > p.width {
		p.spare = append(p.spare, p.longer[p.width:]...)
		p.longer = p.longer[:p.width]
	}
}

func (p *plan) newLine() *line {
	last := len(p.spare) - 1
	if last < 0 {
		return new(line)
	}
	l := p.spare[last]
	p.spare = p.spare[:last]
	return l
}
