//go:build wide

package e2e

import (
	"encoding/json"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/golden"
	"github.com/accrete-game/accrete/e2e/harness"
)

// goldenScript plays the golden runs through the element, and exports their hashes.
const goldenScript = `
await customElements.whenDefined("accrete-game");
const game = document.querySelector("accrete-game");
await game.ready;
game.pause();
export const hashes = {};
for (const { name, scene, mode, seed, drops, steps } of await (await fetch("/runs.json")).json()) {
	await (scene ? game.load(scene) : game.restart({ mode, seed }));
	for (const x of drops ?? []) {
		game.drop(x);
		game.step(steps);
	}
	game.step(steps);
	hashes[name] = game.state().hash;
}`

func goldenFiles(t *testing.T) map[string]string {
	runs, err := json.Marshal(golden.Runs())
	if err != nil {
		t.Fatal(err)
	}
	return map[string]string{"/golden.js": goldenScript, "/runs.json": string(runs)}
}

func requireGolden(t *testing.T, got map[string]string) {
	t.Helper()
	if want, err := golden.Hashes(); err != nil || len(got) == 0 || !maps.Equal(got, want) {
		t.Errorf("got %v\nwant %v (%v)", got, want, err)
	}
}

func TestSameBitsInChromium(t *testing.T) {
	p := harness.Open(t, harness.Options{Files: goldenFiles(t)})
	requireGolden(t, harness.Eval[map[string]string](p, `(await import("/golden.js")).hashes`))
}

func TestSameBitsInFirefox(t *testing.T) {
	posted := harness.Firefox(t, harness.Options{Files: goldenFiles(t), Body: `<accrete-game></accrete-game><script type="module">
		const result = await import("/golden.js").then((module) => module.hashes, (error) => ({ error: String(error) }));
		fetch("/result", { method: "POST", body: JSON.stringify(result) });
	</script>`})
	var got map[string]string
	if err := json.Unmarshal(posted, &got); err != nil {
		t.Fatal(err)
	}
	requireGolden(t, got)
}

// fusedInstruction matches a multiply-add in the compiler's listing, on amd64 or arm64.
var fusedInstruction = regexp.MustCompile(`(?m)^.*\tV?FN?M(ADD|SUB).*$`)

func TestSameBitsOnEachProcessor(t *testing.T) {
	for name, target := range map[string]struct{ env, emulator string }{
		"amd64":    {"GOARCH=amd64 GOAMD64=v1", ""},
		"amd64 v3": {"GOARCH=amd64 GOAMD64=v3", ""},
		"arm64":    {"GOARCH=arm64", "qemu-aarch64"},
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
