// Package harness is what the browser tests and benchmarks stand on. It builds the files that we
// ship once, starts one Chromium, and gives each test a page with a server and storage of its own:
//
//	p := harness.Open(t, harness.Options{Attrs: `mode="grand"`})
//	p.Run(`game.drop(50)`)
//	p.Until(`game.state().bodies.length === 1`)
//
// A script of more than a line is a function in a *_test.js file beside the test. Every script may use
// what those files and helpers.js export, such as game, the page's first <accrete-game>, and $, which
// queries its shadow root. An error on the console fails the test, and a failed test leaves a
// screenshot under dist/failures.
package harness

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"testing"
	"time"

	"github.com/accrete-game/accrete/internal/chrome"
	"github.com/accrete-game/accrete/web"
	"github.com/accrete-game/accrete/web/build"
)

// Patience bounds each wait. It is long because it must hold on an overloaded machine.
const Patience = 2 * time.Minute

// atExit undoes what the tests share.
var atExit struct {
	sync.Mutex
	jobs []func()
}

func onExit(job func()) {
	atExit.Lock()
	defer atExit.Unlock()
	atExit.jobs = append(atExit.jobs, job)
}

// Main is the TestMain of a package of browser tests.
func Main(m *testing.M) {
	defer Shutdown()
	m.Run()
}

// Shutdown ends the shared browser and removes what was built.
func Shutdown() {
	for _, job := range atExit.jobs {
		job()
	}
}

var sharedBrowser = sync.OnceValues(func() (context.Context, error) {
	ctx, stop, err := chrome.Start(context.Background(), Patience)
	if err == nil {
		onExit(stop)
	}
	return ctx, err
})

// SharedChromium returns the context of the browser that the tests share.
func SharedChromium(t T) context.Context {
	t.Helper()
	browser, err := sharedBrowser()
	check(t, err)
	return browser
}

var sharedSite = sync.OnceValues(func() (web.Site, error) {
	return build.Site(context.Background(), Root())
})

// T is the part of testing.TB that a page needs, so that a program can drive one too.
type T interface {
	Helper()
	Name() string
	Cleanup(func())
	Failed() bool
	Logf(format string, args ...any)
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

func check(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Root returns the folder of the checkout.
func Root() string {
	root, err := build.Root()
	if err != nil {
		panic(err)
	}
	return root
}

// Site returns the files that we ship. They are shared, so a test changes only a clone.
func Site(t T) web.Site {
	t.Helper()
	site, err := sharedSite()
	check(t, err)
	return site
}

var unsafeInName = regexp.MustCompile(`[^\w.-]+`)

// FailureDir makes and returns the folder for what a failed test leaves behind.
func FailureDir(t T) string {
	t.Helper()
	dir := filepath.Join(Root(), "dist", "failures", unsafeInName.ReplaceAllString(t.Name(), "_"))
	check(t, os.MkdirAll(dir, 0o755))
	return dir
}
