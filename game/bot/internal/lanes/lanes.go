// Package lanes is arithmetic on several numbers at once, for the bot's inner
// loops. A [Vector] holds one number, unless the build is for amd64 with
// GOEXPERIMENT=simd: then it holds eight, and needs AVX2. That build is for
// tuning, which it makes several times as fast.
package lanes

import "unsafe"

// At points at the i-th number of v.
func At(v *Vector, i int) *float32 { return &(*[Width]float32)(unsafe.Pointer(v))[i] }

// Of views numbers as vectors. Their count must be a multiple of Width.
func Of(numbers []float32) []Vector {
	return unsafe.Slice((*Vector)(unsafe.Pointer(unsafe.SliceData(numbers))), len(numbers)/Width)
}

// Dot is the product of two plane vectors.
func Dot(ax, ay, bx, by Vector) Vector { return ax.Mul(bx).Add(ay.Mul(by)) }
