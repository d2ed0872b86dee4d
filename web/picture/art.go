package picture

import (
	"image"
	"image/color"
	"math"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/accrete-game/accrete/game/skin"
)

// A Piece is a picture in a rim. Without a picture it is a ball of the rim's colour.
type Piece struct {
	Picture *image.RGBA
	Rim     skin.Color
}

// Icon draws a piece as a PNG file, within the circle that a phone's launcher never cuts into. A
// piece with no picture bears the title's first letter.
func Icon(title string, piece Piece, side int, colors skin.Palette) []byte {
	icon := filled(side, side, colors.Background)
	piece.draw(icon, disc{float64(side) / 2, float64(side) / 2, 0.4 * float64(side)}, colors)
	if _, length := utf8.DecodeRuneInString(title); piece.Picture == nil {
		write(icon, title[:length], side/2, side/2, piece.Rim.On(piece.Rim, 7))
	}
	return encodePNG(icon)
}

// heap is where the pieces of a link preview lie, from the largest down.
var heap = []disc{
	{600, 450, 172},
	{290, 484, 138},
	{892, 500, 122},
	{1104, 536, 86},
	{84, 548, 74},
	{1044, 398, 62},
	{106, 419, 56},
	{801, 352, 50},
	{409, 344, 44},
	{1143, 417, 36},
	{178, 363, 26},
}

// Preview draws the picture of a link, 1200 by 630, as a JPEG file: the title over a heap of the
// pieces, which come from the largest down. They repeat if they are few.
func Preview(title string, pieces []Piece, colors skin.Palette) []byte {
	preview := filled(1200, 630, colors.Background)
	for i, place := range heap {
		pieces[i%len(pieces)].draw(preview, place, colors)
	}
	write(preview, title, 132, 140, colors.Text)
	_, data := Encode(preview)
	return data
}

func filled(width, height int, fill skin.Color) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(out, out.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
	return out
}

// A disc is a mask with a smooth edge, in pixels.
type disc struct{ x, y, r float64 }

func (d disc) ColorModel() color.Model { return color.AlphaModel }

func (d disc) Bounds() image.Rectangle {
	return image.Rect(int(d.x-d.r), int(d.y-d.r), int(math.Ceil(d.x+d.r)), int(math.Ceil(d.y+d.r)))
}

func (d disc) At(x, y int) color.Color {
	inside := d.r + 0.5 - math.Hypot(float64(x)+0.5-d.x, float64(y)+0.5-d.y)
	return color.Alpha{A: uint8(255 * min(max(inside, 0), 1))}
}

func (d disc) paint(on draw.Image, with image.Image) {
	draw.DrawMask(on, d.Bounds(), with, image.Point{}, d, d.Bounds().Min, draw.Over)
}

func (p Piece) draw(on *image.RGBA, place disc, colors skin.Palette) {
	place.paint(on, image.NewUniform(p.Rim))
	if p.Picture == nil {
		return
	}
	place.r -= 2 + place.r/20 // the rim
	place.paint(on, image.NewUniform(colors.Panel))
	// A square fills the disc. Any other shape is a logo, and is shown whole.
	size, room := p.Picture.Rect.Size(), place.Bounds().Size()
	fitted := room
	if size.X != size.Y {
		fitted = size.Mul(room.X).Div(int(math.Hypot(float64(size.X), float64(size.Y))))
	}
	face, corner := image.NewRGBA(image.Rectangle{Max: room}), room.Sub(fitted).Div(2)
	draw.CatmullRom.Scale(face, image.Rectangle{corner, corner.Add(fitted)}, p.Picture, p.Picture.Rect, draw.Src, nil)
	place.paint(on, face)
}

// write centres a line at a height, as large as fits up to a size. Our one font has Latin, Greek and
// Cyrillic. A line in another script is left out; a chat app shows the title beside the picture anyway.
func write(on *image.RGBA, text string, largest, middle int, ink skin.Color) {
	typeface, _ := opentype.Parse(gobold.TTF) // it is compiled in
	if strings.ContainsFunc(text, func(r rune) bool {
		glyph, _ := typeface.GlyphIndex(nil, r)
		return glyph == 0
	}) {
		return
	}
	for size := largest; size > 0; size -= 4 {
		face, _ := opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(size), DPI: 72}) // never fails
		if width := font.MeasureString(face, text).Ceil(); width <= on.Rect.Dx()*9/10 {
			start := fixed.P((on.Rect.Dx()-width)/2, middle+face.Metrics().CapHeight.Round()/2)
			(&font.Drawer{Dst: on, Src: image.NewUniform(ink), Face: face, Dot: start}).DrawString(text)
			return
		}
	}
}
