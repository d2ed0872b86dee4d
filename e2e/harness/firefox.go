package harness

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"time"

	"github.com/accrete-game/accrete/server/servertest"
)

// firefoxPreferences give a new profile WebGL2 in software and a port for its driver, and keep it off
// the network.
const firefoxPreferences = `
user_pref("webgl.force-enabled", true);
user_pref("marionette.port", %s);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.proxy.type", 0);
user_pref("network.dns.disabled", true);
`

// startFirefox starts Firefox and a session of Marionette, its built-in server for WebDriver's
// commands. Debian has no geckodriver, which would only pass them on.
func startFirefox(t T) webDriver {
	t.Helper()
	home, port := newHome(t), servertest.FreePort(t)
	check(t, os.WriteFile(filepath.Join(home, "user.js"), fmt.Appendf(nil, firefoxPreferences, port), 0o644))
	var m marionette
	startOnDisplay(t, home, func() (err error) {
		m.connection, err = net.Dial("tcp", "127.0.0.1:"+port)
		return err
	}, "firefox-esr", "--marionette", "--no-remote", "--profile", home, "--width", "560", "--height", "720")
	t.Cleanup(func() { _ = m.connection.Close() })
	m.reader = bufio.NewReader(m.connection)
	check(t, m.read(new(any))) // its greeting
	_, err := m.send(command{name: "NewSession"}, object{"timeouts": sessionTimeouts})
	check(t, err)
	return m.send
}

// marionette exchanges messages, each a length, a colon and that many bytes of JSON.
type marionette struct {
	connection net.Conn
	reader     *bufio.Reader
}

func (m *marionette) read(message any) error {
	var length int
	if err := m.connection.SetDeadline(time.Now().Add(2 * Patience)); err != nil {
		return err
	}
	if _, err := fmt.Fscanf(m.reader, "%d:", &length); err != nil {
		return err
	}
	text := make([]byte, length)
	if _, err := io.ReadFull(m.reader, text); err != nil {
		return err
	}
	return json.Unmarshal(text, message)
}

func (m *marionette) send(c command, parameters object) (json.RawMessage, error) {
	if parameters == nil {
		parameters = object{}
	}
	text, err := json.Marshal([]any{0, 1, "WebDriver:" + c.name, parameters})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.connection, "%d:%s", len(text), text); err != nil {
		return nil, err
	}
	var (
		failure struct{ Error, Message string }
		result  struct{ Value json.RawMessage }
	)
	if err := m.read(&[]any{new(int), new(int), &failure, &result}); err != nil || failure.Error == "" {
		return result.Value, err
	}
	return nil, fmt.Errorf("%s: %s: %s", c.name, failure.Error, failure.Message)
}
