package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
)

// A Fit is the shape that a picture is brought to. No picture is enlarged.
type Fit struct {
	Side   int  // the most pixels along either side
	Square bool // only the middle square is kept
}

// Shrink decodes a raster picture, fits it and turns it the way up that its EXIF data says.
func Shrink(data []byte, fit Fit) (*image.RGBA, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err := checkPixels(config); err != nil {
		return nil, err
	}
	var whole image.Image
	if err == nil {
		whole, _, err = image.Decode(bytes.NewReader(data))
	}
	if err == nil && whole.Bounds().Empty() {
		err = image.ErrFormat
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged, or of a kind that cannot be read (%w); open it in a photo app, and %s", err, saveAgain)
	}
	if format == "webp" {
		toFullRange(whole)
	}
	part := whole.Bounds()
	if fit.Square {
		part = middleSquare(part)
	}
	longest := max(part.Dx(), part.Dy())
	size := part.Size().Mul(min(fit.Side, longest)).Div(longest)
	return upright(scaled(whole, part, image.Pt(max(size.X, 1), max(size.Y, 1))), orientation(data, format)), nil
}

// toFullRange mends a lossy WebP picture. It has video's narrow range of values, but is decoded into
// a type that stands for JPEG's full range, and would look washed out.
func toFullRange(picture image.Image) {
	if withAlpha, ok := picture.(*image.NYCbCrA); ok {
		picture = &withAlpha.YCbCr
	}
	planes, lossy := picture.(*image.YCbCr)
	if !lossy {
		return
	}
	stretch := func(plane []uint8, from, to, span int) {
		for i, value := range plane {
			plane[i] = uint8(min(max(to+(int(value)-from)*255/span, 0), 255))
		}
	}
	stretch(planes.Y, 16, 0, 219)
	stretch(planes.Cb, 128, 128, 224)
	stretch(planes.Cr, 128, 128, 224)
}

func middleSquare(r image.Rectangle) image.Rectangle {
	side := min(r.Dx(), r.Dy())
	return image.Rect(0, 0, side, side).Add(r.Min).Add(r.Size().Sub(image.Pt(side, side)).Div(2))
}

// scaled brings a part of a picture to a size. A good filter costs many times more for each pixel
// than an average does, so it is left only the last halving or so.
func scaled(whole image.Image, part image.Rectangle, size image.Point) *image.RGBA {
	block := max(1, min(part.Dx()/size.X, part.Dy()/size.Y)/2)
	near := averaged(whole, part, block)
	if near.Rect.Size() == size {
		return near
	}
	out := image.NewRGBA(image.Rectangle{Max: size})
	draw.CatmullRom.Scale(out, out.Rect, near, near.Rect, draw.Src, nil)
	return out
}

// averaged makes one pixel of each square block of a part of a picture. It converts a row at a
// time, so that a large photo is never in memory twice.
func averaged(whole image.Image, part image.Rectangle, block int) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: part.Size().Div(block)})
	row := image.NewRGBA(image.Rect(0, 0, out.Rect.Dx()*block, 1))
	sums, count := make([]int, out.Stride), block*block
	for y := range out.Rect.Dy() {
		clear(sums)
		for line := range block {
			draw.Draw(row, row.Rect, whole, part.Min.Add(image.Pt(0, y*block+line)), draw.Src)
			for x := 0; x < len(sums); x += 4 {
				var r, g, b, a int
				for p := row.Pix[x*block : (x+4)*block]; len(p) >= 4; p = p[4:] {
					r, g, b, a = r+int(p[0]), g+int(p[1]), b+int(p[2]), a+int(p[3])
				}
				sums[x], sums[x+1], sums[x+2], sums[x+3] = sums[x]+r, sums[x+1]+g, sums[x+2]+b, sums[x+3]+a
			}
		}
		for i, sum := range sums {
			out.Pix[y*out.Stride+i] = uint8((sum + count/2) / count)
		}
	}
	return out
}

var formatsWithEXIF = map[string]imagemeta.ImageFormat{
	"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP,
}

// orientation returns the EXIF tag of that name, from 1 to 8.
func orientation(data []byte, format string) int {
	found := 1
	// As in a browser, a picture whose EXIF data is missing or damaged is taken as it lies.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: formatsWithEXIF[format], Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			if value, ok := tag.Value.(uint16); ok && value >= 1 && value <= 8 {
				found = int(value)
			}
			return imagemeta.ErrStopWalking
		},
	})
	return found
}

// turns gives, for each orientation, how the stored picture is mirrored and then transposed.
var turns = [9]struct{ mirrorX, mirrorY, transpose bool }{
	2: {true, false, false}, 3: {true, true, false}, 4: {false, true, false},
	5: {false, false, true}, 6: {false, true, true}, 7: {true, true, true}, 8: {true, false, true},
}

func upright(stored *image.RGBA, orientation int) *image.RGBA {
	turn, size := turns[orientation], stored.Rect.Size()
	place := func(p image.Point) image.Point {
		if turn.transpose {
			return image.Pt(p.Y, p.X)
		}
		return p
	}
	out := image.NewRGBA(image.Rectangle{Max: place(size)})
	for y := range size.Y {
		for x := range size.X {
			to := image.Pt(x, y)
			if turn.mirrorX {
				to.X = size.X - 1 - x
			}
			if turn.mirrorY {
				to.Y = size.Y - 1 - y
			}
			to = place(to)
			out.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return out
}

// jpegQuality is where a face stops gaining from more bytes.
const jpegQuality = 88

// Encode writes a picture as JPEG, or as PNG if any of it is transparent.
func Encode(picture *image.RGBA) (extension string, data []byte) {
	if !picture.Opaque() {
		return ".png", encodePNG(picture)
	}
	var out bytes.Buffer
	_ = jpeg.Encode(&out, picture, &jpeg.Options{Quality: jpegQuality}) // fails only beyond 65,535 pixels a side
	return ".jpg", out.Bytes()
}

func encodePNG(picture image.Image) []byte {
	var out bytes.Buffer
	_ = png.Encode(&out, picture) // fails only for an empty picture
	return out.Bytes()
}
