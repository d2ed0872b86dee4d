package skin

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

var (
	red     = color.NRGBA{220, 30, 30, 255}
	green   = color.NRGBA{30, 200, 60, 255}
	blue    = color.NRGBA{30, 60, 220, 255}
	magenta = color.NRGBA{255, 0, 255, 255}
)

const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"

func policy(text string) http.Header { return http.Header{"Content-Security-Policy": {text}} }

// columns is a picture of equal upright stripes.
func columns(width, height int, colors ...color.Color) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i, c := range colors {
		stripe := image.Rect(i*width/len(colors), 0, (i+1)*width/len(colors), height)
		draw.Draw(picture, stripe, image.NewUniform(c), image.Point{}, draw.Src)
	}
	return picture
}

func encode(t *testing.T, write func(*bytes.Buffer) error) string {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func pngOf(t *testing.T, picture image.Image) string {
	t.Helper()
	return encode(t, func(file *bytes.Buffer) error { return png.Encode(file, picture) })
}

func gifOf(t *testing.T, c color.Color) string {
	t.Helper()
	picture := image.NewPaletted(image.Rect(0, 0, 32, 32), color.Palette{c})
	return encode(t, func(file *bytes.Buffer) error { return gif.Encode(file, picture, nil) })
}

// phonePhoto is a JPEG that lies on its side, with an EXIF tag that turns it a quarter clockwise.
// Upright it is red above blue, between two magenta ends that a crop to its middle cuts off.
func phonePhoto(t *testing.T, width, height int) string {
	t.Helper()
	picture := columns(width, height, magenta, red, red, red, blue, blue, blue, magenta)
	file := encode(t, func(file *bytes.Buffer) error { return jpeg.Encode(file, picture, nil) })
	const exif = "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01" +
		"\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00" + "\x00\x00\x00\x00"
	return file[:2] + exif + file[2:]
}

// silence is a WAV file of that many tenths of a second, by which a test knows it.
func silence(tenths uint32) string {
	const rate = 8000
	samples, le := tenths*rate/10, binary.LittleEndian
	file := append(le.AppendUint32([]byte("RIFF"), 36+samples), "WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00"...)
	file = append(le.AppendUint32(le.AppendUint32(file, rate), rate), "\x01\x00\x08\x00data"...)
	return string(le.AppendUint32(file, samples)) + strings.Repeat("\x80", int(samples))
}

// tiers is a skin's key for tiers with these pictures.
func tiers(images ...string) string {
	var list []string
	for _, name := range images {
		list = append(list, fmt.Sprintf(`{"image": %q}`, name))
	}
	return `"tiers": [` + strings.Join(list, ",") + `]`
}

func wantColor(t *testing.T, what string, got, want color.Color) {
	t.Helper()
	// The light on a piece, and a JPEG's losses.
	const tolerance = 30
	if harness.ColorGap(got, want) > tolerance {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
