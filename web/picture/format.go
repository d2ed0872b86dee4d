// Package picture turns pictures as people have them into small ones for the web, and draws a
// site's icons and link preview from them. What it writes is encoded afresh from pixels, so it
// holds none of the original's metadata.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // each of these registers a decoder
	_ "image/jpeg"
	_ "image/png"
	"path"
	"regexp"
	"slices"
	"strings"

	_ "golang.org/x/image/bmp" // and so do these
	_ "golang.org/x/image/webp"

	"github.com/accrete-game/accrete/game/skin"
)

// MaxSVGBytes is lower than the limit for other pictures, because every player downloads the file
// as it is.
const MaxSVGBytes = 2 << 20

// HeadBytes is how much of a file's start [Check] needs to know its format.
const HeadBytes = 1 << 20

const saveAgain = "save it as JPEG or PNG"

// browsersOnly lists the formats that we cannot decode, though browsers may.
var browsersOnly = []struct {
	name, mark string
	at         int
}{{"AVIF", "ftypavi", 4}, {"JPEG XL", "\xff\x0a", 0}, {"JPEG XL", "JXL ", 4}, {"animated WebP", "ANIM", 30}}

var extensions = strings.Fields(`.jpg .jpeg .jpe .jfif .png .webp .gif .svg .bmp
	.heic .heif .hif .avif .jxl .tif .tiff .psd .dng .cr2 .cr3 .nef .arw .raf .orf .rw2`)

// HasPictureName reports whether a file is named as a picture, in a format that we can read or not.
func HasPictureName(name string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

var svgStart = regexp.MustCompile(`(?s)^\x{feff}?(\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^[>]*(\[.*?\])?\s*>)*<(\w+:)?svg[\s>/]`)

// IsSVG reports whether a file is a drawing, which is copied as it is and never decoded.
func IsSVG(data []byte) bool {
	return svgStart.Match(data[:min(len(data), HeadBytes)])
}

// ErrLimit is in the error for a picture that is too large, whatever its format.
var ErrLimit = errors.New("beyond the limit")

// Check says why a file of that size cannot be used, from its first [HeadBytes] alone. The content
// decides the format, since pictures are often renamed.
func Check(size int64, head []byte) error {
	if IsSVG(head) {
		return checkSize(size, MaxSVGBytes, "an SVG file")
	}
	if err := checkSize(size, skin.MaxFileBytes, "a picture"); err != nil {
		return err
	}
	if advice := skin.Unreadable(head); advice != "" {
		return errors.New(advice)
	}
	for _, format := range browsersOnly {
		if bytes.HasPrefix(head[min(format.at, len(head)):], []byte(format.mark)) {
			return fmt.Errorf("it is in the %s format, which cannot be read here; %s", format.name, saveAgain)
		}
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(head))
	if errors.Is(err, image.ErrFormat) {
		return errors.New("it is not a JPEG, PNG, WebP, GIF, BMP or SVG picture; " + saveAgain)
	}
	return checkPixels(config) // other damage shows when the whole file is decoded
}

func checkSize(size, limit int64, what string) error {
	if size > limit {
		return fmt.Errorf("it is %w of %d MB for %s; save a smaller copy", ErrLimit, limit>>20, what)
	}
	return nil
}

func checkPixels(c image.Config) error {
	if float64(c.Width)*float64(c.Height) > skin.MaxPixels {
		return fmt.Errorf("at %d × %d it is %w of %d megapixels; save a smaller copy", c.Width, c.Height, ErrLimit, int(skin.MaxPixels/1e6))
	}
	return nil
}
