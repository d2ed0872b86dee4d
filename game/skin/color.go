package skin

import (
	"math"
	"strconv"
	"strings"

	"github.com/accrete-game/accrete/game/jsonlite"
)

// A Color is an opaque sRGB colour, 0xffRRGGBB. The zero Color is none.
type Color uint32

const (
	black Color = 0xff000000
	white Color = 0xffffffff
)

// ParseColor reads #rrggbb or #rgb.
func ParseColor(text string) (c Color, ok bool) {
	hex, ok := strings.CutPrefix(text, "#")
	if len(hex) == 3 {
		hex = string([]byte{hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	rgb, isHex := jsonlite.Digits(hex, 16)
	if !ok || len(hex) != 6 || !isHex {
		return 0, false
	}
	return black | Color(rgb), true
}

// String writes #rrggbb.
func (c Color) String() string { return "#" + strconv.FormatUint(uint64(c|black), 16)[2:] }

// RGBA makes a Color an image/color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	n := uint32(c)
	return n >> 16 & 0xff * 0x101, n >> 8 & 0xff * 0x101, n & 0xff * 0x101, n >> 24 * 0x101
}

func (c Color) channel(i int) float64 { return float64(c >> (8 * i) & 0xff) }

// Mix goes a share of the way to another colour.
func (c Color) Mix(to Color, share float64) Color {
	mixed := black
	for i := range 3 {
		mixed |= Color(math.Round(c.channel(i)+float64(share*(to.channel(i)-c.channel(i))))) << (8 * i)
	}
	return mixed
}

func (c Color) luminance() (sum float64) {
	for i, weight := range [...]float64{.0722, .7152, .2126} {
		if v := c.channel(i) / 255; v <= .04045 {
			sum += weight * v / 12.92
		} else {
			sum += weight * math.Pow((v+.055)/1.055, 2.4)
		}
	}
	return sum
}

// Contrast is the ratio that WCAG 2 defines, from 1 to 21.
func Contrast(a, b Color) float64 {
	x, y := a.luminance()+.05, b.luminance()+.05
	return max(x, y) / min(x, y)
}

// Dark reports whether white is more legible on the colour than black is.
func (c Color) Dark() bool { return Contrast(c, white) > Contrast(c, black) }

// poles returns black and white, the more legible on this colour first.
func (c Color) poles() (ink, paper Color) {
	if c.Dark() {
		return white, black
	}
	return black, white
}

// toward moves a colour toward a pole until it has a contrast with all of some
// others, or has arrived.
func (c Color) toward(pole Color, contrast float64, others ...Color) Color {
	const steps = 50
	for step := range steps {
		moved, least := c.Mix(pole, float64(step)/steps), math.Inf(1)
		for _, other := range others {
			least = min(least, Contrast(moved, other))
		}
		if least >= contrast {
			return moved
		}
	}
	return pole
}

// On returns the nearest shade of a colour that has a contrast with a background.
func (c Color) On(background Color, contrast float64) Color {
	ink, _ := background.poles()
	return c.toward(ink, contrast, background)
}
