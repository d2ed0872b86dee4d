package harness

import (
	"bytes"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// newHome makes a folder that goes when the test ends.
func newHome(t T) string {
	t.Helper()
	home, err := os.MkdirTemp("", "accrete-browser-")
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	return home
}

// startOnDisplay runs a program under Xvfb, with WebGL in software, until the test ends. It returns
// once answers, which it calls again and again, gives no error.
func startOnDisplay(t T, home string, answers func() error, command ...string) {
	t.Helper()
	cmd := exec.Command("xvfb-run", append([]string{"--auto-servernum", "--server-args=-screen 0 1024x1024x24"}, command...)...)
	cmd.Env = append(cmd.Environ(), "HOME="+home, "TMPDIR="+home, "LIBGL_ALWAYS_SOFTWARE=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that the display ends with the browser
	cmd.WaitDelay = 5 * time.Second
	var output bytes.Buffer
	cmd.Stdout, cmd.Stderr = &output, &output
	check(t, cmd.Start())
	ended := make(chan struct{})
	go func() {
		_ = cmd.Wait() // it reports the signal
		close(ended)
	}()
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) // fails if all has ended already
		if <-ended; t.Failed() {
			t.Logf("%s printed:\n%s", command[0], &output)
		}
	})
	for limit := time.After(Patience); ; {
		err := answers()
		if err == nil {
			return
		}
		select {
		case <-ended:
			t.Fatalf("%s ended as it started; .ci/run lists the packages that it needs", command[0])
		case <-limit:
			t.Fatalf("%s does not answer: %v", command[0], err)
		case <-time.After(100 * time.Millisecond):
		}
	}
}
