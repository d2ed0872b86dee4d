package physics

import (
	"math"
	"unsafe"
)

// The solver is written once, on the type lanes: four numbers where the build
// has SIMD, and one elsewhere. Bodies and contacts are laid out in
// groups whose members do not depend on each other, so working on a group at
// once or one member at a time gives the same bits.
const group = 4

// lane is the i-th number of v.
func lane(v *lanes, i int) *float32 { return &(*[width]float32)(unsafe.Pointer(v))[i] }

func dot(ax, ay, bx, by lanes) lanes { return ax.Mul(bx).Add(ay.Mul(by)) }

// The helpers below avoid Min and Max, whose care for NaN and -0 is slow.

func least(x, y lanes) lanes { return x.IfElse(x.Less(y), y) }

func most(x, y lanes) lanes { return x.IfElse(x.Greater(y), y) }

// within holds x between -limit and limit, to the rounding of limit.
func within(x, limit lanes) lanes {
	return x.Add(limit).Abs().Sub(x.Sub(limit).Abs()).Mul(splat(0.5))
}

// tiny keeps a divisor off zero.
const tiny = 1e-12

// tally sums over lanes in an order that does not depend on width.
type tally [group / width]lanes

func (t *tally) add(block int, v lanes) {
	part := &t[uint(block)%uint(len(t))]
	*part = part.Add(v)
}

func (t *tally) sum() float32 {
	parts := (*[group]float32)(unsafe.Pointer(t))
	return parts[0] + parts[1] + parts[2] + parts[3]
}

// oneIf is 1 where m is set, and 0 elsewhere.
func oneIf(m mask) lanes { return splat(1).Masked(m) }

func abs(x float32) float32 { return float32(math.Abs(float64(x))) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// norm2 is x² + y², never fused.
func norm2(x, y float32) float32 { return float32(x*x) + float32(y*y) }

// resize returns s with length n, reusing its memory. The contents are stale.
func resize[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, n+n/4)
	}
	return s[:n]
}
