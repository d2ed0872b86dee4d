//go:build wide

package skin

import (
	"fmt"
	"math"
	"net/http"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/internal/spy"
)

func TestEveryFormatIsDrawnInWebKitAndFirefox(t *testing.T) {
	for _, browser := range []harness.Browser{harness.WebKit, harness.Firefox} {
		t.Run(browser.String(), func(t *testing.T) {
			p := harness.Open(t, harness.Options{Browser: browser, Attrs: `skin="/cats/skin.json"`, Files: everyFormat(t)})
			wantEveryFormat(t, p)
			p.Run(`game.style.setProperty("--accrete-background", "oklch(0.4 0 0)")`)
			p.Until(`$(".game").style.getPropertyValue("--skin-background") === "#484848"`)
		})
	}
}

func TestAPhonesPhotoIsKeptSmallAndTurnsWithItsPiece(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		Attrs: `skin="/skin.json"`, Init: `spyOnUploads()`,
		Files: map[string]string{"/skin.json": `{"tiers": [{}, {}, {}, {}, {}, {"image": "a.jpg"}]}`, "/a.jpg": phonePhoto(t, 8000, 6000)},
	})
	p.Until(`uploads.length > 0`)
	harness.Want(p, `uploads[0]`, "512 × 512")
	shot, discs := showTiers(p)
	wantColor(t, "the top of the photo", shot.Around(discs[5], 7*shot.Scale, math.Pi/2), red)
	disc := harness.Eval[spy.Disc](p, `roll()`)
	shot = p.ShootBoard(100)
	wantColor(t, "its top after half a turn", shot.Around(disc, 7*shot.Scale, math.Pi/2), blue)
}

func TestAPictureAnswersToAMergeAndToDanger(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		Attrs: `skin="/skin.json"`,
		Files: map[string]string{"/skin.json": `{` + tiers("a.gif", "a.gif", "a.gif", "a.gif", "a.gif", "a.gif") + `}`, "/a.gif": gifOf(t, blue)},
	})
	// The share of a piece, inside its rim, that is not the picture's blue.
	changed := func(script string) float64 {
		d := harness.Eval[spy.Disc](p, `game.pause(); `+script+`; return game.state().bodies.at(-1)`)
		shot, count := p.ShootBoard(100), 0.0
		for i := range 200 {
			if harness.ColorGap(shot.Around(d, .8*math.Sqrt(float64(i)/200)*float64(d.R)*shot.Scale, 2.4*float64(i)), blue) > 60 {
				count++
			}
		}
		return count / 200
	}
	alone := changed(`await game.load({mode: "classic", bodies: [{x: 20, y: 14.5, tier: 5}]})`)
	if alone > .05 {
		t.Errorf("at rest, %.0f%% of the picture is changed, which is more than the top tier's crown", 100*alone)
	}
	for _, c := range [][2]string{
		{"just merged", `await mergeTwo(4); await pauseAtAMerge()`},
		{"over the line", `await stackOverTheLine()`},
	} {
		if share := changed(c[1]); share <= alone+.03 {
			t.Errorf("%s, %.0f%% of the picture is changed, and %.0f%% at rest", c[0], 100*share, 100*alone)
		}
	}
}

func TestARemoteSkinRunsUnderTheDocumentedPolicy(t *testing.T) {
	remote := harness.Serve(t, harness.Options{Files: everyFormat(t), Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Access-Control-Allow-Origin", "*")
			next.ServeHTTP(w, r)
		})
	}})
	wantEveryFormat(t, harness.OpenWithDisplay(t, harness.Options{
		Attrs:  `skin="` + remote + `/cats/skin.json"`,
		Header: policy(strictPolicy + fmt.Sprintf("; connect-src 'self' %[1]s; img-src 'self' %[1]s; media-src 'self' %[1]s", remote)),
	}))
}

func TestASlowPictureDoesNotKeepTheGameWaiting(t *testing.T) {
	release := make(chan struct{})
	p := harness.OpenPhone(t, harness.Options{
		Attrs: `skin="/skin.json"`,
		Files: map[string]string{"/skin.json": `{` + tiers("slow.gif", "a.gif") + `}`, "/slow.gif": gifOf(t, red), "/a.gif": gifOf(t, blue)},
		Wrap: func(next http.Handler) http.Handler {
			return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if strings.Contains(r.URL.Path, "slow") {
					<-release
				}
				next.ServeHTTP(w, r)
			})
		},
	})
	harness.Want(p, `colorOf($("#ladder .piece[data-tier='1']"))`, "blue")
	close(release)
	p.Until(`colorOf($("#ladder .piece[data-tier='0']")) === "red"`)
}

func TestNoLanguageSpeaksOfOurWorldsInASkinnedGame(t *testing.T) {
	for _, language := range []string{"es", "ja", "zh"} {
		t.Run(language, func(t *testing.T) {
			p := harness.OpenPhone(t, harness.Options{
				Attrs: `skin="/skin.json" mode="daily" lang="` + language + `"`, Files: cats(t, ""), Init: `spyOnSharing()`,
			})
			p.WantNone("the screens", `onEveryScreen(ourWords)`)
		})
	}
}

func TestTextIsLegibleBetweenALightPanelAndADarkBackground(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		Attrs: `mode="daily" style="--accrete-panel: white; --accrete-background: #111"`, Init: `spyOnSharing()`,
	})
	p.WantNone("the screens", `onEveryScreen(faintText)`)
}

func TestTwoCustomPropertiesThemeEverySurface(t *testing.T) {
	for _, colors := range [][2]string{{"darkgreen", "hsl(60 60% 92%)"}, {"#767600", "#777"}, {"goldenrod", "black"}} {
		t.Run(colors[1], func(t *testing.T) {
			p := harness.OpenWithDisplay(t, harness.Options{Attrs: `mode="daily"`, Width: 800, Height: 450, NoSpy: true, Init: `spyOnSharing()`})
			if len(harness.Eval[[]string](p, `ourColors()`)) == 0 {
				t.Fatal("our own colours are not noticed")
			}
			p.Run(`game.style.cssText = "--accrete-accent: ` + colors[0] + `; --accrete-background: ` + colors[1] + `"`)
			p.Until(`$(".game").hasAttribute("data-palette")`)
			if _, g, b, _ := p.ShootBoard(100).At(10, 50).RGBA(); b > g+8<<8 {
				t.Errorf("the sky is still ours: green %d, blue %d", g>>8, b>>8)
			}
			p.WantNone("the screens", `onEveryScreen(() => [...ourColors(), ...faintText()])`)
		})
	}
}
