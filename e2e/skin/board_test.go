package skin

import (
	"fmt"
	"image/color"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game/skin"
	"github.com/accrete-game/accrete/internal/spy"
	"github.com/accrete-game/accrete/web/picture/picturetest"
)

// showTiers puts one still piece of each of Classic's six tiers on the board.
func showTiers(p *harness.Page) (harness.BoardShot, []spy.Disc) {
	p.Run(`loadEveryTier()`)
	return p.ShootBoard(100), harness.Eval[[]spy.Disc](p, `game.state().bodies`)
}

func middle(shot harness.BoardShot, d spy.Disc) color.Color { return shot.At(d.X, d.Y) }

// everyFormat is a skin with a picture in each format, under names that people give files.
func everyFormat(t *testing.T) map[string]string {
	t.Helper()
	webp, err := os.ReadFile("testdata/green.webp")
	if err != nil {
		t.Fatal(err)
	}
	return map[string]string{
		"/cats/skin.json": `{"backdrop": "room.png", "dropper": "paw.gif", ` +
			tiers("Zoé #1.gif", "100% cat.webp", "drawn.svg", "clear.png", "wide.png", `phone\IMG 1.JPG`) + `}`,
		"/cats/Zoé #1.gif":    gifOf(t, blue),
		"/cats/100% cat.webp": string(webp),
		"/cats/drawn.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="top.ran = true">` +
			`<script>top.ran = true</script><path d="M0 0h9v9H0z" fill="#dc1e1e"/></svg>`,
		"/cats/clear.png":       pngOf(t, columns(64, 64, color.Transparent, blue, color.Transparent)),
		"/cats/wide.png":        pngOf(t, columns(300, 100, magenta, green, magenta)),
		"/cats/phone/IMG 1.JPG": phonePhoto(t, 800, 600),
		"/cats/room.png":        pngOf(t, columns(40, 30, color.Black)),
		"/cats/paw.gif":         gifOf(t, magenta),
	}
}

func wantEveryFormat(t *testing.T, p *harness.Page) {
	t.Helper()
	shot, discs := showTiers(p)
	at := func(tier int, share, angle float64) color.Color {
		return shot.Around(discs[tier], share*float64(discs[tier].R)*shot.Scale, angle)
	}
	for tier, want := range []color.Color{blue, green, red, blue, green} {
		wantColor(t, fmt.Sprint("the middle of tier ", tier), middle(shot, discs[tier]), want)
	}
	var plain skin.Skin
	for tier, d := range discs {
		rim := shot.Around(d, min(float64(d.R)*shot.Scale-1.7, .92*float64(d.R)*shot.Scale), math.Pi)
		if gap := harness.ColorGap(rim, plain.RimOf(tier)); gap > 70 { // the rim is only two or three pixels wide
			t.Errorf("the rim of tier %d is %v, want %v", tier, rim, plain.RimOf(tier))
		}
	}
	wantColor(t, "what is behind a transparent picture", at(3, .6, math.Pi), plain.RimOf(3).Mix(0xffffffff, .78))
	wantColor(t, "the side of a wide picture", at(4, .75, math.Pi), green)
	wantColor(t, "the top of a phone's photo", at(5, .8, math.Pi/2), red)
	wantColor(t, "the bottom of a phone's photo", at(5, .5, -math.Pi/2), blue)
	wantColor(t, "the dropper", shot.At(50, 97), magenta)
	if gap := harness.ColorGap(shot.At(10, 60), color.Black); gap > 80 {
		t.Errorf("the backdrop is %v", shot.At(10, 60))
	}
	harness.Want(p, `colorOf($("#ladder .piece[data-tier='1']"))`, "green")
	harness.Want(p, `"ran" in window`, false)
}

func TestPicturesAsPeopleHaveThemAreDrawnAndOutliveALostContext(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{
		Attrs: `skin="/cats/skin.json"`, Files: everyFormat(t), Header: policy(strictPolicy), NoSpy: true,
	})
	wantEveryFormat(t, p)
	p.Run(`loseAndRestoreContext()`)
	wantEveryFormat(t, p)
	p.WantNone("errors", `heard.error.map((error) => error.message)`)
}

func TestAPictureThatFailsLeavesOurWorldAndSaysWhy(t *testing.T) {
	elsewhere := harness.Serve(t, harness.Options{Files: map[string]string{"/cat.gif": gifOf(t, blue)}})
	p := harness.OpenWithDisplay(t, harness.Options{NoSpy: true, Files: map[string]string{
		"/skin.json":  `{` + tiers("gone.png", "IMG_1.HEIC", elsewhere+"/cat.gif", "cut.png", "fine.gif") + `}`,
		"/IMG_1.HEIC": picturetest.HEIC,
		"/cut.png":    pngOf(t, columns(8, 8, red))[:20],
		"/fine.gif":   gifOf(t, red),
		"/wrong.json": `{"tiers": [{"image": 7}]}`,
	}})
	p.AllowErrors("404", "CORS", "ERR_FAILED")
	ours, discs := showTiers(p)
	p.Run(`wear("/skin.json")`)
	shot := p.ShootBoard(100)
	for tier, cause := range []string{"answered 404", "HEIC.*save it as JPEG", "no CORS header", "damaged"} {
		harness.Want(p, fmt.Sprintf(`errorsLike(/^bad-skin-file: skin tiers\[%d\]\.image http.*%s/)`, tier, cause), 1)
		wantColor(t, fmt.Sprint("tier ", tier), middle(shot, discs[tier]), middle(ours, discs[tier]))
	}
	wantColor(t, "the picture that loaded", middle(shot, discs[4]), red)

	p.Run(`wear("/wrong.json")`)
	harness.Want(p, `heard.error.at(-1).code + ": " + heard.error.at(-1).message`,
		"bad-skin: skin /wrong.json: tiers[0].image: must be a string, got 7")
	wantColor(t, "the last good skin", middle(p.ShootBoard(100), discs[4]), red)
}

func TestASkinChangesInPlayAndLeavesTheGameAlone(t *testing.T) {
	p := harness.OpenWithDisplay(t, harness.Options{
		Attrs: `seed="7"`, Files: map[string]string{"/cat.gif": gifOf(t, red)},
	})
	const play = `game.pause(); await game.restart({seed: 7}); playSome(); return game.record() + game.state().hash`
	drawsInAFrame := func() int {
		p.Run(`await sleep(100); await nextFrames(2)`)
		before := p.Counts()
		p.Run(`game.step(1); await nextFrames(2)`)
		after := p.Counts()
		return (after.Draws - before.Draws) / (after.Frames - before.Frames)
	}
	ours := harness.Eval[string](p, play)
	draws, instances := drawsInAFrame(), fmt.Sprint(p.Drawn())

	p.Run(`wear(await skinOfBlobs("/cat.gif"))`)
	harness.Want(p, play, ours)
	if got := drawsInAFrame(); got != draws || fmt.Sprint(p.Drawn()) != instances {
		t.Errorf("%d draws of %v; with our worlds, %d of %s", got, p.Drawn(), draws, instances)
	}
	wantColor(t, "a piece", middle(p.ShootBoard(100), p.Drawn()[0]), red)
	harness.Want(p, `colorOf($("#next .piece"))`, "red")

	p.Run(`wear("")`)
	if label := harness.Eval[string](p, `$("canvas").ariaLabel`); !strings.HasPrefix(label, "Accrete") {
		t.Errorf("without its skin the board is called %q", label)
	}
	if got := middle(p.ShootBoard(100), p.Drawn()[0]); harness.ColorGap(got, red) < 30 {
		t.Errorf("without its skin a piece is still %v", got)
	}
}
