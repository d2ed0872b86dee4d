package view

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
)

type object = map[string]any

const stepSeconds = 1.0 / 60

// stage is a game with a view that follows it.
type stage struct {
	*game.Game
	view   *View
	moment Moment
}

func newStage(g *game.Game) *stage {
	s := &stage{g, New(), Moment{Alpha: 1, Seconds: stepSeconds, Aim: 50}}
	s.view.Resize(400, 400)
	s.view.Reset(g)
	return s
}

func sceneStage(tb testing.TB, scene object, bodies ...any) *stage {
	tb.Helper()
	scene["bodies"] = append([]any{}, bodies...)
	read, err := game.ReadScene(scene)
	if err != nil {
		tb.Fatal(err)
	}
	return newStage(read.Start())
}

func piece(tier, x, y float64) object { return object{"tier": tier, "x": x, "y": y} }

func (s *stage) frame() *Frame { return s.view.Frame(s.Game, s.moment) }

func (s *stage) step() *Frame {
	s.Step()
	s.view.Observe(s.Game)
	return s.frame()
}

// rest plays until nothing asks for a frame.
func (s *stage) rest(t *testing.T) *Frame {
	t.Helper()
	for range 1200 {
		if f := s.step(); s.Idle() && !s.view.Animating() {
			return f
		}
	}
	t.Fatal("still asking for frames after 20 s")
	return nil
}

func TestPointerMapsOntoTheBox(t *testing.T) {
	s := newStage(game.New(game.Grand, 1))
	for _, c := range [][4]float32{{0, 0, 0, 150}, {1, 1, 100, 0}, {.25, .5, 25, 75}, {-.1, 0, -10, 150}} {
		x, y := s.view.ToWorld(c[0], c[1])
		if math.Hypot(float64(x-c[2]), float64(y-c[3])) > 1e-3 {
			t.Errorf("ToWorld(%v, %v) = %v, %v; want %v, %v", c[0], c[1], x, y, c[2], c[3])
		}
	}
}

func TestFrameLiesBetweenTheLastTwoSteps(t *testing.T) {
	s := sceneStage(t, object{"gravity": 0.0}, object{"x": 20.0, "y": 50.0, "vx": 60.0, "r": 3.0})
	s.moment.Alpha = .25
	if got := s.step().Bodies[0].X; math.Abs(float64(got)-20.25) > 1e-3 {
		t.Errorf("a quarter through a step of one unit, x = %v, want 20.25", got)
	}
}

func TestEveryFrameOfAGameIsTrueToItsState(t *testing.T) {
	s := newStage(game.New(game.Classic, 3))
	s.moment.Hand = true
	for i := 0; !s.Over() && i < 4000; i++ {
		s.Drop(float32(i * 37 % 100))
		s.frame() // a piece dropped since the last step
		before := map[uint32]Piece{}
		for k, p := range s.Pieces() {
			before[p.ID] = s.view.frame.Bodies[k]
		}
		s.moment.Alpha = float32(i%7) / 7
		for k, p := range s.step().Bodies {
			if p.X < p.R || p.Y < p.R || p.X > 100-p.R || p.Y > 100-p.R {
				t.Fatalf("step %d: %+v is outside the box", i, p)
			}
			now := s.Bodies()[k]
			if was, ok := before[s.Pieces()[k].ID]; ok && (p.X < min(was.X, now.X) || p.X > max(was.X, now.X)) {
				t.Fatalf("step %d: x = %v is not between %v and %v", i, p.X, was.X, now.X)
			}
		}
		s.moment.Alpha = 1
		drawn := s.frame().Bodies
		if len(drawn) != len(s.Bodies()) {
			t.Fatalf("step %d: %d instances for %d bodies", i, len(drawn), len(s.Bodies()))
		}
		for k, b := range s.Bodies() {
			if p := drawn[k]; p.X != b.X || p.Y != b.Y || p.R != b.R || p.Strip != float32(s.Pieces()[k].Tier) {
				t.Fatalf("step %d: drew %+v for %+v", i, p, b)
			}
		}
	}
	if s.Score() == 0 {
		t.Error("nothing merged, so the game showed too little")
	}
}

func TestRestingBodyKeepsItsBitsBetweenSteps(t *testing.T) {
	s := sceneStage(t, object{"sleep": false}, object{"x": 33.3, "y": 20.0, "r": 4.7})
	for range 120 {
		s.step()
	}
	for i := range 100 {
		s.moment.Alpha = float32(i) / 100
		if p := s.step().Bodies[0]; p.X != 33.3 || p.Y != 4.7 {
			t.Fatalf("at %v the body is at %v, %v", s.moment.Alpha, p.X, p.Y)
		}
	}
}

func TestResumingDoesNotStepBack(t *testing.T) {
	s := newStage(game.New(game.Classic, 1))
	paused := s.step().Bodies[0].Y
	s.moment.Alpha = .1
	if y := s.frame().Bodies[0].Y; y != paused {
		t.Errorf("y went from %v to %v with no step", paused, y)
	}
}

func TestNothingAnimatesAtRest(t *testing.T) {
	s := sceneStage(t, object{"mode": "grand"}, piece(9, 25, 25), piece(9, 74, 25))
	s.moment.Hand = true
	f := s.rest(t)
	bodies, loose, marks := slices.Clone(f.Bodies), slices.Clone(f.Loose), slices.Clone(f.Marks.Shapes)
	s.moment.Seconds = .07
	if f = s.frame(); !slices.Equal(bodies, f.Bodies) || !slices.Equal(loose, f.Loose) || !slices.Equal(marks, f.Marks.Shapes) {
		t.Error("a later frame of a resting board differs")
	}
	if p := f.Bodies[0]; p.Flash != 0 || p.Mood != float32(art.Calm) {
		t.Errorf("the sun was left mid-effect: %+v", p)
	}
}

func TestFacesAnswerToTheGame(t *testing.T) {
	tower := []any{piece(10, 29, 29), piece(9, 75, 57), piece(8, 20, 79), piece(7, 82, 99), piece(10, 42, 121)}
	for _, c := range []struct {
		name   string
		scene  object
		bodies []any
		want   art.Mood
		seen   bool
	}{
		{"a hard landing", object{}, []any{piece(2, 50, 80)}, art.Wince, true},
		{"a soft landing", object{}, []any{piece(2, 50, 8)}, art.Wince, false},
		{"a merge", object{}, []any{piece(0, 50, 4), piece(0, 57, 4)}, art.Joy, true},
		{"falling past the line", object{"mode": "classic"}, []any{piece(2, 50, 90)}, art.Worry, false},
		{"a pile at the line", object{"mode": "grand"}, tower, art.Worry, true},
		{"losing", object{"mode": "grand"}, append(tower[:4:4], piece(6, 55, 100), piece(9, 30, 124), piece(8, 78, 129)), art.Dazed, true},
	} {
		s, seen := sceneStage(t, c.scene, c.bodies...), false
		for range 360 {
			seen = seen || slices.ContainsFunc(s.step().Bodies, func(p Piece) bool { return p.Mood == float32(c.want) })
		}
		if seen != c.seen {
			t.Errorf("%s: mood %d seen = %v, want %v", c.name, c.want, seen, c.seen)
		}
	}
}

func TestHeldPieceIsLooseAndGreetsItsEqual(t *testing.T) {
	held := game.New(game.Grand, 5).Held()
	s := sceneStage(t, object{"mode": "grand", "seed": 5.0}, piece(float64(held), 20, 11))
	s.moment.Hand = true
	s.rest(t)
	for _, c := range []struct {
		aim  float32
		want art.Mood
	}{{80, art.Calm}, {20, art.Joy}} {
		s.moment.Aim = c.aim
		f := s.frame()
		want := Piece{X: c.aim, Y: game.Grand.HeldY, R: game.Grand.Radii[held], Cos: 1, Strip: float32(held), Mood: float32(c.want)}
		if len(f.Bodies) != 1 || len(f.Loose) != 1 || f.Loose[0] != want || f.Bodies[0].Mood != want.Mood {
			t.Errorf("aiming at %v: bodies %+v, loose %+v; want %+v held", c.aim, f.Bodies, f.Loose, want)
		}
	}
}

func TestReducedMotionShowsPointsAndMovesNothing(t *testing.T) {
	s := sceneStage(t, object{}, piece(1, 45, 5.25), piece(1, 55, 5.25))
	s.moment.ReducedMotion = true
	first := slices.Clone(s.step().Marks.Shapes)
	if len(first) == 0 {
		t.Fatal("the points are not shown")
	}
	for range 30 {
		if f := s.step(); !slices.Equal(first, f.Marks.Shapes) || len(f.Loose) > 0 || f.Bodies[0].Flash != 0 {
			t.Fatal("an effect moves")
		}
	}
}

func TestChainShowsItsLengthAndItsSum(t *testing.T) {
	s := sceneStage(t, object{"gravity": 0.0}, piece(0, 46, 50), piece(0, 54, 50), piece(1, 50, 60))
	s.step()
	s.step()
	if shown := s.view.effects.labels; len(shown) != 1 || shown[0].points != 1+3 || shown[0].chain != 2 {
		t.Errorf("labels = %+v, want one of 4 points and a chain of 2", shown)
	}
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	for _, mode := range []*game.Mode{game.Classic, game.Avalanche} {
		start, s := game.New(mode, 2), newStage(game.New(mode, 2))
		s.moment.Hand, s.moment.Hinted, s.moment.Alpha = true, true, .5
		// AllocsPerRun plays once to warm up. It rounds the mean down, so a stray allocation of the runtime's does not count.
		allocations := testing.AllocsPerRun(8, func() {
			s.CopyFrom(start)
			s.view.Reset(s.Game)
			for range 400 {
				s.Drop(50)
				s.step()
			}
		})
		if allocations > 0 || s.Score() == 0 {
			t.Errorf("%s: %v allocations in a game that scored %d", mode.Name, allocations, s.Score())
		}
	}
}

func TestEveryTierOfEveryModeHasArt(t *testing.T) {
	for _, mode := range game.Modes {
		if len(mode.Radii) > Tiers {
			t.Errorf("%s has %d tiers, and art.Sprites %d", mode.Name, len(mode.Radii), Tiers)
		}
	}
}

// BenchmarkFrame times what the view adds to a step and a frame.
func BenchmarkFrame(b *testing.B) {
	for _, n := range []int{50, 5000, 50000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			bodies := make([]any, n)
			for i := range bodies {
				bodies[i] = object{"x": float64(3 + i%400*5), "y": float64(3 + i/400*5), "r": 2.0}
			}
			s := sceneStage(b, object{"width": 2010.0, "height": 700.0}, bodies...)
			s.moment.Alpha = .5
			s.Step()
			for b.Loop() {
				s.view.Observe(s.Game)
				s.frame()
			}
		})
	}
}
