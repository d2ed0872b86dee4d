//go:build wide

package build

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAShrunkModuleStillCollectsRecoversAndNamesItsCrash(t *testing.T) {
	file := filepath.Join(t.TempDir(), "exercise.wasm")
	if _, err := goCommand(t.Context(), ".", moduleEnv, "build", "-trimpath", "-o", file, "./testdata/exercise"); err != nil {
		t.Fatal(err)
	}
	wasm, err := os.ReadFile(file)
	if err == nil {
		wasm, err = shrink(wasm)
	}
	if err == nil {
		err = os.WriteFile(file, wasm, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	goroot, err := goCommand(t.Context(), ".", moduleEnv, "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	out, err := exec.Command("node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), file).CombinedOutput()
	for _, want := range []string{"500500 true", "panic: on purpose", "main.crash()\n\t?:0"} {
		if !strings.Contains(string(out), want) {
			t.Errorf("the output lacks %q (%v):\n%s", want, err, out)
		}
	}
}
