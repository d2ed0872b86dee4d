package bot

import (
	"slices"

	"github.com/accrete-game/accrete/game/bot/internal/judge"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// A line is a run of moves and the board that it leaves.
type line struct {
	first   sketch.Move
	board   sketch.Board
	cost    float32 // of the board, and in part of the boards on the way
	penalty float32 // for being over the line on the way, which no later board makes up for
	danger  float32 // as the game's
}

// rate sets the cost and the penalty of the board alone.
func (l *line) rate(j *judge.Judge) {
	b := &l.board
	l.cost, l.penalty = j.Forecast(judge.Tuned(), b).Cost(), 0
	switch {
	case b.Top() <= b.Mode.Line:
		l.danger = 0
	case l.danger >= 1:
		l.penalty = lostPenalty
	default:
		l.cost, l.penalty = l.cost+overCost, overPenalty
	}
}

func (l *line) total() float32 { return l.cost + l.penalty }

// A ranking keeps the best few lines that differ, best first.
type ranking struct {
	lines []*line
	width int
}

// offer keeps a line if it is among the best, unless a better one has much the
// same board: many drops roll to the same place. It returns the line that is
// left over, if any.
func (r *ranking) offer(l *line) *line {
	at := len(r.lines)
	for at > 0 && r.lines[at-1].total() > l.total() {
		at--
	}
	if at >= r.width {
		return l
	}
	same := slices.IndexFunc(r.lines, func(kept *line) bool { return kept.board.Resembles(&l.board, alike) })
	if same >= 0 && same < at {
		return l
	}
	r.lines = slices.Insert(r.lines, at, l)
	out := same + 1
	if same < 0 {
		if out = r.width; out >= len(r.lines) {
			return nil
		}
	}
	l = r.lines[out]
	r.lines = slices.Delete(r.lines, out, out+1)
	return l
}

// A pool holds lines that are free to be used again.
type pool []*line

func (s *pool) take() *line {
	last := len(*s) - 1
	if last < 0 {
		return new(line)
	}
	l := (*s)[last]
	*s = (*s)[:last]
	return l
}

func (s *pool) put(lines ...*line) {
	for _, l := range lines {
		if l != nil {
			*s = append(*s, l)
		}
	}
}
