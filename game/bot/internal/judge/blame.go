package judge

import "github.com/accrete-game/accrete/game/bot/internal/lanes"

// squares are the first rows of each block of weights between two layers.
var squares = [...]int{selfRows, newsRows, sumRows, sumRows + Units, lastRows, outRows, outSumRows, outSumRows + Units}

// Reverse makes n the net that carries blame backward through src.
func (n *Net) Reverse(src *Net) {
	for _, first := range squares {
		for i := range Units {
			for k, w := range &src[first+i] {
				n[first+k][i] = w
			}
		}
	}
}

// Blame adds to slope how a loss changes with each weight, given how it changes
// with the last forecast. It uses up that forecast.
func (j *Judge) Blame(slope, reverse *Net, by Forecast) {
	j.out = Row{}
	copy(j.out[:], by[:])
	var scratch [2 * Units]term
	back := func(first int, blame *Row) []term { return appendTerms(scratch[:0], first, blame[:]) }

	slope.add(j.outTerms, &j.out)
	reverse.blame(&j.last, back(outRows, &j.out))
	slope.add(j.lastTerms, &j.last)
	reverse.blame(&j.whole, back(lastRows, &j.last))
	slope.add(j.wholeTerms, &j.whole)
	for i := range j.sums {
		reverse.sum(&j.sums[i], appendTerms(back(sumRows+i*Units, &j.whole), outSumRows+i*Units, j.out[:]))
	}
	for i := range j.pieces {
		p := &j.pieces[i]
		pass(&p.second, &j.sums[p.large], &sumShare)
		slope.add(p.secondTerms, &p.second)
		reverse.sum(&p.news, back(newsRows, &p.second))
		reverse.sum(&p.second, back(selfRows, &p.second)) // from here on, the blame on the first sight
	}
	for i := range j.links {
		l := &j.links[i]
		AddTimes(j.pieces[l.from].second.part(l.part), j.pieces[l.to].news.part(l.part), &l.weight)
	}
	for i := range j.pieces {
		p := &j.pieces[i]
		pass(&p.first, &p.second, &one)
		slope.add(p.firstTerms, &p.first)
	}
	lanes.Done()
}

// one is a variable so that it can be splatted from memory, see [lanes.Done].
var one = float32(1)

// add gives each term's row its share of a layer's blame.
func (n *Net) add(terms []term, blame *Row) {
	for at := range blame.strips() {
		s := &blame.strips()[at]
		a, b, c, d, e, f := s[0], s[1], s[2], s[3], s[4], s[5]
		for i := range terms {
			x, w := lanes.Splat(terms[i].value), &n[terms[i].row].strips()[at]
			w[0], w[1], w[2] = w[0].Add(a.Mul(x)), w[1].Add(b.Mul(x)), w[2].Add(c.Mul(x))
			w[3], w[4], w[5] = w[3].Add(d.Mul(x)), w[4].Add(e.Mul(x)), w[5].Add(f.Mul(x))
		}
	}
}

// blame replaces a layer's activity with its blame, from that of the layer after it.
func (n *Net) blame(layer *Row, terms []term) {
	var blame Row
	n.sum(&blame, terms)
	pass(layer, &blame, &one)
}

// pass replaces each unit that was active with its blame, times by.
func pass(layer, blame *Row, by *float32) {
	var zero lanes.Vector
	l, b, k := lanes.Of(layer[:]), lanes.Of(blame[:]), lanes.Splat(*by)
	for i := range l {
		l[i] = b[i].Mul(k).Masked(l[i].Greater(zero))
	}
}
