package bot

import (
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// A line is a run of moves, and the game that it leaves.
type line struct {
	first Move
	game  game.Game
	board sketch.Board
	cost  float32 // of the board, and in part of the boards on the way
}

// costAfter is the cost of the line once a drop has left that board.
func (s *Search) costAfter(l *line, b *sketch.Board) float32 {
	return float32(memory*l.cost) + s.judge.Cost(b, s.weights)
}

// offer ranks a line that the round has made. Many drops roll to the same
// place, so of two that cost alike only the better stays.
func (s *Search) offer(l *line) {
	at := len(s.longer)
	for at > 0 && s.longer[at-1].cost > l.cost {
		at--
	}
	switch {
	case at > 0 && l.cost-s.longer[at-1].cost < alikeBoard:
		s.spare = append(s.spare, l)
	case at < len(s.longer) && s.longer[at].cost-l.cost < alikeBoard:
		s.spare, s.longer[at] = append(s.spare, s.longer[at]), l
	default:
		s.longer = slices.Insert(s.longer, at, l)
		s.keep(&s.longer, maxLines)
	}
}

// keep cuts a list down to its first n lines.
func (s *Search) keep(lines *[]*line, n int) {
	if len(*lines) > n {
		s.spare, *lines = append(s.spare, (*lines)[n:]...), (*lines)[:n]
	}
}

func (s *Search) release(lines *[]*line) { s.keep(lines, 0) }

func (s *Search) newLine() *line {
	last := len(s.spare) - 1
	if last < 0 {
		return new(line)
	}
	l := s.spare[last]
	s.spare = s.spare[:last]
	return l
}
