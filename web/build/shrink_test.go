package build

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/accrete-game/accrete/internal/chrome"
)

// exercise builds testdata/exercise with the module's own flags.
func exercise(t *testing.T, debug string) []byte {
	t.Helper()
	t.Setenv(debugVariable, debug)
	wasm, err := compileWasm(t.Context(), filepath.Join("..", ".."), "./web/build/testdata/exercise")
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

// runModule runs a module in the browser, and gives all that it printed.
const runModule = `(async () => {
	%s
	const lines = [];
	console.log = (line) => lines.push(line);
	const go = new Go();
	const bytes = Uint8Array.from(atob(%q), (c) => c.charCodeAt(0));
	await go.run((await WebAssembly.instantiate(bytes, go.importObject)).instance);
	return lines.join("\n");
})()`

func TestModuleCollectsRecoversAndNamesItsCrash(t *testing.T) {
	runtime, err := runtimeScript(t.Context(), ".")
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ debug, place string }{
		"as shipped":    {"", "main.crash()\n\t?:0"},
		"for debugging": {"1", "exercise/main.go:27"},
	} {
		t.Run(name, func(t *testing.T) {
			wasm := base64.StdEncoding.EncodeToString(exercise(t, c.debug))
			browser, stop, err := chrome.Start(t.Context(), time.Minute)
			if err != nil {
				t.Fatal(err)
			}
			defer stop()
			out, err := chrome.Eval[string](browser, fmt.Sprintf(runModule, runtime, wasm))
			for _, want := range []string{"500500 true", "panic: on purpose", c.place} {
				if !strings.Contains(out, want) {
					t.Errorf("the output lacks %q (%v):\n%s", want, err, out)
				}
			}
		})
	}
}

func TestShrinkRefusesAnotherToolchain(t *testing.T) {
	other := layoutToolchain[:len(layoutToolchain)-1] + "x"
	wasm := bytes.ReplaceAll(exercise(t, "1"), []byte(layoutToolchain), []byte(other))
	if _, err := shrink(wasm); err == nil || !strings.Contains(err.Error(), other) {
		t.Errorf("got %v, want a refusal that names %s", err, other)
	}
}

func TestSegmentsDescribeTheSameMemoryAndSkipOnlyLongGaps(t *testing.T) {
	// 64 and 8192 are the first addresses whose last byte would read as a sign.
	memory := make([]byte, 8194)
	memory[64], memory[100], memory[8192], memory[8193] = 1, 2, 3, 4
	section := segments(memory)
	if got, err := readSegments(section); err != nil || !bytes.Equal(got, memory) {
		t.Errorf("the memory changed (%v)", err)
	}
	want := slices.Concat(
		[]byte{2, 0, opI32Const, 0xc0, 0, opEnd, 37}, memory[64:101],
		[]byte{0, opI32Const, 0x80, 0xc0, 0, opEnd, 2, 3, 4},
	)
	if !bytes.Equal(section, want) {
		t.Errorf("got  %x\nwant %x", section, want)
	}
}
