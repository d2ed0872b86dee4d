package picture

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/gif"
	"io"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"

	"github.com/accrete-game/accrete/game/skin"
	"github.com/accrete-game/accrete/web/picture/picturetest"
)

func shrunk(t *testing.T, data []byte, fit Fit) (extension string, file []byte, picture image.Image) {
	t.Helper()
	if err := Check(int64(len(data)), data[:min(len(data), HeadBytes)]); err != nil {
		t.Fatal(err)
	}
	small, err := Shrink(data, fit)
	if err != nil {
		t.Fatal(err)
	}
	extension, file = Encode(small)
	if picture, _, err = image.Decode(bytes.NewReader(file)); err != nil {
		t.Fatal(err)
	}
	return extension, file, picture
}

func TestA48MegapixelPhotoComesOutSmallUprightAndWithoutItsPlace(t *testing.T) {
	t.Parallel()
	photo := picturetest.Photo(8000, 6000, 6)
	extension, file, picture := shrunk(t, photo, Fit{Side: 512, Square: true})
	if extension != ".jpg" || picture.Bounds().Size() != image.Pt(512, 512) || len(file) > 100_000 {
		t.Errorf("got a %s of %v in %d bytes", extension, picture.Bounds(), len(file))
	}
	// The quarters meet in the middle only if the square was cut from there.
	if !picturetest.Near(picture.At(246, 246), picturetest.BottomLeft) || !picturetest.Near(picture.At(266, 266), picturetest.TopRight) {
		t.Errorf("beside the middle are %v and %v", picture.At(246, 246), picture.At(266, 266))
	}
	for _, secret := range []string{"Exif", picturetest.Address} {
		if !bytes.Contains(photo, []byte(secret)) || bytes.Contains(file, []byte(secret)) {
			t.Errorf("%q was not dropped", secret)
		}
	}
}

func TestEveryOrientationIsTurnedAsEXIFDefinesIt(t *testing.T) {
	a, b, c, d := picturetest.TopLeft, picturetest.TopRight, picturetest.BottomLeft, picturetest.BottomRight
	for orientation, top := range [][2]color.RGBA{{a, b}, {a, b}, {b, a}, {d, c}, {c, d}, {a, c}, {c, a}, {d, b}, {b, d}, {a, b}} {
		_, _, picture := shrunk(t, picturetest.Photo(400, 200, uint16(orientation)), Fit{Side: 100})
		size := image.Pt(100, 50)
		if orientation >= 5 && orientation <= 8 {
			size = image.Pt(50, 100)
		}
		if picture.Bounds().Size() != size || !picturetest.Near(picture.At(5, 5), top[0]) || !picturetest.Near(picture.At(size.X-5, 5), top[1]) {
			t.Errorf("%d: got %v, topped by %v and %v", orientation, picture.Bounds(), picture.At(5, 5), picture.At(size.X-5, 5))
		}
	}
}

func TestTransparencyIsKeptWithNoDarkFringe(t *testing.T) {
	white := color.RGBA{255, 255, 255, 255}
	extension, _, picture := shrunk(t, picturetest.Sticker(1001, white), Fit{Side: 64, Square: true})
	if extension != ".png" || picture.At(0, 0) != (color.NRGBA{}) || !picturetest.Near(picture.At(32, 32), white) {
		t.Fatalf("got a %s with %v around %v", extension, picture.At(0, 0), picture.At(32, 32))
	}
	for x := range 64 {
		if c := picture.At(x, 32).(color.NRGBA); c.A > 16 && c.R < 240 {
			t.Errorf("pixel %d is %v", x, c)
		}
	}
}

func TestOtherFormatsAreReadAndNotEnlarged(t *testing.T) {
	black := image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{color.Black})
	written := func(encode func(io.Writer) error) []byte {
		var out bytes.Buffer
		if err := encode(&out); err != nil {
			t.Fatal(err)
		}
		return out.Bytes()
	}
	for name, data := range map[string][]byte{
		"GIF": written(func(w io.Writer) error { return gif.Encode(w, black, nil) }),
		"BMP": written(func(w io.Writer) error { return bmp.Encode(w, black) }),
		// Lossless, with one pixel: each of its five prefix codes has a single symbol.
		"WebP": []byte("RIFF\x16\x00\x00\x00WEBPVP8L\x0a\x00\x00\x00\x2f\x00\x00\x00\x00\x88\x88\xfe\x07\x00"),
	} {
		if _, _, picture := shrunk(t, data, Fit{Side: 512}); picture.Bounds().Dx() != 1 || !picturetest.Near(picture.At(0, 0), color.Black) {
			t.Errorf("%s: got %v of %v", name, picture.Bounds(), picture.At(0, 0))
		}
	}
}

func TestLossyWebPKeepsItsContrast(t *testing.T) {
	// A black square beside a yellow one, as Chromium encodes them.
	data, err := base64.StdEncoding.DecodeString("UklGRkgAAABXRUJQVlA4IDwAAADQAgCdASogABAAPm0qkUWkIqGYBABABsSgB2AAKNoAAP7+pW7/wMy///I4//I4//I4/+Rx/+pGGLmQAAA=")
	if err != nil {
		t.Fatal(err)
	}
	picture, err := Shrink(data, Fit{Side: 512})
	if err != nil {
		t.Fatal(err)
	}
	if black, yellow := picture.RGBAAt(4, 8), picture.RGBAAt(28, 8); black.G > 3 || yellow.G < 250 || yellow.B > 5 {
		t.Errorf("got %v and %v", black, yellow)
	}
}

func TestASliverKeepsAPixel(t *testing.T) {
	if _, _, picture := shrunk(t, picturetest.Photo(4000, 2, 1), Fit{Side: 100}); picture.Bounds().Size() != image.Pt(100, 1) {
		t.Errorf("got %v", picture.Bounds())
	}
}

func TestDrawingsAreKnownAsEditorsSaveThem(t *testing.T) {
	for text, want := range map[string]bool{
		`<svg xmlns="http://www.w3.org/2000/svg"/>`: true,
		"\ufeff<?xml version=\"1.0\"?>\r\n<!-- Generator: <an editor> -->\r\n<!DOCTYPE svg PUBLIC \"a\" \"b\" [<!ENTITY c \"d\">]>\r\n<svg\r\n>": true,
		`<!doctype html><p>Not found <svg></svg>`: false,
	} {
		if IsSVG([]byte(text)) != want {
			t.Errorf("%q: want %t", text, want)
		}
	}
}

func TestWhatCannotBeUsedIsNamedFromItsStart(t *testing.T) {
	for _, c := range []struct {
		name, head string
		size       int64
		want       string
	}{
		{"IMG_1.HEIC", picturetest.HEIC, 1, "HEIC picture, which most browsers cannot show; save it as JPEG"},
		{"a.avif", "\x00\x00\x00\x1cftypavif", 1, "the AVIF format"},
		{"a.jxl", "\xff\x0a", 1, "the JPEG XL format"},
		{"a.webp", "RIFF\xc3\xa9\x00\x00WEBPVP8X" + strings.Repeat("\x02", 14) + "ANIM", 1, "animated WebP"},
		{"a.DNG", "II*\x00", 1, "raw file"},
		{"empty.png", "", 0, "not a JPEG, PNG"},
		{"huge.gif", "GIF89a\xff\xff\xff\xff\x00\x00\x00", 13, "65535 × 65535 it is beyond the limit of 120 megapixels"},
		{"heavy.png", "", skin.MaxFileBytes + 1, "limit of 64 MB"},
		{"heavy.svg", "<svg>", MaxSVGBytes + 1, "limit of 2 MB"},
	} {
		if err := Check(c.size, []byte(c.head)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
	photo := picturetest.Photo(200, 200, 1)
	if _, err := Shrink(photo[:len(photo)/2], Fit{Side: 64}); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("half a photo: got %v", err)
	}
}

// BenchmarkShrinkingAPhoto sets the job against decoding alone, which is its floor, and against
// decoding and then scaling with x/image's filter.
func BenchmarkShrinkingAPhoto(b *testing.B) {
	photo := picturetest.Photo(8000, 6000, 6)
	for name, job := range map[string]func() error{
		"decode": func() error { _, _, err := image.Decode(bytes.NewReader(photo)); return err },
		"filter": func() error {
			whole, _, err := image.Decode(bytes.NewReader(photo))
			small := image.NewRGBA(image.Rect(0, 0, 512, 512))
			draw.CatmullRom.Scale(small, small.Rect, whole, middleSquare(whole.Bounds()), draw.Src, nil)
			return err
		},
		"shrink": func() error { _, err := Shrink(photo, Fit{Side: 512, Square: true}); return err },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := job(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
