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
	// exploreShare of moves also follow, for one drop, an option that was not taken.
	exploreShare = 0.12
	// A game is lost once its chance to outlast a spell over the line is under lostChance.
	lostChance = 0.15
	// Moves become samples at least every sampleEvery, and a game is stopped at longest.
	sampleEvery, longest = 200, 800
)

// A selfPlay is a run of games that turns its moves into samples.
type selfPlay struct {
	player
	lambda float32 // the λ of TD(λ): how far what came next counts, against what was forecast
	// Each game has its line raised by up to lift. A player who looks only one
	// drop ahead seldom merges two suns under the true one, and so could not learn how.
	lift float32

	game    []sample // with each target still the forecast
	sampled int      // how many of them have been given as samples
	chance  float32  // to have come through the latest boards over the line
	retried bool
	results results
}

// results count the games of Grand that were played from an empty box.
type results struct{ games, drops, clearings int }

// move plays one, and gives any samples that are ready.
func (p *selfPlay) move(add func(sample)) {
	if len(p.game) == 0 {
		p.begin()
	}
	from := &p.game[len(p.game)-1].board
	options := p.consider(from)
	best := newSample(options[0])
	if p.counts() && topPieces(&best.board) < topPieces(from) {
		p.results.clearings++
	}
	p.game = append(p.game, best)
	if p.random.Float32() < exploreShare {
		share := p.random.Float32() // squared, it favours the better options
		explored := newSample(options[1+int(share*share*float32(len(options)-1))])
		explored.target = backUp(&explored.board, chances(p.consider(&explored.board)[0].forecast))
		add(explored)
	}

	risk := hazard(&best.board)
	if p.chance *= 1 - risk; risk == 0 {
		p.chance = 1
	}
	switch lost := p.chance < lostChance; {
	case lost || len(p.game) > longest:
		p.makeSamples(add, lost)
		p.end(lost)
	case len(p.game)-p.sampled > sampleEvery:
		p.makeSamples(add, false)
	}
}

func (p *selfPlay) begin() {
	const none = game.NoTier
	m := game.Grand
	if p.random.Float32() < classicShare {
		m = game.Classic
	}
	empty := sketch.Board{
		Mode: m, Line: m.Line + p.lift*p.random.Float32(),
		Held: none, Reserve: none, Next: [3]game.Tier{none, none, none},
	}
	p.game, p.sampled, p.chance, p.retried = append(p.game[:0], sample{board: empty}), 1, 1, false
}

func (p *selfPlay) grand() bool  { return p.game[0].board.Mode == game.Grand }
func (p *selfPlay) counts() bool { return p.grand() && !p.retried }

// end rewinds the game, or clears it for a new one.
func (p *selfPlay) end(lost bool) {
	if p.counts() {
		p.results.games++
		p.results.drops += len(p.game) - 1
	}
	kept := 0
	if lost && p.grand() && p.random.Float32() < retryShare {
		kept = max(len(p.game)-leastRewind-p.random.IntN(mostRewind-leastRewind), 0)
	}
	p.game, p.sampled, p.chance, p.retried = p.game[:kept], kept, 1, true
}

// makeSamples works back from the last board, to give each what followed it.
func (p *selfPlay) makeSamples(add func(sample), lost bool) {
	last := len(p.game) - 1
	next := p.game[last].target
	if lost {
		next = backUp(&p.game[last].board, losing(&p.game[last].board))
		add(sample{p.game[last].board, next})
	}
	for i := last - 1; i >= p.sampled; i-- {
		for k, forecast := range p.game[i+1].target {
			next[k] = forecast + p.lambda*(next[k]-forecast)
		}
		next = backUp(&p.game[i].board, next)
		add(sample{p.game[i].board, next})
	}
	p.sampled = last
}

func topPieces(b *sketch.Board) (n int) {
	for _, p := range b.Pieces {
		if p.Tier == b.Mode.Top() {
			n++
		}
	}
	return n
}
