package harness

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// still turns animations off. They are painted in software, and a button on a card that is still
// growing is not yet where it will be.
var still = map[string]string{"prefers-reduced-motion": "reduce"}

// OpenPhone opens a page on the smallest phone, which is the quickest to draw.
func OpenPhone(t T, o Options) *Page {
	t.Helper()
	o.Width, o.Height, o.NoSpy, o.Media = 320, 568, true, still
	return Open(t, o)
}

// OpenWithDisplay opens a small page that has [Display], and keeps the element's events in heard.
func OpenWithDisplay(t T, o Options) *Page {
	t.Helper()
	o.Init, o.Media = Display+"listen();"+o.Init, still
	if o.Width == 0 {
		o.Width, o.Height = 320, 480
	}
	return Open(t, o)
}

// OpenHeld is [OpenWithDisplay] for a game that runs only as the test says, from the start.
func OpenHeld(t T, o Options) *Page {
	t.Helper()
	o.Init, o.NoSpy = "display.take();"+o.Init, true
	return OpenWithDisplay(t, o)
}

// Drops returns where each piece was dropped on a page from [OpenWithDisplay].
func (p *Page) Drops() []float64 {
	p.t.Helper()
	return Eval[[]float64](p, `heard.drop.map((drop) => drop.x)`)
}

// BoardPoint returns the point of the viewport at a share of the board's width, half-way down.
func (p *Page) BoardPoint(share float64) (x, y float64) {
	p.t.Helper()
	box := p.Rect(`$("canvas")`)
	return box.X + share*box.Width, box.Y + box.Height/2
}

// ClickOn clicks the middle of the DOM element that an expression gives, and never as half of a double tap.
func (p *Page) ClickOn(element string) {
	p.t.Helper()
	box := p.Rect(element)
	x, y := box.X+box.Width/2, box.Y+box.Height/2
	if math.Hypot(x-p.clicked.x, y-p.clicked.y) < fingerWidth {
		time.Sleep(time.Until(p.clicked.at.Add(doubleTap)))
	}
	p.Click(x, y)
	p.clicked = click{x, y, time.Now()}
}

// Two clicks this near, in CSS pixels, and this soon would be a double tap to the game.
const (
	fingerWidth = 33
	doubleTap   = 460 * time.Millisecond
)

type click struct {
	x, y float64
	at   time.Time
}

// Press clicks a button with the mouse, once it is there and takes presses.
func (p *Page) Press(action string) {
	p.t.Helper()
	button := `$("[data-action=` + action + `]")`
	p.Until(button + `?.offsetWidth > 0 && ` + button + `.ariaDisabled !== "true"`)
	p.Run(button + `.closest("#card") && ` + button + `.scrollIntoView({ block: "nearest" })`)
	p.ClickOn(button)
}

// PickMode opens the picker from the HUD, and chooses a mode.
func (p *Page) PickMode(mode string) {
	p.t.Helper()
	p.Press("modes")
	p.Press("mode-" + mode)
}

// Import hands the settings card the File that an expression gives.
func (p *Page) Import(file string) {
	p.t.Helper()
	p.Run(`importFile(` + file + `)`)
}

// AwaitCard waits for a card to be the open one; "" waits for none.
func (p *Page) AwaitCard(name string) {
	p.t.Helper()
	p.Until(fmt.Sprintf(`($("#card").dataset.card ?? "") === %q`, name))
}

// Want fails the test unless a script gives a value.
func Want[V comparable](p *Page, script string, want V) {
	p.t.Helper()
	if got := Eval[V](p, script); got != want {
		p.t.Errorf("%s\n got %v\nwant %v", script, got, want)
	}
}

// WantNone fails the test with the faults that a script lists.
func (p *Page) WantNone(where, script string) {
	p.t.Helper()
	if faults := Eval[[]string](p, script); len(faults) > 0 {
		p.t.Errorf("%s:\n\t%s", where, strings.Join(faults, "\n\t"))
	}
}
