//go:build wide

package samebits

import (
	"regexp"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestSameBitsInWebKit(t *testing.T)  { requireGolden(t, harness.WebKit) }
func TestSameBitsInFirefox(t *testing.T) { requireGolden(t, harness.Firefox) }

// fusedInstruction matches a multiply-add in the compiler's listing, on amd64 or arm64.
var fusedInstruction = regexp.MustCompile(`(?m)^.*\tV?FN?M(ADD|SUB).*$`)

func TestSameBitsOnEachProcessor(t *testing.T) {
	for name, target := range map[string]struct{ env, emulator string }{
		"amd64":           {"GOARCH=amd64 GOAMD64=v1", ""},
		"amd64 v3":        {"GOARCH=amd64 GOAMD64=v3", ""},
		"amd64 with SIMD": {"GOARCH=amd64 GOAMD64=v3 GOTOOLCHAIN=go1.27.3 GOEXPERIMENT=simd", ""},
		"arm64":           {"GOARCH=arm64", "qemu-aarch64"},
	} {
		t.Run(name, func(t *testing.T) {
			env := strings.Fields(target.env + " CGO_ENABLED=0")
			harness.Exec(t, harness.Root(), env, "go", "test", "-count=1", "-exec="+target.emulator, "./e2e/golden")

			// A path that no golden run takes could still round differently.
			listing := harness.Exec(t, harness.Root(), env, "go", "build", "-gcflags=-S", "./physics", "./game", "./game/record", "./game/bot",
				"./game/bot/internal/sketch", "./game/bot/internal/judge")
			if !strings.Contains(listing, "physics.(*World).Step") {
				t.Fatal("the compiler gave no listing")
			}
			for _, line := range fusedInstruction.FindAllString(listing, -1) {
				t.Errorf("wrap this product in a conversion: %s", line)
			}
		})
	}
}
