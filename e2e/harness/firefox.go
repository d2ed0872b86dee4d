//go:build unix

package harness

import (
	"bytes"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// firefoxPreferences give a new profile WebGL2 in software, and keep it off the network.
const firefoxPreferences = `
user_pref("webgl.force-enabled", true);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("browser.preonboarding.enabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.dns.disabled", true);
`

// Firefox opens the host page in Firefox, and returns the body that the page posts to /result.
// Of the options, only those of the page and its server apply. Firefox runs under Xvfb because it
// has no WebGL2 when headless.
func Firefox(tb testing.TB, o Options) []byte {
	tb.Helper()
	results := make(chan []byte, 1)
	inner := o.Wrap
	o.Wrap = func(next http.Handler) http.Handler {
		if inner != nil {
			next = inner(next)
		}
		mux := http.NewServeMux()
		mux.Handle("/", next)
		mux.HandleFunc("POST /result", func(_ http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body) // a body cut short fails the caller's comparison
			select {
			case results <- body:
			default:
			}
		})
		return mux
	}
	address := Serve(tb, o) + o.Path

	home, err := os.MkdirTemp("", "accrete-firefox-")
	check(tb, err)
	defer os.RemoveAll(home)
	check(tb, os.WriteFile(filepath.Join(home, "user.js"), []byte(firefoxPreferences), 0o644))
	cmd := exec.Command("xvfb-run", "--auto-servernum", "firefox-esr", "--no-remote", "--profile", home, address)
	cmd.Env = append(cmd.Environ(), "HOME="+home, "TMPDIR="+home, "LIBGL_ALWAYS_SOFTWARE=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that the display ends with the browser
	cmd.WaitDelay = 5 * time.Second
	var output bytes.Buffer
	cmd.Stdout, cmd.Stderr = &output, &output
	check(tb, cmd.Start())
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()

	var result []byte
	select {
	case err := <-ended:
		tb.Fatalf("Firefox ended before the page posted a result: %v\n%s", err, &output)
	case result = <-results:
	case <-time.After(2 * Patience):
	}
	check(tb, syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM))
	if err := <-ended; result == nil {
		tb.Fatalf("the page posted no result from Firefox (%v)\n%s", err, &output)
	}
	return result
}
