package record

import (
	"os"
	"reflect"
	"testing"

	"github.com/accrete-game/accrete/game"
)

const someObstacles = `"obstacles": [{"x": 50, "y": 60, "r": 3, "restitution": 0.8},
	{"points": [[0, 50], [30, 40], [40, 42]], "r": 1, "friction": 0}, {"points": [[100, 30], [70, 20]]}]`

func TestRecordOfASceneWithObstaclesReplaysAndResumes(t *testing.T) {
	for _, scene := range []string{
		`{"mode": "grand", "seed": 5, "bodies": [], ` + someObstacles + `}`,
		`{"attractor": {"x": 50, "y": 60}, "bodies": [{"x": 20, "y": 90, "r": 4}, {"x": 90, "y": 9, "tier": 1}], ` + someObstacles + `}`,
	} {
		s := wait(play(begin(t, scene), 20), 30)
		replay := checked(t, s.Record())
		wantCode(t, "the verdict", replay.Verdict().Err, "")
		resumed := Resume(s.Record(), s.Checkpoint(nil)).Run(1)
		if resumed == nil {
			t.Fatal("the checkpoint was not used")
		}
		for _, other := range []*Session{replay.End(), resumed} {
			wantSame(t, wait(other, 60).Game(), wait(s.Clone(), 60).Game())
		}
		if got, want := parse(t, s.Record().Text()).FromBoard().Game().Mode().Arena, s.Game().Mode().Arena; !reflect.DeepEqual(got, want) {
			t.Errorf("its stored board is in %+v, want %+v", got, want)
		}
	}
}

// Release 0.1.0 made this record, of a ball on the rebound beside a piece.
func TestPlainSceneOfTheFirstRulesOpensFromItsBoard(t *testing.T) {
	text, err := os.ReadFile("testdata/stored/v1/plain.txt")
	if err != nil {
		t.Fatal(err)
	}
	replay := checked(t, parse(t, string(text)))
	wantCode(t, "the verdict", replay.Verdict().Err, game.OtherRules)
	g := replay.End().Game()
	if ball := g.Bodies()[0]; len(g.Bodies()) != 2 || g.Steps() != 70 || g.Mode().Width != 60 || max(ball.Y-44.309814, 44.309814-ball.Y) > 0.005 {
		t.Errorf("it opens at step %d with %+v", g.Steps(), g.Bodies())
	}
}
