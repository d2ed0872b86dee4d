package judge

import (
	"math"
	"unsafe"

	"github.com/accrete-game/accrete/game/bot/internal/lanes"
)

// Units is the width of every layer.
const Units = 48

// A Row is the activity of a layer, or the weights from one input to it.
type Row [Units]float32

// Where the rows of each layer's inputs begin.
const (
	// A piece is encoded from its features,
	pieceRows = 0
	// and again from that first encoding, its neighbours' and its tier.
	selfRows    = pieceRows + pieceFeatures
	messageRows = selfRows + Units
	tierRows    = messageRows + Units
	// The board is encoded from its features and the sums of its small and large pieces.
	boardRows = tierRows + maxTiers
	sumRows   = boardRows + boardFeatures
	// One more layer follows, with a bias.
	lastRows = sumRows + 2*Units
	// The forecast takes that layer, the two sums, a bias and the waste.
	outRows    = lastRows + Units + 1
	outSumRows = outRows + Units
	outOwnRows = outSumRows + 2*Units
	rows       = outOwnRows + 2
)

// A Net is the weights of the judge's neural network.
type Net [rows]Row

// Layers views the weights by the layer that they lead to. The last is the forecast's.
func (n *Net) Layers() [5][]Row {
	return [...][]Row{n[:selfRows], n[selfRows:boardRows], n[boardRows:lastRows], n[lastRows:outRows], n[outRows:]}
}

// A term is an input that is not zero, and the row of its weights.
type term struct {
	row   uint32
	value float32
}

// appendTerms appends the values that are not zero, for the rows from first on.
// It has no branch to mispredict, and no arithmetic on floats.
func appendTerms(terms []term, first int, values []float32) []term {
	n := len(terms)
	terms = terms[:n+len(values)]
	bits := unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(values))), len(values))
	base := unsafe.Pointer(unsafe.SliceData(terms))
	for i, b := range bits {
		t := (*term)(unsafe.Add(base, uintptr(n)*unsafe.Sizeof(term{})))
		t.row, *(*uint32)(unsafe.Pointer(&t.value)) = uint32(first+i), b
		n += int((uint64(b<<1) + math.MaxUint32) >> 32)
	}
	return terms[:n]
}

// A strip is as much of a row as is summed in registers at once.
type strip [6]lanes.Vector

func (r *Row) strips() *[Units / 6 / lanes.Width]strip {
	return (*[Units / 6 / lanes.Width]strip)(unsafe.Pointer(r))
}

// sum sets out to the terms' rows, each times its value.
func (n *Net) sum(out *Row, terms []term) {
	for at := range out.strips() {
		var a, b, c, d, e, f lanes.Vector
		first := unsafe.Pointer(&n[0].strips()[at])
		for i := range terms {
			x, w := lanes.Splat(terms[i].value), (*strip)(unsafe.Add(first, uintptr(terms[i].row)*unsafe.Sizeof(Row{})))
			a, b, c = a.Add(w[0].Mul(x)), b.Add(w[1].Mul(x)), c.Add(w[2].Mul(x))
			d, e, f = d.Add(w[3].Mul(x)), e.Add(w[4].Mul(x)), f.Add(w[5].Mul(x))
		}
		s := &out.strips()[at]
		s[0], s[1], s[2], s[3], s[4], s[5] = a, b, c, d, e, f
	}
}

// layer is sum with what falls below zero cut off.
func (n *Net) layer(out *Row, terms []term) {
	n.sum(out, terms)
	var zero lanes.Vector
	v := lanes.Of(out[:])
	for i := range v {
		v[i] = v[i].Max(zero)
	}
}

// AddTimes adds from, times what by points at, to to. Call [lanes.Done] afterwards.
func AddTimes(to, from []float32, by *float32) {
	t, f, k := lanes.Of(to), lanes.Of(from), lanes.Splat(*by)
	for i := range f {
		t[i] = t[i].Add(f[i].Mul(k))
	}
}
