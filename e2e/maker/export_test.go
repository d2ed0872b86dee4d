package maker

import (
	"fmt"
	"image/color"
	"net/http"
	"os"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game/skin"
	"github.com/accrete-game/accrete/web"
	"github.com/accrete-game/accrete/web/picture/picturetest"
)

// wantOnBoard fails unless a piece of Classic shows a colour a little up and left of its centre.
func wantOnBoard(t *testing.T, p *harness.Page, tier int, want color.Color) {
	t.Helper()
	p.Run(fmt.Sprintf(`game.load({gravity: 0, width: 20, height: 20, bodies: [{x: 10, y: 10, tier: %d}]})`, tier))
	if got := p.ShootBoard(20).At(9, 11); harness.ColorGap(got, want) > 50 {
		t.Errorf("tier %d shows %v, want %v", tier, got, want)
	}
}

func TestASkinnedSitePlaysOfflineWithItsPicturesUnderTheStrictPolicy(t *testing.T) {
	t.Parallel()
	dir, _ := onDisk(t, web.Site{
		"1.svg": []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v2H0" fill="#f0f"/></svg>`),
		"2.JPG": picturetest.Photo(800, 600, 6),
	})
	cats := skin.Skin{Title: "<Cats>", Colors: skin.Colors{Background: 0xff0b3d2e}, Tiers: []skin.Tier{{Image: "1.svg"}, {Image: "2.JPG"}, 6: {Name: "Seventh"}}}
	packed, err := web.PackSkin(t.Context(), cats, os.DirFS(dir).Open)
	must(t, err)
	site, err := harness.Site(t).Customized(web.Custom{Skin: packed})
	must(t, err)

	var offline atomic.Bool
	p := harness.Open(t, harness.Options{Path: "/site/", Width: 320, Height: 400, Wrap: func(next http.Handler) http.Handler {
		host := serving(site, gamePolicy)(next)
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if offline.Load() {
				panic(http.ErrAbortHandler)
			}
			host.ServeHTTP(w, r)
		})
	}})
	p.Until(`(await navigator.serviceWorker.getRegistration())?.active?.state === "activated"`)
	harness.Want(p, `game.state().mode`, "grand") // which has room for seven
	harness.Call(p, network.ClearBrowserCache, cdp.Empty{})
	p.AllowErrors("net::ERR_")
	offline.Store(true)
	p.Reload()
	harness.Want(p, `document.title + getComputedStyle(document.documentElement).backgroundColor`, "<Cats>rgb(11, 61, 46)")
	wantOnBoard(t, p, 0, color.RGBA{255, 0, 255, 255})
	wantOnBoard(t, p, 1, picturetest.BottomLeft)
}
