package play

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
)

// expectVerified has the command replay the page's game.
func expectVerified(t *testing.T, p *harness.Page) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "record.txt")
	if err := os.WriteFile(file, []byte(harness.Eval[string](p, `game.record()`)), 0o644); err != nil {
		t.Fatal(err)
	}
	var verdict struct {
		Valid, Assisted bool
		Score           int
		Hash            string
	}
	out := harness.Exec(t, ".", nil, harness.Command(t), "verify", "--json", file)
	if err := json.Unmarshal([]byte(out), &verdict); err != nil {
		t.Fatalf("%v in %s", err, out)
	}
	if s := p.State(); !verdict.Valid || verdict.Assisted || verdict.Score != s.Score || verdict.Hash != s.Hash {
		t.Errorf("the page has score %d and hash %s, but the command says %s", s.Score, s.Hash, out)
	}
}

func TestEveryModeIsPlayedToItsEndWithRealInput(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"classic", "grand", "daily"} {
		t.Run(mode, func(t *testing.T) {
			p := harness.OpenHeld(t, harness.Options{Attrs: `mode="` + mode + `" seed="3"`})
			box := p.Rect(`$("canvas")`)
			moves := 0
			for over := false; !over; moves++ {
				if moves%5 < 2 {
					p.Click(box.X+box.Width*float64(5+moves*37%90)/100, box.Y+box.Height/2)
				} else {
					p.Key([]string{kb.ArrowLeft + " ", "c" + kb.Enter, kb.ArrowDown}[moves%3])
				}
				over = harness.Eval[bool](p, `display.run(6, 10); return heard.over.length > 0`)
			}
			points := harness.Eval[int](p, `heard.merge.reduce((sum, merge) => sum + merge.points, 0)`)
			if s := p.State(); !s.Over || s.Score == 0 || s.Score != points {
				t.Errorf("after %d moves, over is %v and the score %d; the merges gave %d", moves, s.Over, s.Score, points)
			}
			expectVerified(t, p)

			end := p.State().Hash
			p.Click(box.X+2, box.Y+box.Height-2)
			if p.State().Hash != end {
				t.Error("a stray click took the result away")
			}
		})
	}
}

func TestAvalancheIsPouredToItsEnd(t *testing.T) {
	t.Parallel()
	p := harness.OpenHeld(t, harness.Options{Attrs: `mode="avalanche" seed="3"`})
	x, y := p.BoardPoint(0.5)
	p.Do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft))
	p.Run(`display.run(150, 30)`)
	p.Do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft))
	poured := len(p.Drops())
	p.Until(`display.run(500, 10); return heard.over.length > 0`)
	if s := p.State(); poured < 20 || len(p.Drops()) != poured || s.Step != 90*60 || s.Score == 0 {
		t.Errorf("%d drops were poured, and the game ended at step %d with %d points", poured, s.Step, s.Score)
	}
	expectVerified(t, p)
}

func TestAnyRefreshRateGivesTheSameSpeedAndResult(t *testing.T) {
	t.Parallel()
	p := harness.OpenHeld(t, harness.Options{})
	hashes := map[string]bool{}
	for _, hz := range []int{30, 60, 144, 165} {
		p.Run(fmt.Sprintf(`await game.restart({seed: 7}); game.drop(31); display.run(%d, %d)`, hz/3+1, hz))
		if step := p.State().Step; step != 20 && step != 21 {
			t.Errorf("a third of a second at %d Hz ran %d steps", hz, step)
		}
		p.Run(fmt.Sprintf(`display.run(Infinity, %d)`, hz))
		hashes[p.State().Hash] = true
	}
	if len(hashes) != 1 {
		t.Errorf("four refresh rates gave %d different boards", len(hashes))
	}
}
