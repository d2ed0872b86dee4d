//go:build goexperiment.simd && amd64.v3

package physics

// zip32 and zip64 interleave the low halves of x and y, and the high halves,
// by one number at a time or by two.
func zip32(x, y lanes) (low, high lanes) {
	return x.ToBits().InterleaveLo(y.ToBits()).BitsToFloat32(), x.ToBits().InterleaveHi(y.ToBits()).BitsToFloat32()
}

func zip64(x, y lanes) (low, high lanes) {
	p, q := x.ToBits().ReshapeToUint64s(), y.ToBits().ReshapeToUint64s()
	return p.InterleaveLo(q).ReshapeToUint32s().BitsToFloat32(), p.InterleaveHi(q).ReshapeToUint32s().BitsToFloat32()
}

// transpose turns four bodies' rows into four fields, and the other way about.
func transpose(a, b, c, d lanes) (_, _, _, _ lanes) {
	a, b = zip32(a, b)
	c, d = zip32(c, d)
	a, c = zip64(a, c)
	b, d = zip64(b, d)
	return a, c, b, d
}

// The rest are transpose for fewer fields.

func fields2(a, b, c, d lanes) (x, y lanes) {
	x, y, _, _ = transpose(a, b, c, d)
	return
}

func fields3(a, b, c, d lanes) (x, y, z lanes) {
	x, y, z, _ = transpose(a, b, c, d)
	return
}

func rows2(x, y lanes) (_, _, _, _ lanes)    { return transpose(x, y, x, y) }
func rows3(x, y, z lanes) (_, _, _, _ lanes) { return transpose(x, y, z, z) }
