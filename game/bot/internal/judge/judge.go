// Package judge says how bad a board is. A small neural network looks at each
// piece among its neighbours and at the board as a whole, and forecasts how
// the game will go on from there.
package judge

import (
	"slices"

	"github.com/accrete-game/accrete/game/bot/internal/lanes"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// What is forecast.
const (
	Risk      = iota // the log of the odds that the game will be lost in the next 250 drops or so
	SoonWaste        // the mean [Waste] over the next 10 or so
	LateWaste        // and over the next 50
	Forecasts
)

// A Forecast is the network's view of a board.
type Forecast [Forecasts]float32

// Cost is lower for a better board. Risk is what matters, but waste tells two
// safe boards apart far more finely.
func (f Forecast) Cost() float32 {
	return f[Risk] + float32(0.15*f[SoonWaste]) + float32(0.5*f[LateWaste])
}

// A Judge is the memory in which boards are judged. The zero value is ready.
type Judge struct {
	sums             [2]Row // of the small pieces' second encodings, and the large ones'
	whole, last, out Row
	pieces           []piece
	board            *sketch.Board
	mirrored         sketch.Board
	falls            sketch.Falls
	links            []link
	features         [boardFeatures]float32
	own              [2]float32 // the forecast's own inputs

	terms                           []term
	wholeTerms, lastTerms, outTerms []term
}

// A piece is what the network holds for one.
type piece struct {
	first, messages, second Row
	features                [pieceFeatures]float32
	firstTerms              []term
	secondTerms             []term
	large                   int // which sum it goes to
	tier                    int
	aim, smallAim           int // in the judge's falls
}

// A link passes one part of a piece's first encoding to another's messages.
type link struct {
	to, from, part uint8
	weight         float32
}

// The parts of the messages, by whom they come from.
const (
	fromAbove = iota
	fromBelow
	fromSmaller
	fromTwin
	fromLarger
	fromAround
	parts

	partUnits = Units / parts
)

func (r *Row) part(i uint8) []float32 { return r[int(i)*partUnits:][:partUnits] }

// sumShare keeps the sum of a board's pieces about as large as one of them.
var sumShare = float32(0.3)

// Forecast runs the network on a board.
func (j *Judge) Forecast(n *Net, b *sketch.Board) Forecast {
	j.measure(b)
	j.sums = [2]Row{}
	j.terms = slices.Grow(j.terms[:0], len(j.pieces)*(pieceFeatures+2*Units+1)+rows)
	for i := range j.pieces {
		p := &j.pieces[i]
		p.firstTerms = j.keep(appendTerms(j.room(), pieceRows, p.features[:]))
		n.layer(&p.first, p.firstTerms)
	}
	for i := range j.links {
		l := &j.links[i]
		AddTimes(j.pieces[l.to].messages.part(l.part), j.pieces[l.from].first.part(l.part), &l.weight)
	}
	for i := range j.pieces {
		p := &j.pieces[i]
		terms := appendTerms(appendTerms(j.room(), selfRows, p.first[:]), messageRows, p.messages[:])
		p.secondTerms = j.keep(appendTerms(terms, tierRows+p.tier, j.own[:1]))
		n.layer(&p.second, p.secondTerms)
		AddTimes(j.sums[p.large][:], p.second[:], &sumShare)
	}

	j.wholeTerms = j.keep(j.appendSums(appendTerms(j.room(), boardRows, j.features[:]), sumRows))
	n.layer(&j.whole, j.wholeTerms)
	j.lastTerms = j.keep(appendTerms(appendTerms(j.room(), lastRows, j.whole[:]), lastRows+Units, j.own[:1]))
	n.layer(&j.last, j.lastTerms)
	j.outTerms = j.keep(appendTerms(j.appendSums(appendTerms(j.room(), outRows, j.last[:]), outSumRows), outOwnRows, j.own[:]))
	n.sum(&j.out, j.outTerms)
	lanes.Done()
	return Forecast(j.out[:Forecasts])
}

func (j *Judge) appendSums(terms []term, first int) []term {
	return appendTerms(appendTerms(terms, first, j.sums[0][:]), first+Units, j.sums[1][:])
}

// room is where to list a layer's terms, and keep holds on to them for [Judge.Backprop].
func (j *Judge) room() []term { return j.terms[len(j.terms):] }

func (j *Judge) keep(terms []term) []term {
	j.terms = j.terms[:len(j.terms)+len(terms)]
	return terms
}
