//go:build bench

package bench

import (
	"fmt"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// menusTiming is the median time of an action with the layout that it causes. What follows it puts things back.
const menusTiming = `
const press = (action) => $("[data-action=" + action + "]").click();
const times = [];
for (let i = 0; i < 9; i++) {
	const start = performance.now();
	%s;
	$("[part=game]").offsetHeight;
	times.push(performance.now() - start);
	%s;
	await new Promise(requestAnimationFrame);
}
return times.sort((a, b) => a - b)[4];`

func TestMenus(t *testing.T) {
	p := harness.Open(t, harness.Options{
		Attrs: `mode="grand" seed="3"`, Width: 360, Height: 640, NoSpy: true,
		Media: map[string]string{"prefers-reduced-motion": "reduce"},
	})
	p.Run(`game.pause(); for (let i = 0; i < 80; i++) { game.drop(10 + (i * 37) % 80); game.step(40); }
		game.step(300); game.resume()`)
	fmt.Print("\n| on a Grand board after 80 drops | ms |\n|---|---|\n")
	for _, row := range []struct{ name, action, after string }{
		{"open the menu", `press("menu")`, `press("resume")`},
		{"open the menu and the settings", `press("menu"); press("settings")`, `game.resume()`},
		{"open the menu and share, with its link and picture", `press("menu"); press("share")`, `game.resume()`},
		{"change the language", `game.lang = i % 2 ? "en" : "es"`, ``},
		{"change the theme", `game.setAttribute("theme", i % 2 ? "light" : "dark")`, ``},
	} {
		fmt.Printf("| %s | %.1f |\n", row.name, harness.Eval[float64](p, fmt.Sprintf(menusTiming, row.action, row.after)))
	}
}
