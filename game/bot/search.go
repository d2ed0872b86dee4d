package bot

import (
	"math"
	"math/bits"

	"github.com/accrete-game/accrete/game"
)

// A Move is a drop at X, after a swap with the reserve if Swap is set.
type Move struct {
	X    float32
	Swap bool
}

// Options say how to search.
type Options struct {
	Budget  int      // the most steps to simulate
	Swap    bool     // whether the reserve may be used
	Weights *Weights // nil for the tuned ones
}

// A Search chooses a move. The zero value is ready for Start, and one that is
// reused allocates nothing once warm.
type Search struct {
	options Options
	spent   int // steps
	done    bool

	root    game.Game // the board to move on
	opened  bool      // root takes a drop, and the candidates are listed
	guesses [2]uint32 // seeds that offset the drop to the left and to the right
	hands   []hand

	candidates []candidate
	spread     int // how many have been spread across the box
	trial      trial
	judge      judge
}

// A hand is a piece that can be dropped in this move.
type hand struct {
	tier game.Tier
	swap bool
}

type candidate struct {
	Move
	trials int
	total  float32 // of the trials' costs
}

// Start begins a search of what a player can see of g, and keeps no hold on g.
func (s *Search) Start(g *game.Game, o Options) {
	if o.Weights == nil {
		o.Weights = &tuned
	}
	s.root.CopyVisible(g, 0)
	s.options, s.spent, s.spread = o, 0, 0
	s.done, s.opened, s.trial.running = false, false, false
	s.candidates = s.candidates[:0]
}

// Run simulates at most that many steps, and reports whether the search is
// done. The move does not depend on how the work is cut into calls.
func (s *Search) Run(steps int) (done bool) {
	for ; steps > 0 && !s.done; steps-- {
		s.step()
	}
	return s.done
}

// Move is the best move found so far, or the middle of the box before any.
func (s *Search) Move() Move {
	if best := s.leader(math.MaxInt); best >= 0 {
		return s.candidates[best].Move
	}
	return Move{X: s.root.Mode().Width / 2}
}

// Spent counts the steps simulated since Start.
func (s *Search) Spent() int { return s.spent }

func (s *Search) step() {
	if s.spent >= s.options.Budget || s.root.Over() || s.root.Held() == game.NoTier {
		s.done = true
		return
	}
	s.spent++
	if !s.root.CanDrop() {
		s.root.Step()
		return
	}
	if !s.opened {
		s.open()
	}
	t := &s.trial
	if !t.running {
		t.candidate = s.pick()
		c := s.candidates[t.candidate]
		t.start(&s.root, c.Move, s.guesses[(t.candidate+c.trials)%2])
	}
	if t.step(); !t.running {
		c := &s.candidates[t.candidate]
		c.trials++
		c.total += s.judge.cost(&t.game, s.options.Weights)
	}
}

// open lists the pieces to choose from, and aims each at the twins it can reach.
func (s *Search) open() {
	s.opened = true
	s.findGuesses()
	s.hands = append(s.hands[:0], hand{tier: s.root.Held()})
	g := &s.trial.game
	g.CopyFrom(&s.root)
	if s.options.Swap && g.Swap() && g.Held() != s.root.Held() {
		s.hands = append(s.hands, hand{tier: g.Held(), swap: true})
	}
	board := s.judge.look(&s.root)
	for _, h := range s.hands {
		for i, p := range board {
			if p.tier != h.tier {
				continue
			}
			if x, gap := board.approach(i, p.r, s.root.Mode().Width); gap < p.r {
				s.propose(h, x)
			}
		}
	}
}

// findGuesses finds a seed for each way in which the drop may be offset, so
// that a move is judged on both and not on one that happens to suit it.
func (s *Search) findGuesses() {
	g := &s.trial.game
	for guess, found := uint32(0), 0; found != 0b11; guess++ {
		g.CopyVisible(&s.root, guess)
		x := g.Mode().Width / 2
		g.Drop(x)
		side := 0
		if g.Bodies()[len(g.Bodies())-1].X > x {
			side = 1
		}
		s.guesses[side], found = guess, found|1<<side
	}
}

// propose adds a candidate, unless one is at nearly the same place.
func (s *Search) propose(h hand, x float32) {
	m := s.root.Mode()
	r := m.Radii[h.tier]
	x = float32(math.Round(float64(min(max(x, r), m.Width-r))*game.AimsPerUnit)) / game.AimsPerUnit
	for _, c := range s.candidates {
		if c.Swap == h.swap && abs(c.X-x) < sameAim {
			return
		}
	}
	s.candidates = append(s.candidates, candidate{Move: Move{X: x, Swap: h.swap}})
}

// pick chooses the candidate to try next: new ones first, and with the last of
// the budget the leaders again.
func (s *Search) pick() int {
	if s.spent*100 > s.options.Budget*explorePercent {
		if i := s.leader(2); i >= 0 {
			return i
		}
	}
	for ; s.spread < maxSpread; s.spread++ {
		for i, c := range s.candidates {
			if c.trials == 0 {
				return i
			}
		}
		h := s.hands[s.spread%len(s.hands)]
		r := s.root.Mode().Radii[h.tier]
		s.propose(h, r+float32(across(s.spread/len(s.hands))*(s.root.Mode().Width-r-r)))
	}
	return s.leader(math.MaxInt)
}

// across is the nth of 0, 1, 1/2, 1/4, 3/4, 1/8...: wherever the budget cuts
// the list short, it covers the box evenly.
func across(n int) float32 {
	if n < 2 {
		return float32(n)
	}
	return float32(bits.Reverse8(uint8(n-1))) / 256
}

// leader is the best of the candidates that have had fewer trials than limit
// and at least one, or -1.
func (s *Search) leader(limit int) int {
	best, least := -1, float32(0)
	for i, c := range s.candidates {
		if c.trials == 0 || c.trials >= limit {
			continue
		}
		if cost := (c.total + doubt) / float32(c.trials); best < 0 || cost < least {
			best, least = i, cost
		}
	}
	return best
}
