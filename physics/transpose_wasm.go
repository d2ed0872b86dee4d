//go:build goexperiment.simd

package physics

import "simd/archsimd"

// Go offers no shuffle on WebAssembly, so these move single numbers and pairs.

// halves and whole view four numbers as two pairs, and the other way about.
func halves(x lanes) archsimd.Float64x2 { return x.ToBits().ReshapeToUint64s().BitsToFloat64() }
func whole(x archsimd.Float64x2) lanes  { return x.ToBits().ReshapeToUint32s().BitsToFloat32() }

// lows is x0 x1 y0 y1, and highs is x2 x3 y2 y3.
func lows(x, y lanes) lanes  { return whole(halves(x).SetElem(1, halves(y).GetElem(0))) }
func highs(x, y lanes) lanes { return whole(halves(y).SetElem(0, halves(x).GetElem(1))) }

// odds is x1 0 x3 0.
func odds(x lanes) lanes {
	return x.ToBits().ReshapeToUint64s().ShiftAllRight(32).ReshapeToUint32s().BitsToFloat32()
}

// transpose turns four bodies' rows into four fields, and the other way about.
func transpose(a, b, c, d lanes) (_, _, _, _ lanes) {
	a, b = a.SetElem(1, b.GetElem(0)).SetElem(3, b.GetElem(2)), b.SetElem(0, a.GetElem(1)).SetElem(2, a.GetElem(3))
	c, d = c.SetElem(1, d.GetElem(0)).SetElem(3, d.GetElem(2)), d.SetElem(0, c.GetElem(1)).SetElem(2, c.GetElem(3))
	return lows(a, c), lows(b, d), highs(a, c), highs(b, d)
}

// The rest are transpose for fewer fields.

func fields2(a, b, c, d lanes) (x, y lanes) {
	a, b = lows(a, c), lows(b, d)
	return a.SetElem(1, b.GetElem(0)).SetElem(3, d.GetElem(0)), b.SetElem(0, a.GetElem(1)).SetElem(2, a.GetElem(3))
}

func fields3(a, b, c, d lanes) (x, y, z lanes) {
	a, b = a.SetElem(1, b.GetElem(0)).SetElem(3, b.GetElem(2)), b.SetElem(0, a.GetElem(1))
	c, d = c.SetElem(1, d.GetElem(0)).SetElem(3, d.GetElem(2)), d.SetElem(0, c.GetElem(1))
	return lows(a, c), lows(b, d), highs(a, c)
}

func rows2(x, y lanes) (_, _, _, _ lanes) { return rows3(x, y, x) }

func rows3(x, y, z lanes) (_, _, _, _ lanes) {
	low, high := lows(x, z), highs(x, z)
	return low.SetElem(1, y.GetElem(0)), odds(low).SetElem(1, y.GetElem(1)),
		high.SetElem(1, y.GetElem(2)), odds(high).SetElem(1, y.GetElem(3))
}
