//go:build !(amd64 && goexperiment.simd)

package lanes

import "math"

// Width is how many numbers a Vector holds.
const Width = 1

// A Vector has the methods of archsimd.Float32x8, with the same rounding.
type Vector float32

// A Mask is the result of comparing vectors.
type Mask bool

// Splat puts x in every lane.
func Splat(x float32) Vector { return Vector(x) }

// Bits has bit i set if m holds in lane i.
func Bits(m Mask) uint8 {
	if m {
		return 1
	}
	return 0
}

// Any reports whether m holds in any lane.
func Any(m Mask) bool { return bool(m) }

// Add is x + y.
func (x Vector) Add(y Vector) Vector { return x + y }

// Sub is x - y.
func (x Vector) Sub(y Vector) Vector { return x - y }

// Mul converts its product so that no compiler fuses it with a later sum.
func (x Vector) Mul(y Vector) Vector { return Vector(float32(x * y)) }

// Div is x / y.
func (x Vector) Div(y Vector) Vector { return x / y }

// Min avoids the built-in, whose care for NaN and -0 is slow.
func (x Vector) Min(y Vector) Vector { return x.IfElse(x < y, y) }

// Max does too.
func (x Vector) Max(y Vector) Vector { return x.IfElse(x > y, y) }

// Sqrt is the square root.
func (x Vector) Sqrt() Vector { return Vector(math.Sqrt(float64(x))) }

// Less is x < y.
func (x Vector) Less(y Vector) Mask { return x < y }

// Greater is x > y.
func (x Vector) Greater(y Vector) Mask { return x > y }

// Equal is x == y.
func (x Vector) Equal(y Vector) Mask { return x == y }

// Masked is x where m holds, and 0 elsewhere.
func (x Vector) Masked(m Mask) Vector { return x.IfElse(m, 0) }

// IfElse is x where m holds, and y elsewhere.
func (x Vector) IfElse(m Mask, y Vector) Vector {
	if m {
		return x
	}
	return y
}

// And holds where both do.
func (m Mask) And(n Mask) Mask { return m && n }

// Or holds where either does.
func (m Mask) Or(n Mask) Mask { return m || n }

// Done ends a stretch of work on vectors.
func Done() {}
