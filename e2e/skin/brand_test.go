package skin

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

const (
	title = `<img src=x> Café {0}`
	kit   = `<b>Kit</b> $&`
)

// cats is a whole skin, whose names would be markup if they were not text.
func cats(t *testing.T, colors string) map[string]string {
	t.Helper()
	tier := `{"name": "` + kit + `", "image": "cat.gif"}`
	return map[string]string{
		"/cat.gif": gifOf(t, red),
		"/skin.json": `{"title": "` + title + `", "colors": {` + colors + `}, "tiers": [` +
			strings.Join(slices.Repeat([]string{tier}, 11), ",") + `]}`,
	}
}

const greenAndGold = `"accent": "#d4a017", "background": "#0b3d2e"`

func TestASkinsNamesAndColoursReachEveryCard(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		Attrs: `skin="/skin.json" mode="daily"`, Files: cats(t, greenAndGold), Header: policy(strictPolicy),
		Init: `spyOnSharing()`,
	})
	harness.Want(p, `$(".brand").textContent`, title)
	harness.Want(p, `$("canvas").ariaLabel.startsWith("`+title+` board.")`, true)
	p.ClickOn(`$("canvas")`)
	p.Until(`$("#announcer").textContent.includes("Holding ` + kit + `")`)

	p.WantNone("the screens", `onEveryScreen(() => [...ourWords(), ...ourColors(), ...faintText(), ...ourPieces()])`)
	harness.Want(p, `copied.split("\n")[0].startsWith("`+title+` · Daily")`, true)
	harness.Want(p, `/^img-src-x-café-0-daily-\d+\.png$/.test(savedName)`, true)
	harness.Want(p, `posterCorner`, "11,61,46")
	harness.Want(p, `$("img") === null && !$(".game").innerHTML.includes(">Kit<")`, true)
}

func TestTheSplashIsTheSkinsBeforeTheModuleComes(t *testing.T) {
	release := make(chan struct{})
	files := cats(t, greenAndGold)
	files["/logo.json"] = `{"title": "Acme", "logo": "cat.gif"}`
	p := harness.OpenPhone(t, harness.Options{
		Body:  `<accrete-game skin="/skin.json"></accrete-game><accrete-game skin="/logo.json"></accrete-game>`,
		Files: files, NoWait: true,
		Wrap: func(next http.Handler) http.Handler {
			return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if strings.HasSuffix(r.URL.Path, ".wasm") {
					<-release
				}
				next.ServeHTTP(w, r)
			})
		},
	})
	defer close(release)
	p.Until(`game.shadowRoot && $(".splash").textContent === "` + title + `"`)
	harness.Want(p, `getComputedStyle($(".game")).backgroundColor`, "rgb(11, 61, 46)")
	p.WantNone("the splash", `[...ourWords(), ...ourColors(), ...faintText()]`)
	p.Until(`game.nextSibling.shadowRoot.querySelector(".splash .logo")?.ariaLabel === "Acme"`)
}

func TestASkinsSoundsAndMusicArePlayed(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		Attrs: `skin="/skin.json"`, Header: policy(strictPolicy), Init: `listen(); spyOnRecordings()`,
		Files: map[string]string{
			"/skin.json": `{"music": "tune.wav", "sounds": {"drop": "1.wav", "merge": "2.wav", "over": "skin.json"},
				"tiers": [{}, {"sound": "3.wav"}]}`,
			"/1.wav": silence(1), "/2.wav": silence(2), "/3.wav": silence(3), "/tune.wav": silence(20),
		},
	})
	p.Until(`decoded === 3 && errorsLike(/^bad-skin-file: skin sounds.over .* not a sound/) === 1`)
	p.ClickOn(`$("canvas")`)
	p.Until(`played.includes(1) && music?.currentTime > 0 && music.loop`)
	for tier, tenths := range []string{"3", "2"} {
		p.Run(`played.length = 0; await mergeTwo(` + strconv.Itoa(tier) + `)`)
		p.Until(`played.includes(` + tenths + `)`)
	}
	p.Run(`game.setAttribute("muted", "")`)
	p.Until(`music.paused`)
}
