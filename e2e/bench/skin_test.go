//go:build bench

package bench

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// photograph is a JPEG with the grain, and so the weight, of a real one.
func photograph(t *testing.T, width, height int) string {
	t.Helper()
	picture, random := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420), rand.New(rand.NewPCG(1, 2))
	for _, plane := range [][]byte{picture.Y, picture.Cb, picture.Cr} {
		for i := range plane {
			plane[i] = byte(60 + 120*i/len(plane) + random.IntN(16))
		}
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 90}); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestCostOfASkin(t *testing.T) {
	var tiers []string
	files := map[string]string{"/ours.json": `{}`}
	for tier := range 11 {
		name := fmt.Sprintf("/%d.jpg", tier)
		tiers, files[name] = append(tiers, `{"image": "`+name+`"}`), photograph(t, 1200, 900)
	}
	files["/photos.json"] = `{"tiers": [` + strings.Join(tiers, ",") + `]}`
	// In turns, so that a change in the machine's load falls on both.
	millis := map[string][]float64{}
	for range 3 {
		for _, name := range []string{"ours", "photos"} {
			p := openTimed(t, harness.Options{
				Width: 360, Height: 640, Attrs: `mode="grand" seed="1" skin="/` + name + `.json"`, Files: files,
			})
			p.Run(`dropOnOurBoard(); for (let i = 0; i < 50; i++) game.drop(10 + ((i * 37) % 80)), game.step(60)`)
			millis[name] = append(millis[name], scriptMillis(p)/harness.Eval[float64](p, `stopwatch.frames.length`))
			p.Close()
		}
	}
	ours, photos := percentile(millis["ours"], .5), percentile(millis["photos"], .5)
	printHead("a frame of Grand", "our worlds, script ms", "eleven photographs", "ratio")
	printRow("median of three runs", ours, photos, photos/ours)
}

func TestHoldOfALargePhoto(t *testing.T) {
	p := openTimed(t, harness.Options{Files: map[string]string{
		"/skin.json": `{"tiers": [{"image": "photo.jpg"}]}`, "/photo.jpg": photograph(t, 8000, 6000),
	}})
	printHead("48 megapixels to 512 px", "the longest hold of the page, ms")
	ours := harness.Eval[float64](p, `longestHold(() => untilUploaded("/skin.json"))`)
	browsers := harness.Eval[float64](p, `longestHold(() => resizeAsBrowsersDo("/photo.jpg"))`)
	printRow("a skin", ours)
	printRow("createImageBitmap's own resizing", browsers)
	printRow("ratio", ours/browsers)
}
