package record

import (
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/game/scenetest"
)

// play makes that many drops at random, with some swaps, unless the game ends.
// It goes on in the same way from the same game.
func play(s *Session, drops int) *Session {
	for g := s.Game(); drops > 0 && !g.Over(); drops-- {
		random := rand.New(rand.NewPCG(uint64(g.Steps()), uint64(g.Seed())))
		if random.IntN(4) == 0 {
			s.Swap()
		}
		s.Drop(random.Float32() * g.Mode().Width)
		wait(s, g.Mode().Cooldown*(2+random.IntN(3))/2)
	}
	return s
}

// duelOf is a match in which each seat has made that many drops.
func duelOf(m *game.Mode, drops int) *Session {
	s := VersusOrigin(m, 1, game.Local, game.Hard).Begin()
	for range drops {
		s.Do(game.Action{Seat: 1, Kind: game.Drop, X: 30})
		play(s, 1)
	}
	return s
}

func wait(s *Session, steps int) *Session {
	for range steps {
		s.Step()
	}
	return s
}

// tenMinutes is a Grand game of that length by the bot, at a person's pace.
var tenMinutes = sync.OnceValue(func() *Session {
	const steps = 10 * 60 * 60
	var search bot.Search
	for seed := range uint32(10) {
		s := NewSession(game.Grand, seed)
		for g := s.Game(); g.Steps() < steps && !g.Over(); wait(s, 2*60) {
			move := search.Choose(g, bot.Demo)
			if move.Swap {
				s.Swap()
			}
			s.Drop(move.X)
		}
		if s.Game().Steps() >= steps {
			return s
		}
	}
	panic("the bot never lasted ten minutes")
})

func begin(t testing.TB, scene string) *Session { return SceneOrigin(scenetest.Read(t, scene)).Begin() }

const (
	plainScene = `{"width": 60, "friction": 0.5, "bodies": [{"x": 30.1, "y": 80, "vx": 3, "r": 3.6}, {"x": 31, "y": 6, "tier": 1}]}`
	modeScene  = `{"mode": "grand", "seed": 5, "sleep": false, "bodies": [{"x": 30, "y": 30, "tier": 9}, {"x": 80, "y": 9, "r": 2}]}`
)

func parse(t testing.TB, text string) *Record {
	t.Helper()
	r, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func checked(t testing.TB, r *Record) *Replay {
	t.Helper()
	p := NewReplay(parse(t, r.Text()))
	for reached := 0; !p.Check(100); reached = p.Len() {
		if p.Len() <= reached {
			t.Fatalf("the check is stuck at step %d", reached)
		}
	}
	return p
}

func wantSame(t *testing.T, got, want *game.Game) {
	t.Helper()
	if a, b := got.AppendState(nil), want.AppendState(nil); string(a) != string(b) {
		t.Fatalf("the game is\n%.300s\nwant\n%.300s", a, b)
	}
}

func wantCode(t *testing.T, what string, err error, code string) {
	t.Helper()
	if game.Code(err) != code || code == "" && err != nil {
		t.Errorf("%s: got %q (%v), want %q", what, game.Code(err), err, code)
	}
}

// wantSnapshot checks that got has the board, score and coming pieces of want,
// as nearly as a record keeps them, and is assisted and not verified.
func wantSnapshot(t *testing.T, got, want *game.Game) {
	t.Helper()
	tally := want.Tally()
	tally.Assisted = true
	if got.Tally() != tally || got.Verified() || got.Danger() != want.Danger() || len(got.Pieces()) != len(want.Pieces()) {
		t.Fatalf("got %+v and %d pieces, want %+v and %d", got.Tally(), len(got.Pieces()), want.Tally(), len(want.Pieces()))
	}
	for i, b := range want.Bodies() {
		a := got.Bodies()[i]
		if a.R != b.R || max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) > 0.005 || max(a.VY-b.VY, b.VY-a.VY) > 0.5 {
			t.Errorf("body %d is %+v, want %+v", i, a, b)
		}
	}
}
