//go:build wide

package maker

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/web"
	"github.com/accrete-game/accrete/web/picture/picturetest"
)

const (
	title = `<b>Acme</b> "Cats"/猫`
	// blot has no size of its own, and the colour of a test photo's bottom left.
	blot = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0" fill="#1e1edc"/></svg>`
)

// addCats gives the maker three pictures among what else a folder holds.
func addCats(t *testing.T, p *harness.Page, photo []byte) {
	t.Helper()
	_, files := onDisk(t, web.Site{
		"10 tom.JPG": photo, "2 señor kit.png": picturetest.Sticker(300, picturetest.TopRight), ".DS_Store": []byte("\x00"),
		"11 blot.svg": []byte(blot),
	})
	choose(p, "#picture-files", files...)
	p.Until(`names() === "Señor kit,Tom,Blot"`)
}

func TestASiteIsMadeFromPhotosAndPlaysAndOpensAgain(t *testing.T) {
	p := openMaker(t, harness.Options{Width: 900, Height: 600})
	addCats(t, p, picturetest.Photo(8000, 6000, 6))
	click(p, "#title")
	p.Key(title)
	click(p, "[title=Forest]")
	_, room := onDisk(t, web.Site{"room.jpg": picturetest.Photo(3000, 2000, 1)})
	choose(p, "#backdrop-file", room...)
	p.Until(`!el("#remove-backdrop").hidden`)
	click(p, "#address")
	p.Key("https://example.com/cats")

	// Upright, the photo has its stored top right quarter at the bottom right. Crop to that.
	click(p, ".piece:nth-child(2) .disc")
	p.Until(`el("#crop").open`)
	p.Key(strings.Repeat("+", 12))
	stage := p.Rect(`el("#crop-stage")`)
	for range 2 {
		p.Do(chromedp.MouseEvent("mousePressed", stage.X+stage.Width-9, stage.Y+stage.Height-9, chromedp.ButtonLeft),
			chromedp.MouseEvent("mouseMoved", stage.X+9, stage.Y+9, chromedp.ButtonLeft),
			chromedp.MouseEvent("mouseReleased", stage.X+9, stage.Y+9, chromedp.ButtonLeft))
	}
	p.Run(`window.uncropped = el(".piece:nth-child(2) img").src`)
	click(p, "[value=done]")
	p.Until(`el(".piece:nth-child(2) img").src !== uncropped`)
	p.Run(`dragCard(1, 0); el(".piece input").focus(); el(".piece input").select()`)
	p.Key("Big Tom")
	p.Until(`isKept("Big Tom")`)

	p.Reload()
	p.Until(`!el("#loading") && game.hasAttribute("skin") && game.ready.then(() => true)`)
	harness.Want(p, `names() + el("#title").value + el("#background").value`, "Big Tom,Señor kit,Blot"+title+"#0b3d2e")
	p.Until(`game.shadowRoot.textContent.includes("<b>Acme")`)
	wantOnBoard(t, p, 0, picturetest.TopRight)

	zip, site := download(t, p)
	harness.Want(p, `downloaded.name`, "b-acme-b-cats-猫-site.zip")
	lines := harness.Eval[string](p, `el("#lines").textContent`)
	for name, data := range site {
		if bytes.Contains(data, []byte(picturetest.Address)) || strings.HasPrefix(name, web.MakerPrefix) {
			t.Errorf("%s should not be published", name)
		}
	}
	if !bytes.Contains(site["README.txt"], []byte(lines)) || !bytes.Contains(site[web.Index], []byte("https://example.com/cats/preview-")) {
		t.Errorf("the zip lacks the lines %s, or the preview's address", lines)
	}

	if !bytes.Contains(site[web.SkinFile], []byte(`"backdrop": "skin-`)) {
		t.Errorf("the skin lacks its backdrop: %s", site[web.SkinFile])
	}

	click(p, "#clear")
	harness.Want(p, `names() + el("#title").value + el("#address").value`, "")
	_, saved := onDisk(t, web.Site{"cats.zip": zip})
	choose(p, "#site-file", saved...)
	p.Until(`names()`)
	harness.Want(p, `names() + el("#title").value + el("#address").value`, "Big Tom,Señor kit,Blot"+title+"https://example.com/cats/")
	_, again := download(t, p)
	p.Close()

	own := harness.Open(t, harness.Options{Path: "/site/", Wrap: serving(site, gamePolicy)})
	harness.Want(own, `document.title`, title)
	own.Click(own.BoardPoint(0.5))
	own.Until(`game.state().drops === 1`)
	wantOnBoard(t, own, 0, picturetest.TopRight)
	own.Close()

	again["host.html"] = []byte(`<!doctype html><link rel="icon" href="data:,">` + strings.ReplaceAll(lines, "https://example.com/cats/", "./"))
	host := harness.Open(t, harness.Options{Path: "/site/host.html", Wrap: serving(again, "")})
	wantOnBoard(t, host, 0, picturetest.TopRight)
	wantOnBoard(t, host, 2, picturetest.BottomLeft)
}

func TestTheMakerWorksByKeyboard(t *testing.T) {
	p := openMaker(t, harness.Options{})
	addCats(t, p, picturetest.Photo(400, 300, 1))
	focusIs := func(label string) {
		t.Helper()
		p.Until(`document.activeElement.ariaLabel === "` + label + `"`)
	}
	p.Key(kb.Tab)
	focusIs("Place of Señor kit, from the smallest")
	p.Key(kb.ArrowDown + kb.ArrowDown)
	harness.Want(p, `names()`, "Tom,Blot,Señor kit")
	p.Key(kb.Tab + kb.Enter)
	focusIs("The picture under its circle")
	p.Run(`window.before = el("#crop-canvas").toDataURL()`)
	p.Key("++" + kb.ArrowLeft + kb.ArrowUp)
	harness.Want(p, `el("#zoom").ariaValueText + (el("#crop-canvas").toDataURL() === before)`, "121%false")
	p.Key(kb.Escape)
	focusIs("Crop Señor kit")
	p.Key(kb.Tab + kb.Tab + kb.Enter)
	focusIs("Remove Blot")
	harness.Want(p, `names()`, "Tom,Blot")
	p.Run(`el("#undo").focus()`)
	p.Key(kb.Enter)
	harness.Want(p, `names()`, "Tom,Blot,Señor kit")
	for tabs := 0; harness.Eval[string](p, `document.activeElement.id`) != "download"; tabs++ {
		if p.Key(kb.Tab); tabs > 60 {
			t.Fatal("Tab does not reach the download")
		}
	}
	p.Run(`spyOnDownloads()`)
	p.Key(kb.Enter)
	p.Until(`window.downloaded`)
}

func TestAPinchZoomsTheCrop(t *testing.T) {
	p := openMaker(t, harness.Options{Width: 360, Height: 640, Touch: true})
	addCats(t, p, picturetest.Photo(400, 300, 1))
	disc := p.Rect(`el(".disc")`)
	p.Tap(disc.X+disc.Width/2, disc.Y+disc.Height/2)
	p.Until(`el("#crop").open`)
	stage := p.Rect(`el("#crop-stage")`)
	x, y := stage.X+stage.Width/2, stage.Y+stage.Height/2
	for i, phase := range []input.DispatchTouchEventType{"touchStart", "touchMove"} {
		reach := 40 * float64(1+i)
		harness.Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: phase, TouchPoints: []*input.TouchPoint{{X: x - reach, Y: y, ID: new(0.0)}, {X: x + reach, Y: y, ID: new(1.0)}},
		})
	}
	p.Until(`el("#zoom").ariaValueText === "200%"`)
}

func TestWebKitAndFirefoxMakeASiteToo(t *testing.T) {
	for _, browser := range []harness.Browser{harness.WebKit, harness.Firefox} {
		t.Run(browser.String(), func(t *testing.T) {
			p := openMaker(t, harness.Options{Browser: browser})
			p.Run(`dropFile("tom.jpg", bytesOf("` + base64.StdEncoding.EncodeToString(picturetest.Photo(300, 200, 6)) + `"))`)
			p.Until(`names() === "Tom"`)
			p.Run(`dropFile("blot.svg", ` + strconv.Quote(blot) + `)`)
			p.Until(`isKept("Blot")`)
			p.Reload()
			p.Until(`!el("#loading")`)
			_, site := download(t, p)
			var made struct{ Tiers []struct{ Image string } }
			must(t, json.Unmarshal(site[web.SkinFile], &made))
			for i := range 2 {
				picture, _, err := image.Decode(bytes.NewReader(site[made.Tiers[i].Image]))
				must(t, err)
				if got := picture.At(20, 20); !picturetest.Near(got, picturetest.BottomLeft) {
					t.Errorf("tier %d has %v at its top left", i, got)
				}
			}
		})
	}
}

func TestTheMakerFitsAPhoneAndPassesAxe(t *testing.T) {
	axe, err := os.ReadFile(filepath.Join(harness.NodeModules(t, "web"), "axe-core", "axe.min.js"))
	must(t, err)
	for theme, size := range map[string][2]int{"light": {320, 568}, "dark": {1280, 720}} {
		p := openMaker(t, harness.Options{
			Init: string(axe), Width: size[0], Height: size[1], Touch: theme == "light", Media: map[string]string{"prefers-color-scheme": theme},
		})
		look := func(screen string) {
			t.Helper()
			p.WantNone(screen+" in "+theme, `[...misfits(), ...await axeViolations()]`)
		}
		p.Run(`game.pause()`)
		look("the empty form")
		addCats(t, p, picturetest.Photo(400, 300, 1))
		p.Run(`dropFile("notes.txt", "no picture"); el("#address").focus()`)
		p.Key("nowhere")
		p.Until(`el("#problems").textContent && el("#address-problem").textContent.includes("nowhere")`)
		look("the filled form")
		p.Run(`el(".disc").click()`)
		p.Until(`el("#crop").open`)
		look("the crop")
		p.Close()
	}
}

func TestTheMakerNamesWhatItCannotUseAndKeepsTheRest(t *testing.T) {
	p := openMaker(t, harness.Options{Width: 320, Height: 400})
	files := web.Site{
		"0 a.HEIC": []byte(picturetest.HEIC), "0 b.png": picturetest.Sticker(50, picturetest.TopLeft)[:40],
		"0 c.gif": []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"),
	}
	for _, letter := range "abcdefghijklm" {
		files[string(letter)+".png"] = picturetest.Sticker(8, picturetest.TopLeft)
	}
	_, paths := onDisk(t, files)
	choose(p, "#picture-files", paths...)
	says := func(wants ...string) {
		t.Helper()
		for _, want := range slices.Backward(wants) {
			p.Until(`el("#problems").textContent.includes("` + want + `")`)
		}
		harness.Want(p, `names()`, "A,B,C,D,E,F,G,H,I,J,K")
	}
	says("0 a.HEIC: it is a HEIC picture", "0 b.png: it is damaged", "limit of 120 megapixels", "room for 11 pictures, so 2 did not fit")
	p.Run(`dropFile("cats.zip", "no zip")`)
	says("cats.zip: it is not a zip")
	p.Run(`dropFile("skin.json", '{"title": 1}')`)
	says("title")
}

func TestTheMakerGoesOnWithoutStorageAndSaysSo(t *testing.T) {
	p := openMaker(t, harness.Options{Init: `IDBFactory.prototype.open = () => { throw new DOMException("refused", "SecurityError") }`})
	p.AllowErrors("refused", "storage")
	harness.Want(p, `el("#problems").textContent.includes("not keeping your work")`, true)
	addCats(t, p, picturetest.Photo(400, 300, 1))
	download(t, p)
}

func TestServeHasTheSkinAtOnceAndTheMakerOnRequest(t *testing.T) {
	address := harness.Start(t, harness.Root(), nil, harness.Command(t), "serve", "--addr", "127.0.0.1:0", "--skin", "docs/example-skin")
	if !address.Scan() {
		t.Fatal("serve printed no address")
	}
	p := harness.Open(t, harness.Options{Path: address.Text(), Width: 320, Height: 400})
	harness.Want(p, `document.title`, "Ball Pit")
	p.Goto(address.Text() + web.MakerPage)
	p.Until(`!el("#loading")`)
}

func TestTheCommandExportsTheExampleWithTheMakerWhichEditsIt(t *testing.T) {
	dir := t.TempDir()
	_, scene := onDisk(t, web.Site{"scene.json": []byte(`{"mode": "grand", "bodies": [{"x": 50, "y": 29, "tier": 10}]}`)})
	zip := filepath.Join(dir, "balls.zip")
	harness.Exec(t, harness.Root(), nil, harness.Command(t), "export", zip, "--skin", "docs/example-skin", "--scene", scene[0], "--maker")
	data, err := os.ReadFile(zip)
	must(t, err)
	site, err := web.ReadZip(data)
	must(t, err)

	p := harness.Open(t, harness.Options{Path: "/site/", Wrap: serving(site, makerPolicy)})
	harness.Want(p, `document.title + game.state().bodies[0].tier`, "Ball Pit10")
	p.Until(`(await navigator.serviceWorker.getRegistration())?.active?.state === "activated"`)
	p.WantNone("the offline cache", `(await (await caches.open((await caches.keys())[0])).keys()).map((r) => r.url).filter((url) => url.includes("maker"))`)

	p.Goto("/site/" + web.MakerPage)
	p.Until(`!el("#loading")`)
	choose(p, "#site-file", zip)
	p.Until(`names().endsWith("Beach ball")`)
	_, made := download(t, p)
	for _, kept := range []string{`"color": "#ef4056"`, `"icon": "skin-`, `"description": "Merge two`} {
		if !bytes.Contains(made[web.SkinFile], []byte(kept)) || !bytes.Equal(made[web.SceneFile], site[web.SceneFile]) {
			t.Errorf("the scene or %s is lost: %s", kept, made[web.SkinFile])
		}
	}
}
