//go:build amd64 && goexperiment.simd

package lanes

import "simd/archsimd"

// Width is how many numbers a Vector holds.
const Width = 8

// A Vector is Width numbers, and a Mask the result of comparing them.
type (
	Vector = archsimd.Float32x8
	Mask   = archsimd.Mask32x8
)

// Splat puts x in every lane.
func Splat(x float32) Vector { return archsimd.BroadcastFloat32x8(x) }

// Bits has bit i set if m holds in lane i.
func Bits(m Mask) uint8 { return m.ToBits() }

// Any reports whether m holds in any lane.
func Any(m Mask) bool { return m.ToBits() != 0 }

// Done ends a stretch of work on vectors. Until then, each instruction on a
// plain float costs as much as a hundred, so constants are splatted beforehand.
func Done() { archsimd.ClearAVXUpperBits() }
