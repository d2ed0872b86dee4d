package main

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

const (
	// classicShare of new games are Classic, and the rest Grand.
	classicShare = 0.25
	// A lost game of Grand is mostly taken up again from some drops before, with
	// other pieces to come. Late boards are the hard ones, and the rare ones.
	retryShare              = 0.8
	leastRewind, mostRewind = 15, 140
	// asideShare of moves also follow, for one drop, an option that was not taken.
	asideShare = 0.12
	// A game is lost once its chance to outlast a spell over the line is under hopeless.
	hopeless = 0.15
	// Moves become lessons at least every stretch, and a game is stopped at longest.
	stretch, longest = 200, 800
)

// A practice is a run of games that turns its moves into lessons.
type practice struct {
	player
	trust float32 // the λ of TD(λ): how far what came next counts, against what was forecast
	// Each game has its line raised by up to lift. A player who looks only one
	// drop ahead seldom merges two suns under the true one, and so could not learn how.
	lift float32

	game    []lesson // with each target still the forecast
	taught  int      // how many of them have been given as lessons
	chance  float32  // to have come through the latest boards over the line
	retried bool
	results results
}

// results count the games of Grand that were played from an empty box.
type results struct{ games, drops, clearings int }

// move plays one, and gives any lessons that are ready to learn.
func (p *practice) move(learn func(lesson)) {
	if len(p.game) == 0 {
		p.begin()
	}
	from := &p.game[len(p.game)-1].board
	options := p.consider(from)
	best := keep(options[0])
	if p.counts() && topPieces(&best.board) < topPieces(from) {
		p.results.clearings++
	}
	p.game = append(p.game, best)
	if p.random.Float32() < asideShare {
		share := p.random.Float32() // squared, it favours the better options
		aside := keep(options[1+int(share*share*float32(len(options)-1))])
		aside.target = backUp(&aside.board, chances(p.consider(&aside.board)[0].forecast))
		learn(aside)
	}

	risk := hazard(&best.board)
	if p.chance *= 1 - risk; risk == 0 {
		p.chance = 1
	}
	switch lost := p.chance < hopeless; {
	case lost || len(p.game) > longest:
		p.teach(learn, lost)
		p.end(lost)
	case len(p.game)-p.taught > stretch:
		p.teach(learn, false)
	}
}

func (p *practice) begin() {
	const none = game.NoTier
	m := game.Grand
	if p.random.Float32() < classicShare {
		m = game.Classic
	}
	empty := sketch.Board{
		Mode: m, Line: m.Line + p.lift*p.random.Float32(),
		Held: none, Reserve: none, Next: [3]game.Tier{none, none, none},
	}
	p.game, p.taught, p.chance, p.retried = append(p.game[:0], lesson{board: empty}), 1, 1, false
}

func (p *practice) grand() bool  { return p.game[0].board.Mode == game.Grand }
func (p *practice) counts() bool { return p.grand() && !p.retried }

// end rewinds the game, or clears it for a new one.
func (p *practice) end(lost bool) {
	if p.counts() {
		p.results.games++
		p.results.drops += len(p.game) - 1
	}
	kept := 0
	if lost && p.grand() && p.random.Float32() < retryShare {
		kept = max(len(p.game)-leastRewind-p.random.IntN(mostRewind-leastRewind), 0)
	}
	p.game, p.taught, p.chance, p.retried = p.game[:kept], kept, 1, true
}

// teach works back from the last board, to give each what followed it.
func (p *practice) teach(learn func(lesson), lost bool) {
	last := len(p.game) - 1
	next := p.game[last].target
	if lost {
		next = backUp(&p.game[last].board, losing(&p.game[last].board))
		learn(lesson{p.game[last].board, next})
	}
	for i := last - 1; i >= p.taught; i-- {
		for k, forecast := range p.game[i+1].target {
			next[k] = forecast + p.trust*(next[k]-forecast)
		}
		next = backUp(&p.game[i].board, next)
		learn(lesson{p.game[i].board, next})
	}
	p.taught = last
}

func topPieces(b *sketch.Board) (n int) {
	for _, p := range b.Pieces {
		if p.Tier == b.Mode.Top() {
			n++
		}
	}
	return n
}
