package bot

import (
	"math"
	"slices"

	"github.com/accrete-game/accrete/game"
)

// An idea is a move that has been sketched, but not yet tried.
type idea struct {
	from *line
	move Move
	cost float32
	echo bool // it seems to do just what a better idea does
}

// sketch sketches the next move, or ends the stage if there is none.
func (s *Search) sketch() {
	for len(s.moves) == 0 {
		if s.sketched == len(s.lines) {
			s.rankIdeas()
			s.stage = trying
			return
		}
		s.listMoves(s.lines[s.sketched])
		s.sketched++
	}
	from, move := s.lines[s.sketched-1], s.moves[len(s.moves)-1]
	s.moves = s.moves[:len(s.moves)-1]
	move.X = float32(math.Round(float64(move.X)*game.AimsPerUnit) / game.AimsPerUnit)
	s.pad.Drop(&s.draft, &from.board, move)

	next := idea{from: from, move: Move(move), cost: s.costAfter(from, &s.draft)}
	at := len(s.ideas)
	for at > 0 && s.ideas[at-1].cost > next.cost {
		at--
	}
	s.ideas = slices.Insert(s.ideas, at, next)
}

func (s *Search) listMoves(l *line) {
	places := laterPlaces
	if s.round == 0 {
		places = firstPlaces
	}
	if l.game.CanDrop() {
		s.moves = l.board.Moves(s.moves, places, s.options.Swap && l.game.CanSwap())
	}
}

// rankIdeas marks the echoes, so that trials are not spent on one outcome.
func (s *Search) rankIdeas() {
	for i := range s.ideas {
		this := &s.ideas[i]
		for k := i - 1; k >= 0 && !this.echo && this.cost-s.ideas[k].cost < alikeSketch; k-- {
			better := &s.ideas[k]
			this.echo = !better.echo && better.from == this.from && better.move.Swap == this.move.Swap &&
				max(better.move.X-this.move.X, this.move.X-better.move.X) < alikeAim
		}
	}
	s.ideas = slices.DeleteFunc(s.ideas, func(i idea) bool { return i.echo })
	if s.round == 0 {
		s.best = s.ideas[0].move
	}
}
