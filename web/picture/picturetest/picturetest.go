// Package picturetest makes pictures for tests, as cameras and editors write them.
package picturetest

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"slices"
)

// The colours of the quarters of a [Photo], as it is stored.
var (
	TopLeft     = color.RGBA{220, 30, 30, 255}
	TopRight    = color.RGBA{30, 200, 30, 255}
	BottomLeft  = color.RGBA{30, 30, 220, 255}
	BottomRight = color.RGBA{230, 220, 30, 255}
)

// Address is in the GPS data of every [Photo].
const Address = "12 Secret Lane"

// HEIC is the start of a photo from an iPhone.
const HEIC = "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"

// Photo returns a JPEG file in four grainy quarters, whose EXIF data has an orientation and a place.
func Photo(width, height int, orientation uint16) []byte {
	photo := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	var quarters [4]color.YCbCr
	for i, c := range []color.RGBA{TopLeft, TopRight, BottomLeft, BottomRight} {
		quarters[i] = color.YCbCrModel.Convert(c).(color.YCbCr)
	}
	grain := uint32(1)
	for y := range height {
		for x := range width {
			c, at := quarters[2*(2*y/height)+2*x/width], photo.COffset(x, y)
			grain = grain*1664525 + 1013904223
			photo.Y[y*photo.YStride+x], photo.Cb[at], photo.Cr[at] = c.Y+uint8(grain>>28)-8, c.Cb, c.Cr
		}
	}
	var out bytes.Buffer
	_ = jpeg.Encode(&out, photo, &jpeg.Options{Quality: 88}) // a buffer does not fail
	data := exif(orientation)
	marker := binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(2+len(data)))
	return slices.Concat(out.Bytes()[:2], marker, data, out.Bytes()[2:])
}

func exif(orientation uint16) []byte {
	type entry struct {
		Tag, Type    uint16
		Count, Value uint32
	}
	const short, long, undefined, gpsAt, addressAt = 3, 4, 7, 38, 56
	data := []byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08")
	for _, directory := range [][]entry{
		{{0x0112, short, 1, uint32(orientation) << 16}, {0x8825, long, 1, gpsAt}},
		{{0x001c, undefined, uint32(len(Address)), addressAt}},
	} {
		data = binary.BigEndian.AppendUint16(data, uint16(len(directory)))
		data, _ = binary.Append(data, binary.BigEndian, directory) // entries have a fixed size
		data = append(data, 0, 0, 0, 0)
	}
	return append(data, Address...)
}

// Sticker returns a PNG file with a square of one colour in the middle of a transparent one.
func Sticker(side int, fill color.RGBA) []byte {
	sticker := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := side / 4; y < side*3/4; y++ {
		for x := side / 4; x < side*3/4; x++ {
			sticker.Set(x, y, fill)
		}
	}
	var out bytes.Buffer
	_ = png.Encode(&out, sticker) // a buffer does not fail
	return out.Bytes()
}

// Near reports whether two colours are as alike as JPEG leaves them.
func Near(a, b color.Color) bool {
	p, q := color.RGBAModel.Convert(a).(color.RGBA), color.RGBAModel.Convert(b).(color.RGBA)
	gap := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(gap(p.R, q.R), gap(p.G, q.G), gap(p.B, q.B), gap(p.A, q.A)) <= 16
}
