package record

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
)

// list joins n items of JSON, each formatted from its place on a grid.
func list(n, columns int, format string, spacing float64) string {
	var items []string
	for i := range n {
		items = append(items, fmt.Sprintf(format, 1+spacing*float64(i%columns), 1+spacing*float64(i/columns)))
	}
	return "[" + strings.Join(items, ",") + "]"
}

// Each claims twelve hours, and would take minutes or gigabytes.
func TestAStrangersBoardIsGivenUpWithinItsBounds(t *testing.T) {
	const (
		elastic  = `"gravity": 0, "restitution": 1, "friction": 0, `
		speck    = `{"x": %v, "y": %v, "r": 0.25}`
		bullet   = `{"x": %v, "y": %v, "r": 0.25, "vx": 7000, "vy": 6000}`
		maxBytes = 200 << 20
	)
	for name, scene := range map[string]string{
		"a very fast ball": `{` + elastic + `"width": 2, "height": 2, "bodies": ` + list(1, 1, bullet, 0) + `}`,
		"a gas":            `{` + elastic + `"bodies": ` + list(MaxBodies, 80, bullet, 1) + `}`,
		"a collapse": `{"gravity": 10000, "width": 1000, "height": 1000, "attractor": {"x": 500, "y": 500}, "bodies": ` +
			list(MaxBodies, 80, speck, 12) + `}`,
		"a storm among pegs": `{` + elastic + `"obstacles": ` + list(9000, 98, `{"x": %v, "y": %v, "r": 0.1}`, 1) +
			`, "bodies": ` + list(2000, 50, bullet, 1.5) + `}`,
	} {
		r := begin(t, scene).Record()
		r.Tally.Steps = MaxSteps
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		p := NewReplay(parse(t, r.Text()))
		for done := false; !done; {
			effort := p.session.Effort()
			if done = p.Check(8); p.session.Effort()-effort > 2*MaxStepEffort {
				t.Fatalf("%s: one slice took an effort of %d", name, p.session.Effort()-effort)
			}
		}
		runtime.ReadMemStats(&after)
		wantCode(t, name, p.Verdict().Err, game.TooLarge)
		if effort, bytes := p.session.Effort(), after.TotalAlloc-before.TotalAlloc; effort > MaxEffort+MaxStepEffort || bytes > maxBytes {
			t.Errorf("%s took an effort of %d and %d bytes", name, effort, bytes)
		}
	}
}

func TestNoRealGameComesNearTheBounds(t *testing.T) {
	for _, s := range []*Session{
		play(NewSession(game.Grand, 1), 500), play(NewSession(game.Avalanche.Earlier, 1), 150), play(begin(t, modeScene), 500),
	} {
		p := NewReplay(s.Record())
		p.budget = 0 // the drops alone pay for it
		p.Check(MaxSteps)
		g := s.Game()
		if earned := EffortPerPiece * g.Mode().Row * g.Drops(); p.Verdict().Err != nil || s.Effort() > earned/4 {
			t.Errorf("%s took %d of the %d that its drops allow: %v", g.Mode().Name, s.Effort(), earned, p.Verdict().Err)
		}
	}
	pile := wait(begin(t, `{"width": 600, "height": 300, "bodies": `+list(MaxBodies, 118, `{"x": %v, "y": %v, "r": 2}`, 5)+`}`), 60)
	wantCode(t, "a pile of the most bodies", Verify(pile.Record()).Err, "")
}

func TestAnOrdinaryRecordPaysNothingForItsRest(t *testing.T) {
	s := play(NewSession(game.Grand, 1), 5)
	for s.Steps() < MaxSteps {
		s.Run(MaxSteps - s.Steps())
	}
	if p := NewReplay(s.Record()); !p.Check(1000) || p.Verdict().Err != nil {
		t.Errorf("twelve hours at rest took over a thousand steps: %v", p.Verdict().Err)
	}
}

func TestASaveThatNeverRestsGoesOnFromItsBoard(t *testing.T) {
	r := begin(t, `{"mode": "classic", "sleep": false, "bodies": [{"x": 5, "y": 5, "r": 5}]}`).Record()
	r.Tally.Steps = 2_000_000_000
	if s := resume(t, r, nil); s == nil || s.Game().Verified() || s.Steps() != r.Tally.Steps {
		t.Error("it was replayed without end, or does not open")
	}
}
