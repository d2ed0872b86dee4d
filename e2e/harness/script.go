package harness

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/accrete-game/accrete/internal/spy"
)

// scripts bundles helpers.js and the test package's *_test.js files into a statement that gives
// their exports the name scope.
var scripts = sync.OnceValues(func() (string, error) {
	files, err := filepath.Glob("*_test.js")
	if err != nil {
		return "", err
	}
	var entry strings.Builder
	for _, file := range append(files, filepath.Join(Root(), "e2e", "harness", "helpers.js")) {
		if file, err = filepath.Abs(file); err != nil {
			return "", err
		}
		fmt.Fprintf(&entry, "export * from %q;\n", file)
	}
	built := api.Build(api.BuildOptions{
		Stdin:  &api.StdinOptions{Contents: entry.String(), ResolveDir: Root()},
		Bundle: true, Format: api.FormatIIFE, GlobalName: "scope",
	})
	if len(built.Errors) > 0 {
		return "", errors.New(strings.Join(api.FormatMessages(built.Errors, api.FormatMessagesOptions{}), ""))
	}
	return string(built.OutputFiles[0].Contents), nil
})

// inScope returns an expression that runs a function body among the exports of [scripts]. The body
// may declare the same names again.
func inScope(t T, body string) string {
	t.Helper()
	bundle, err := scripts()
	check(t, err)
	return "(() => {{" + bundle + "}\nwith (scope) return (async () => {" + body + "\n})()})()"
}

func evaluate[R any](p *Page, body string) (R, error) {
	var value R
	text, err := p.driver.evaluate(inScope(p.t, body))
	if err == nil && len(text) > 0 {
		err = json.Unmarshal(text, &value)
	}
	if err != nil {
		err = fmt.Errorf("%w\nin: %.400s", err, body)
	}
	return value, err
}

// returning turns an expression into a function body, and leaves statements as they are.
func returning(script string) string {
	body := "return (" + script + "\n)"
	if parsed := api.Transform("async () => {"+body+"}", api.TransformOptions{}); len(parsed.Errors) > 0 {
		return script
	}
	return body
}

// Eval returns the value of an expression, or what statements return. Either may await.
func Eval[R any](p *Page, script string) R {
	p.t.Helper()
	value, err := evaluate[R](p, returning(script))
	check(p.t, err)
	return value
}

// Try runs statements, or awaits an expression, and returns what they throw.
func (p *Page) Try(script string) error {
	_, err := evaluate[any](p, "await (async () => {"+returning(script)+"\n})()")
	return err
}

// Run is Try for a script that must not throw.
func (p *Page) Run(script string) {
	p.t.Helper()
	check(p.t, p.Try(script))
}

// Until waits for an expression to be truthy.
func (p *Page) Until(condition string) {
	p.t.Helper()
	body := "return Boolean(await (async () => {" + returning(condition) + "\n})())"
	for start := time.Now(); time.Since(start) < Patience; time.Sleep(25 * time.Millisecond) {
		holds, err := evaluate[bool](p, body)
		check(p.t, err)
		if holds {
			return
		}
	}
	p.t.Fatalf("still false after %v: %s", Patience, condition)
}

// State is what the element's state method returns.
type State struct {
	Mode           string
	Seed           uint32
	Step, Score    int
	Drops          int
	Over, Assisted bool
	Held, Reserve  *int
	Next           []int
	Hash           string
	Bodies         []Body
}

// Body is one of a state's bodies. A plain ball has no tier.
type Body struct {
	X, Y, VX, VY, R float32
	Tier            *int
}

// State returns the game's state.
func (p *Page) State() State {
	p.t.Helper()
	return Eval[State](p, `game.state()`)
}

// Rect is a box in the viewport, in CSS pixels.
type Rect struct{ X, Y, Width, Height float64 }

// Rect returns the box of the DOM element that an expression gives.
func (p *Page) Rect(element string) Rect {
	p.t.Helper()
	return Eval[Rect](p, `(`+element+`).getBoundingClientRect().toJSON()`)
}

// Drawn returns the bodies in the instance buffer as of the last frame.
func (p *Page) Drawn() []spy.Disc {
	p.t.Helper()
	drawn, err := spy.Drawn(p.Ctx)
	check(p.t, err)
	return drawn
}

// Counts returns how much the page has asked of WebGL2 since it loaded.
func (p *Page) Counts() spy.Counts {
	p.t.Helper()
	counts, err := spy.Count(p.Ctx)
	check(p.t, err)
	return counts
}
