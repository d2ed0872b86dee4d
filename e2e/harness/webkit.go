package harness

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"

	"github.com/accrete-game/accrete/server/servertest"
)

// startWebKit starts WebKitGTK's driver, and a session in its small browser.
func startWebKit(t T) webDriver {
	t.Helper()
	browsers, err := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
	if len(browsers) == 0 {
		t.Fatalf("WebKit's MiniBrowser is missing (%v); on Debian, install webkit2gtk-driver", err)
	}
	port := servertest.FreePort(t)
	address := "http://127.0.0.1:" + port
	startOnDisplay(t, newHome(t), func() error {
		_, err := overHTTP(address+"/status", nil)
		return err
	}, "WebKitWebDriver", "--port="+port)

	value, err := overHTTP(address+"/session", object{"capabilities": object{"alwaysMatch": object{
		"timeouts":                 sessionTimeouts,
		"webkitgtk:browserOptions": object{"binary": browsers[0], "args": []string{"--automation"}},
	}}})
	check(t, err)
	var session struct{ SessionID string }
	check(t, json.Unmarshal(value, &session))
	address += "/session/" + session.SessionID
	_, err = overHTTP(address+"/window/rect", object{"width": 560, "height": 720})
	check(t, err)
	return func(c command, parameters object) (json.RawMessage, error) {
		return overHTTP(address+c.path, parameters)
	}
}

// overHTTP sends a command of WebDriver, and returns its value.
func overHTTP(address string, parameters object) (json.RawMessage, error) {
	client := http.Client{Timeout: 2 * Patience}
	send := client.Get
	if parameters != nil {
		body, err := json.Marshal(parameters)
		if err != nil {
			return nil, err
		}
		send = func(address string) (*http.Response, error) {
			return client.Post(address, "application/json", bytes.NewReader(body))
		}
	}
	response, err := send(address)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err = json.NewDecoder(response.Body).Decode(&answer); err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", address, answer.Value)
	}
	return answer.Value, err
}
