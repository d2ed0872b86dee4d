//go:build unix

package chrome

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Each stand-in for a browser says something and ends, so the error of Start tells which one ran.
func TestGooglesChromeComesFirstAndAMissingSandboxIsExplained(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	t.Setenv(Variable, "")
	for _, browser := range []struct{ name, says, want string }{
		{"chromium", "FATAL: No usable sandbox!", "no usable sandbox on this machine"},
		{"google-chrome", "Chrome was here", "google-chrome did not start"},
	} {
		if err := os.WriteFile(filepath.Join(dir, browser.name), []byte("#!/bin/sh\necho '"+browser.says+"' >&2\nexit 1\n"), 0o755); err != nil {
			t.Fatal(err)
		}
		if _, _, err := Start(t.Context(), time.Minute); err == nil || !strings.Contains(err.Error(), browser.want) {
			t.Errorf("with %s: got %v, want %q", browser.name, err, browser.want)
		}
	}
}
