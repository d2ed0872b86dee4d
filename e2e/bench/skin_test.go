//go:build bench

package bench

import (
	"fmt"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/web/picture/picturetest"
)

func TestCostOfASkin(t *testing.T) {
	var tiers []string
	files := map[string]string{"/ours.json": `{}`}
	for tier := range 11 {
		name := fmt.Sprintf("/%d.jpg", tier)
		tiers, files[name] = append(tiers, `{"image": "`+name+`"}`), string(picturetest.Photo(1200, 900, 6))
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
		"/skin.json": `{"tiers": [{"image": "photo.jpg"}]}`, "/photo.jpg": string(picturetest.Photo(8000, 6000, 6)),
	}})
	printHead("48 megapixels to 512 px", "the longest hold of the page, ms")
	p.Run(`sleep(2000)`) // for the start's own painting to end
	browsers := harness.Eval[float64](p, `holdOfResizing("/photo.jpg")`)
	ours := harness.Eval[float64](p, `holdOfDecoding("/skin.json")`)
	printRow("decoding for a skin", ours)
	printRow("createImageBitmap's own resizing", browsers)
	printRow("ratio", ours/browsers)
}
