package bot

import (
	"math"

	"github.com/accrete-game/accrete/game"
)

// A disc is a piece as the judge sees it.
type disc struct {
	x, y, r float32
	tier    game.Tier
	open    float32 // 0 to 1: how nearly a piece can be dropped onto it
	fed     float32 // 0 to 1: how easily it can get a twin, dropped or grown beside it
}

// A board is the pieces of a game, from the smallest tier up.
type board []disc

// landing is the height at which a disc that falls at x first touches.
func (b board) landing(x, r float32) float32 {
	y := r
	for i := range b {
		p := &b[i]
		if reach, off := r+p.r, x-p.x; abs(off) < reach && p.y+reach > y {
			y = max(y, p.y+sqrt((reach-off)*(reach+off)))
		}
	}
	return y
}

// approach finds the x from which a disc of radius r lands nearest to piece i,
// and the gap that it leaves.
func (b board) approach(i int, r, width float32) (x, gap float32) {
	p := &b[i]
	gap = math.MaxFloat32
	for _, lean := range [...]float32{0, -0.3, 0.3, -0.6, 0.6, -0.9, 0.9} {
		at := min(max(p.x+float32(lean*(p.r+r)), r), width-r)
		if left := sqrt(norm2(at-p.x, b.landing(at, r)-p.y)) - p.r - r; left < gap {
			x, gap = at, left
		}
		if gap < 0.1 {
			break
		}
	}
	return x, max(gap, 0)
}

func (p *disc) gap(q *disc) float32 { return max(sqrt(norm2(p.x-q.x, p.y-q.y))-p.r-q.r, 0) }

// fade falls from 1 at no distance, through a half at the given one, toward 0.
func fade(distance, half float32) float32 { return half / (half + distance) }

func abs(x float32) float32 { return float32(math.Abs(float64(x))) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// norm2 is x² + y², never fused.
func norm2(x, y float32) float32 { return float32(x*x) + float32(y*y) }
