package harness

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

var sharedCommand = sync.OnceValues(func() (string, error) {
	dir, err := os.MkdirTemp("", "accrete-command-")
	if err != nil {
		return "", err
	}
	onExit(func() { _ = os.RemoveAll(dir) })
	program := filepath.Join(dir, "accrete")
	cmd := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, "./cmd/accrete")
	cmd.Dir = Root()
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the command: %w\n%s", err, out)
	}
	return program, nil
})

// Command returns the path of the accrete command, built from the checkout.
func Command(t T) string {
	t.Helper()
	program, err := sharedCommand()
	check(t, err)
	return program
}

// Exec runs a program in dir, with settings added to its environment, and returns all that it
// printed. It fails the test unless the program succeeds.
func Exec(tb testing.TB, dir string, env []string, program string, args ...string) string {
	tb.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		tb.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

var installing sync.Mutex

// NodeModules installs the npm packages of a folder of the checkout, unless they are up to date,
// and returns the path of its node_modules.
func NodeModules(tb testing.TB, dir string) string {
	tb.Helper()
	installing.Lock()
	defer installing.Unlock()
	Exec(tb, Root(), nil, "make", dir+"/node_modules")
	return filepath.Join(Root(), dir, "node_modules")
}

// Result is how a run of the command ended.
type Result struct {
	Status         int
	Stdout, Stderr string
}

// Accrete runs the command, with settings added to its environment. Any exit status is a result.
func Accrete(tb testing.TB, env []string, stdin string, args ...string) Result {
	tb.Helper()
	cmd := exec.CommandContext(tb.Context(), Command(tb), args...)
	cmd.Env = append(cmd.Environ(), env...)
	var stdout, stderr strings.Builder
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		tb.Fatal(err)
	}
	return Result{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// Start runs a server in dir until the test ends, and returns its standard output.
func Start(tb testing.TB, dir string, env []string, program string, args ...string) *bufio.Scanner {
	tb.Helper()
	cmd := exec.CommandContext(tb.Context(), program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 10 * time.Second
	cmd.Stderr = tb.Output()
	stdout, err := cmd.StdoutPipe()
	check(tb, err)
	check(tb, cmd.Start())
	tb.Cleanup(func() { _ = cmd.Wait() }) // it reports the interrupt
	return bufio.NewScanner(stdout)
}
