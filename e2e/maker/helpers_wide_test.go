//go:build wide

package maker

import (
	"context"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/web"
	"github.com/accrete-game/accrete/web/build"
)

// makerPolicy is the content security policy that the manual gives for the maker.
const makerPolicy = "default-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'"

var built struct {
	sync.Once
	maker web.Site
	err   error
}

func openMaker(t *testing.T, o harness.Options) *harness.Page {
	t.Helper()
	game := harness.Site(t)
	built.Do(func() { built.maker, built.err = build.Maker(context.Background(), harness.Root(), game) })
	must(t, built.err)
	o.Path, o.Wrap, o.NoWait = "/site/"+web.MakerPage, serving(game.With(built.maker), makerPolicy), true
	p := harness.Open(t, o)
	p.Until(`!el("#loading")`)
	return p
}

// choose answers a file picker.
func choose(p *harness.Page, picker string, files ...string) {
	input := harness.Call(p, runtime.Evaluate, runtime.EvaluateParams{Expression: `document.querySelector("` + picker + `")`})
	harness.Call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: files, ObjectID: input.Result.ObjectID})
}

// click scrolls to a control and clicks it with the mouse.
func click(p *harness.Page, selector string) {
	p.Run(`el("` + selector + `").scrollIntoView({block: "center"})`)
	p.ClickOn(`el("` + selector + `")`)
}

func download(t *testing.T, p *harness.Page) (zip []byte, site web.Site) {
	t.Helper()
	p.Run(`spyOnDownloads()`)
	click(p, "#download")
	p.Until(`window.downloaded || el("#problems").textContent.includes("could not be made")`)
	zip = harness.Eval[[]byte](p, `downloaded ? downloadedBase64() : Promise.reject(el("#problems").textContent)`)
	site, err := web.ReadZip(zip)
	must(t, err)
	return zip, site
}
