package harness

import (
	"cmp"
	"context"
	"os/exec"
	"syscall"

	"github.com/chromedp/chromedp"

	"github.com/accrete-game/accrete/internal/chrome"
)

// OpenInProfile starts a Chromium of its own on a profile folder, and shows a page of a server from
// [Serve]. Calling kill ends every process of that browser at once, with no chance to save.
func OpenInProfile(t T, folder, origin string, o Options) (p *Page, kill func()) {
	t.Helper()
	var process *exec.Cmd
	browser, stop, err := chrome.Start(context.Background(), Patience, chromedp.UserDataDir(folder),
		chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) {
			cmd.SysProcAttr, process = &syscall.SysProcAttr{Setpgid: true}, cmd
		}))
	check(t, err)
	t.Cleanup(stop)
	p = (&Page{URL: origin, t: t, options: o, browser: browser}).NewTab(cmp.Or(o.Path, "/"))
	return p, func() {
		check(t, syscall.Kill(-process.Process.Pid, syscall.SIGKILL))
		stop()
	}
}
