//go:build bench

package bench

import (
	"fmt"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

func TestMenus(t *testing.T) {
	p := harness.Open(t, harness.Options{
		Attrs: `mode="grand" seed="3"`, Width: 360, Height: 640, NoSpy: true,
		Media: map[string]string{"prefers-reduced-motion": "reduce"},
	})
	p.Run(`game.pause(); for (let i = 0; i < 80; i++) { game.drop(10 + (i * 37) % 80); game.step(40); }`)
	p.Run(`game.step(300); game.resume()`)
	fmt.Print("\n| on a Grand board after 80 drops | ms |\n|---|---|\n")
	for _, row := range []struct{ name, action, after string }{
		{"open the menu", `press("menu")`, `press("resume")`},
		{"open the menu and the settings", `press("menu"); press("settings")`, `game.resume()`},
		{"open the menu and share, with its link and picture", `press("menu"); press("share")`, `game.resume()`},
		{"change the language", `game.lang = i % 2 ? "en" : "es"`, ``},
		{"change the theme", `game.setAttribute("theme", i % 2 ? "light" : "dark")`, ``},
	} {
		fmt.Printf("| %s | %.1f |\n", row.name, harness.Eval[float64](p, fmt.Sprintf(`medianTime((i) => { %s }, () => { %s })`, row.action, row.after)))
	}
}
