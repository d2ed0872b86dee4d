package view

import (
	"math"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
)

// duel is a match on a stage. Its boards are the match's own, unless a test puts a lead in place of one.
type duel struct {
	*game.Match
	stage  Stage
	views  [2]*View
	boards [2]*game.Game
	look   Moment
}

func newDuel(mine, width, height int) *duel {
	d := &duel{
		Match: game.NewMatch(game.New(game.Versus, 1)),
		views: [2]*View{New(), New()}, look: Moment{Alpha: 1, Seconds: stepSeconds, Aim: 50, Hand: true},
	}
	d.boards = [2]*game.Game{d.GameOf(0), d.GameOf(1)}
	d.stage.Set(Setting{d.views, game.Versus, mine, width, height})
	d.frame()
	return d
}

func (d *duel) frame() *Frame {
	return d.stage.Frame(d.Match, d.look, func(seat int, look Moment) *Frame { return d.views[seat].Frame(d.boards[seat], look) })
}

// step has the first seat drop twice a second, and the second only when it must.
func (d *duel) step() {
	if d.Steps()%30 == 0 {
		d.Do(game.Action{Kind: game.Drop, X: float32(d.Steps() / 30 * 37 % 100)})
	}
	if d.GameOf(1).MustDrop() {
		d.Do(game.Action{Seat: 1, Kind: game.Drop, X: 50})
	}
	d.Step()
	for seat, v := range d.views {
		if d.boards[seat] == d.GameOf(seat) {
			v.Observe(d.boards[seat])
		}
	}
}

func (d *duel) playUntil(t *testing.T, done func() bool) (f *Frame) {
	t.Helper()
	for f = d.frame(); !done(); f = d.frame() {
		if d.Over() {
			t.Fatal("the match ended first")
		}
		d.step()
	}
	return f
}

// looseStones counts the stones that lie in a seat's tray, and those that are anywhere else.
func looseStones(f *Frame, seat int) (waiting, flying int) {
	t := f.trayOver(seat)
	for _, p := range f.Loose {
		switch {
		case int(p.Strip) != art.Stone || p.Mood == float32(art.Joy) && p.Flash > 0: // or it is breaking
		case p.X > t.X && p.X < t.X+t.length*t.Scale && math.Abs(float64(p.Y-t.Y)) < float64(t.Scale):
			waiting++
		default:
			flying++
		}
	}
	return waiting, flying
}

func TestBoardsAndTraysLieApartAndAPointerFindsEach(t *testing.T) {
	for _, size := range [...][2]int{{840, 660}, {400, 792}} {
		for mine := range 2 {
			d := newDuel(mine, size[0], size[1])
			f := d.frame()
			width, height, boards := Arrange(game.Versus, size[0] < size[1], mine)
			if own := boards[mine]; own.X != 0 || own.W != game.Versus.Width {
				t.Errorf("%v: the player's own board is at %v", size, own)
			}
			parts := boards[:]
			for seat, b := range boards {
				tray := f.trayOver(seat)
				parts = append(parts, Rect{tray.X, height - tray.Y - trayEnd*tray.Scale, tray.length * tray.Scale, trayHeight * tray.Scale})
				if x, y := d.views[seat].ToWorld((b.X+b.W/4)/width, (b.Y+b.H)/height); math.Hypot(float64(x-25), float64(y)) > .01 {
					t.Errorf("%v: a quarter of the way along seat %d's floor is (%v, %v)", size, seat, x, y)
				}
			}
			for i, a := range parts {
				overlaps := func(b Rect) bool { return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H }
				if a.X < 0 || a.Y < 0 || a.X+a.W > width || a.Y+a.H > height || slices.ContainsFunc(parts[:i], overlaps) {
					t.Errorf("%v: %v leaves the canvas or lies over another of %v", size, a, parts)
				}
			}
		}
	}
}

func TestEachBoardsBodiesKeepTheirOwnUnitsAndOneAtlas(t *testing.T) {
	d := newDuel(1, 400, 792)
	atlas := d.frame().Atlas
	f := d.playUntil(t, func() bool {
		return slices.ContainsFunc(d.GameOf(1).Pieces(), func(p game.Piece) bool { return p.Tier == game.NoTier })
	})
	for seat, drawn := range [...][]Piece{f.Bodies, f.Second} {
		g := d.GameOf(seat)
		for i, b := range g.Bodies() {
			if p := drawn[i]; p.X != b.X || p.Y != b.Y || p.R != b.R || (int(p.Strip) == art.Stone) != (g.Pieces()[i].Tier == game.NoTier) {
				t.Errorf("seat %d: %+v is drawn as %+v", seat, b, p)
			}
		}
		d.views[seat].Reset(g)
	}
	if d.frame().Atlas != atlas {
		t.Error("stones on a board would bake the art again")
	}
}

func TestStonesFlyAndThenWaitInTheTray(t *testing.T) {
	for _, still := range []bool{false, true} {
		d := newDuel(0, 840, 660)
		d.look.ReducedMotion = still
		rival := d.GameOf(1)
		d.playUntil(t, func() bool { return len(rival.Volleys()) > 0 })
		joins := rival.Volleys()[0].Joins
		if waiting, flying := looseStones(d.playUntil(t, func() bool { return d.Steps() == joins-30 }), 1); waiting > 0 || flying > 0 == still {
			t.Errorf("reduced motion %v: half way, %d stones wait and %d fly", still, waiting, flying)
		}
		if waiting, _ := looseStones(d.playUntil(t, func() bool { return d.Steps() == joins }), 1); waiting != rival.Queued() || waiting == 0 {
			t.Errorf("reduced motion %v: %d stones are shown of a queue of %d", still, waiting, rival.Queued())
		}
	}
}

func TestFlightLandsWhenItsStonesJoinABoardThatRunsAhead(t *testing.T) {
	d := newDuel(1, 840, 660)
	d.Do(game.Action{Seat: 1, Kind: game.Drop, X: 50})
	var lead *game.Lead
	for len(d.GameOf(1).Volleys()) == 0 {
		lead = d.Lead(1)
		d.step()
		d.frame()
	}
	d.boards[1] = lead.Game()
	for joins := d.GameOf(1).Volleys()[0].Joins; lead.Game().Steps() < joins; {
		if waiting, flying := looseStones(d.frame(), 1); lead.Game().Steps() == joins-30 && (waiting > 0 || flying == 0) {
			t.Errorf("half way, %d stones wait and %d fly", waiting, flying)
		}
		lead.Step()
		d.views[1].Observe(lead.Game())
	}
	if waiting, flying := looseStones(d.frame(), 1); waiting != lead.Game().Queued() || flying > 0 {
		t.Errorf("with a queue of %d, %d stones wait and %d fly", lead.Game().Queued(), waiting, flying)
	}
}

func TestTimeToDropShowsOnlyAsItRunsOut(t *testing.T) {
	d := newDuel(0, 840, 660)
	marksWith := func(stepsLeft int) int {
		d.playUntil(t, func() bool { return d.GameOf(1).StepsToDrop() == stepsLeft })
		return len(d.views[1].frame.Marks.Shapes)
	}
	before := len(d.views[1].frame.Marks.Shapes)
	if early, ring, counted := marksWith(290), marksWith(220), marksWith(100); early != before || ring <= early || counted <= ring {
		t.Errorf("%d marks before the round, and then %d, %d and %d", before, early, ring, counted)
	}
}

func TestDecidedRoundShowsOnEveryFaceAndComesToRest(t *testing.T) {
	d := newDuel(0, 840, 660)
	d.playUntil(t, d.BetweenRounds)
	for frames := 0; d.views[0].Animating() || d.views[1].Animating(); frames++ {
		if d.frame(); frames > 5*60 {
			t.Fatal("the boards never came to rest")
		}
	}
	f := d.frame()
	for seat, drawn := range [...][]Piece{f.Bodies, f.Second} {
		want := art.Dazed
		if d.Rounds()[0] == seat {
			want = art.Joy
		}
		for _, p := range drawn {
			if int(p.Strip) != art.Stone && art.Mood(p.Mood) != want {
				t.Errorf("seat %d: a face has mood %v, want %v", seat, p.Mood, want)
			}
		}
	}
	if marks := slices.Clone(f.Marks.Shapes); len(f.Loose) > 0 || !slices.Equal(marks, d.frame().Marks.Shapes) {
		t.Error("something is still held, or still moves")
	}
}
