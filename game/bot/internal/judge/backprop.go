package judge

import "github.com/accrete-game/accrete/game/bot/internal/lanes"

// hiddenBlocks are the first rows of each block of weights between two layers.
var hiddenBlocks = [...]int{selfRows, messageRows, sumRows, sumRows + Units, lastRows, outRows, outSumRows, outSumRows + Units}

// Transpose makes n the net that carries errors backward through src.
func (n *Net) Transpose(src *Net) {
	for _, first := range hiddenBlocks {
		for i := range Units {
			for k, w := range &src[first+i] {
				n[first+k][i] = w
			}
		}
	}
}

// Backprop adds to gradient how a loss changes with each weight, given how it changes
// with the last forecast. It uses up that forecast.
func (j *Judge) Backprop(gradient, transposed *Net, by Forecast) {
	j.out = Row{}
	copy(j.out[:], by[:])
	var scratch [2 * Units]term
	back := func(first int, delta *Row) []term { return appendTerms(scratch[:0], first, delta[:]) }

	gradient.add(j.outTerms, &j.out)
	transposed.backward(&j.last, back(outRows, &j.out))
	gradient.add(j.lastTerms, &j.last)
	transposed.backward(&j.whole, back(lastRows, &j.last))
	gradient.add(j.wholeTerms, &j.whole)
	for i := range j.sums {
		transposed.sum(&j.sums[i], appendTerms(back(sumRows+i*Units, &j.whole), outSumRows+i*Units, j.out[:]))
	}
	for i := range j.pieces {
		p := &j.pieces[i]
		maskInactive(&p.second, &j.sums[p.large], &sumShare)
		gradient.add(p.secondTerms, &p.second)
		transposed.sum(&p.messages, back(messageRows, &p.second))
		transposed.sum(&p.second, back(selfRows, &p.second)) // from here on, the error of the first encoding
	}
	for i := range j.links {
		l := &j.links[i]
		AddTimes(j.pieces[l.from].second.part(l.part), j.pieces[l.to].messages.part(l.part), &l.weight)
	}
	for i := range j.pieces {
		p := &j.pieces[i]
		maskInactive(&p.first, &p.second, &one)
		gradient.add(p.firstTerms, &p.first)
	}
	lanes.Done()
}

// one is a variable so that it can be splatted from memory, see [lanes.Done].
var one = float32(1)

// add gives each term's row its share of a layer's error.
func (n *Net) add(terms []term, delta *Row) {
	for at := range delta.strips() {
		s := &delta.strips()[at]
		a, b, c, d, e, f := s[0], s[1], s[2], s[3], s[4], s[5]
		for i := range terms {
			x, w := lanes.Splat(terms[i].value), &n[terms[i].row].strips()[at]
			w[0], w[1], w[2] = w[0].Add(a.Mul(x)), w[1].Add(b.Mul(x)), w[2].Add(c.Mul(x))
			w[3], w[4], w[5] = w[3].Add(d.Mul(x)), w[4].Add(e.Mul(x)), w[5].Add(f.Mul(x))
		}
	}
}

// backward replaces a layer's activity with its error, from that of the layer after it.
func (n *Net) backward(layer *Row, terms []term) {
	var delta Row
	n.sum(&delta, terms)
	maskInactive(layer, &delta, &one)
}

// maskInactive replaces each unit that was active with its error, times by.
func maskInactive(layer, delta *Row, by *float32) {
	var zero lanes.Vector
	l, b, k := lanes.Of(layer[:]), lanes.Of(delta[:]), lanes.Splat(*by)
	for i := range l {
		l[i] = b[i].Mul(k).Masked(l[i].Greater(zero))
	}
}
