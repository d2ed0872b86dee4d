//go:build !(goexperiment.simd && (wasm || amd64.v3))

package physics

import (
	"math"
	"unsafe"
)

// width is how many numbers one lanes value holds.
const width = 1

// A chunk holds chunkBodies bodies.
const chunkBodies = 1

// lanes has the methods of archsimd.Float32x4, with the same rounding.
type (
	lanes float32
	mask  bool
)

func splat(x float32) lanes { return lanes(x) }

func anyLane(m mask) bool { return bool(m) }

func (x lanes) Add(y lanes) lanes { return x + y }
func (x lanes) Sub(y lanes) lanes { return x - y }
func (x lanes) Div(y lanes) lanes { return x / y }
func (x lanes) Neg() lanes        { return -x }
func (x lanes) Abs() lanes {
	return lanes(math.Float32frombits(math.Float32bits(float32(x)) &^ (1 << 31)))
}
func (x lanes) Sqrt() lanes { return lanes(math.Sqrt(float64(x))) }

// Mul converts its product so that no compiler fuses it with a later sum.
func (x lanes) Mul(y lanes) lanes { return lanes(float32(x * y)) }

func (x lanes) Less(y lanes) mask         { return x < y }
func (x lanes) Greater(y lanes) mask      { return x > y }
func (x lanes) GreaterEqual(y lanes) mask { return x >= y }

func (x lanes) Masked(m mask) lanes { return x.IfElse(m, 0) }

func (x lanes) IfElse(m mask, y lanes) lanes {
	if m {
		return x
	}
	return y
}

func (m mask) And(n mask) mask { return m && n }
func (m mask) Or(n mask) mask  { return m || n }

// picked points at one body for each lane.
type picked struct{ p *numbers }

func pick(base unsafe.Pointer, at *[width]uint32) picked {
	return picked{(*numbers)(unsafe.Add(base, at[0]))}
}

func endOffsets(ends *[2 * width]uint32, links *[width]link) {
	ends[0], ends[1] = offset(links[0].a), offset(links[0].b)
}

func pickEnds(base unsafe.Pointer, ends *[2 * width]uint32, end int) picked {
	return picked{(*numbers)(unsafe.Add(base, ends[end]))}
}

func (p picked) get(f field) lanes    { return lanes(p.p[f]) }
func (p picked) set(f field, v lanes) { p.p[f] = float32(v) }

func (p picked) get2(f field) (a, b lanes)    { return lanes(p.p[f]), lanes(p.p[f+1]) }
func (p picked) get3(f field) (a, b, c lanes) { return lanes(p.p[f]), lanes(p.p[f+1]), lanes(p.p[f+2]) }

func (p picked) get4(f field) (a, b, c, d lanes) {
	return lanes(p.p[f]), lanes(p.p[f+1]), lanes(p.p[f+2]), lanes(p.p[f+3])
}

func (p picked) set2(f field, a, b lanes) { p.p[f], p.p[f+1] = float32(a), float32(b) }
func (p picked) set3(f field, a, b, c lanes) {
	p.p[f], p.p[f+1], p.p[f+2] = float32(a), float32(b), float32(c)
}

func (p picked) set4(f field, a, b, c, d lanes) {
	p.p[f], p.p[f+1], p.p[f+2], p.p[f+3] = float32(a), float32(b), float32(c), float32(d)
}

// A tuple is up to four numbers of a body, which contacts read and write together.
type tuple [4]lanes

func (t *tuple) get2() (a, b lanes)       { return t[0], t[1] }
func (t *tuple) get3() (a, b, c lanes)    { return t[0], t[1], t[2] }
func (t *tuple) get4() (a, b, c, d lanes) { return t[0], t[1], t[2], t[3] }

func (t *tuple) set2(a, b lanes)       { t[0], t[1] = a, b }
func (t *tuple) set3(a, b, c lanes)    { t[0], t[1], t[2] = a, b, c }
func (t *tuple) set4(a, b, c, d lanes) { t[0], t[1], t[2], t[3] = a, b, c, d }

func (t *tuple) add2(u *tuple) { t[0], t[1] = t[0]+u[0], t[1]+u[1] }

func difference(a, b picked, f field) (x, y lanes) {
	return lanes(b.p[f] - a.p[f]), lanes(b.p[f+1] - a.p[f+1])
}

// positive is x, or 0 where x is negative. It takes no branch, which a processor could not foresee.
func positive(x lanes) lanes { return x.Add(x.Abs()).Mul(0.5) }

// atLeast is most, for a limit that is negative or -0.
func atLeast(x, limit lanes) lanes { return most(x, limit) }
