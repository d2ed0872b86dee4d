package harness

import (
	"bytes"
	"cmp"
	"context"
	_ "embed" // the script
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

type object = map[string]any

// A command is one of W3C WebDriver's, by its path over HTTP and its name in Firefox's Marionette.
// It is sent with POST if it has parameters, and otherwise with GET.
type command struct{ path, name string }

var (
	navigateTo     = command{"/url", "Navigate"}
	refresh        = command{"/refresh", "Refresh"}
	executeScript  = command{"/execute/sync", "ExecuteScript"}
	performActions = command{"/actions", "PerformActions"}
	takeScreenshot = command{"/screenshot", "TakeScreenshot"}
)

// sessionTimeouts is the capability that lets a session wait as long as a test does.
var sessionTimeouts = object{"script": Patience.Milliseconds(), "pageLoad": Patience.Milliseconds()}

// A webDriver sends a command to a session, and returns its value.
type webDriver func(c command, parameters object) (json.RawMessage, error)

//go:embed errors.js
var errorsScript string

// openByWebDriver starts a browser for this page alone.
func openByWebDriver(t T, o Options) *Page {
	t.Helper()
	script, inner := errorsScript+inScope(t, o.Init), o.Wrap
	o.Wrap = func(next http.Handler) http.Handler {
		if inner != nil {
			next = inner(next)
		}
		return withScript(next, script)
	}
	p := &Page{URL: Serve(t, o), t: t, options: o}
	session := map[Browser]func(T) webDriver{WebKit: startWebKit, Firefox: startFirefox}[o.Browser](t)
	p.driver = session
	p.Ctx, p.close = context.WithCancel(context.Background())
	t.Cleanup(p.finish)
	p.Goto(cmp.Or(o.Path, "/"))
	return p
}

var doctype = regexp.MustCompile(`(?i)^(<!doctype html>)?`)

// withScript begins every page that a server sends with a script, which WebDriver has no command for.
func withScript(next http.Handler, script string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sent := httptest.NewRecorder()
		next.ServeHTTP(sent, r)
		maps.Copy(w.Header(), sent.Header())
		body := sent.Body.Bytes()
		if strings.HasPrefix(w.Header().Get("Content-Type"), "text/html") && sent.Code == http.StatusOK {
			start := doctype.Find(body)
			body = bytes.Join([][]byte{start, []byte("<script>" + script + "</script>"), body[len(start):]}, nil)
			w.Header().Del("Content-Length")
		}
		w.WriteHeader(sent.Code)
		_, _ = w.Write(body)
	})
}

func (send webDriver) do(c command, parameters object) error {
	_, err := send(c, parameters)
	return err
}

func (send webDriver) navigate(address string) error {
	return send.do(navigateTo, object{"url": address})
}

// reload passes by the cache and the service worker in Firefox.
func (send webDriver) reload() error { return send.do(refresh, object{}) }

// evaluate passes its value as text, since drivers differ in how they copy objects and errors.
func (send webDriver) evaluate(expression string) (json.RawMessage, error) {
	value, err := send(executeScript, object{"args": []any{}, "script": "return " + expression +
		".then((value) => ({text: JSON.stringify(value)}), (error) => ({thrown: `${error}\n${error?.stack}`}))"})
	var result struct{ Text, Thrown string }
	if err == nil {
		err = json.Unmarshal(value, &result)
	}
	if result.Thrown != "" {
		err = errors.New(result.Thrown)
	}
	return json.RawMessage(result.Text), err
}

func (send webDriver) act(device string, actions ...object) error {
	return send.do(performActions, object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func (send webDriver) click(x, y float64) error {
	return send.act("pointer", object{"type": "pointerMove", "x": int(x), "y": int(y)},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

// specialKeys turns chromedp's names for keys into WebDriver's.
var specialKeys = strings.NewReplacer(kb.Tab, "\ue004", kb.Enter, "\ue006", kb.Escape, "\ue00c",
	kb.ArrowLeft, "\ue012", kb.ArrowUp, "\ue013", kb.ArrowRight, "\ue014", kb.ArrowDown, "\ue015")

func (send webDriver) keys(keys string) error {
	var actions []object
	for _, key := range specialKeys.Replace(keys) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return send.act("key", actions...)
}

func (send webDriver) screenshot() (picture []byte, err error) {
	value, err := send(takeScreenshot, nil)
	if err == nil {
		err = json.Unmarshal(value, &picture)
	}
	return picture, err
}

func (send webDriver) errors() (noted []string) {
	text, err := send.evaluate(`Promise.resolve(JSON.parse(sessionStorage.harnessErrors ?? "[]"))`)
	if err = cmp.Or(err, json.Unmarshal(text, &noted)); err != nil {
		return []string{"it could not be read: " + err.Error()}
	}
	return noted
}
