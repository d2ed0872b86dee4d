//go:build !(wasm && goexperiment.simd)

package physics

import (
	"math"
	"unsafe"
)

// width is how many numbers one lanes value holds.
const width = 1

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
type picked struct{ p *column }

func pick(base unsafe.Pointer, at *[width]uint32) picked {
	return picked{(*column)(unsafe.Add(base, at[0]))}
}

func (p picked) get(f field) lanes    { return lanes(p.p[f]) }
func (p picked) set(f field, v lanes) { p.p[f] = float32(v) }
