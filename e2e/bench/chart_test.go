//go:build bench

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// drawChart writes dist/physics.svg, the chart in the docs: a row for each standing, with a bar
// for speed and one for overlap.
func drawChart(t *testing.T, standings []*standing) {
	const (
		rowHeight, sceneGap = 18, 12
		speedX, overlapX    = 160, 480
		barRoom             = 240.0
	)
	var fastest float64
	for _, s := range standings {
		fastest = max(fastest, middle(s.ratio))
	}
	var svg strings.Builder
	text := func(x float64, y int, weight, words string) {
		fmt.Fprintf(&svg, `<text x="%.0f" y="%d" font-weight="%s">%s</text>`+"\n", x, y, weight, words)
	}
	text(speedX, 26, "bold", "Speed against Box2D v3 (more is better)")
	text(overlapX, 26, "bold", "Deepest overlap (less is better)")
	y := 40
	for i, s := range standings {
		if y += rowHeight; i == 0 || s.scene != standings[i-1].scene {
			y += min(i, 1) * sceneGap
			text(16, y, "bold", s.scene)
		}
		colour, weight := "#b4b0c8", "normal"
		if s.engine == ours {
			colour, weight = "#e8702a", "bold"
		}
		bar := func(x, share float64, label string) {
			length := max(1, barRoom*min(share, 1))
			fmt.Fprintf(&svg, `<rect x="%.0f" y="%d" width="%.1f" height="13" rx="2" fill="%s"/>`+"\n", x, y-11, length, colour)
			text(x+length+6, y, weight, label)
		}
		text(86, y, weight, s.engine)
		bar(speedX, middle(s.ratio)/fastest, fmt.Sprintf("%.2f×", middle(s.ratio)))
		bar(overlapX, middle(s.overlap)/100, fmt.Sprintf("%.1f%%", middle(s.overlap)))
	}
	chart := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 790 %d" font-family="sans-serif" font-size="12" fill="#26213f">`+"\n"+
		`<title>Speed and overlap of each engine on each scene</title><rect width="100%%" height="100%%" rx="8" fill="#fff"/>`+"\n%s</svg>\n", y+18, &svg)
	dir := filepath.Join(harness.Root(), "dist")
	if err := os.MkdirAll(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "physics.svg"), []byte(chart), 0o644); err != nil {
		t.Fatal(err)
	}
}
