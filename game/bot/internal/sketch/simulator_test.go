package sketch

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/accrete-game/accrete/game"
)

// A drop is a move, and the engine's boards before and after it.
type drop struct {
	before, after Board
	move          Move
}

// randomDrops plays the opening of that many games of Grand.
func randomDrops(games uint32) (drops []drop) {
	random := rand.New(rand.NewPCG(1, 0))
	for seed := range games {
		g := game.New(game.Grand, seed)
		for range 60 {
			var d drop
			d.before.Read(g)
			moves := new(Simulator).Moves(nil, &d.before, 16, true, random.Float32())
			d.move = moves[random.IntN(len(moves))]
			dealt := g.Tally().Dealt
			if d.move.Swap {
				g.Swap()
			}
			g.Drop(d.move.X)
			d.move.X = g.Bodies()[len(g.Bodies())-1].X // with the seed's offset
			for !g.Idle() {
				g.Step()
			}
			d.after.Read(g)
			d.after.Forget(g.Tally().Dealt - dealt)
			drops = append(drops, d)
		}
	}
	return drops
}

func (s *Simulator) sketch(from *Board, move Move) *Board {
	to := new(Board)
	s.Load(from)
	s.Drop([]*Board{to}, []Move{move})
	return to
}

func sameTiers(a, b *Board) bool {
	return slices.EqualFunc(a.Pieces, b.Pieces, func(p, q Piece) bool { return p.Tier == q.Tier })
}

// likeness is the share of drops, in percent, whose sketch has the engine's
// merges, and whose sketch has every piece within 2 units of the engine's.
func likeness(drops []drop) (merges, places float64) {
	var simulator Simulator
	each := 100 / float64(len(drops))
	for _, d := range drops {
		guess := simulator.sketch(&d.before, d.move)
		if sameTiers(guess, &d.after) {
			merges += each
		}
		if guess.Resembles(&d.after, 2) {
			places += each
		}
	}
	return merges, places
}

func TestSketchMostlyEndsAsTheEngineDoes(t *testing.T) {
	if merges, places := likeness(randomDrops(5)); merges < 90 || places < 65 {
		t.Errorf("%.0f%% of sketches merge alike, and %.0f%% end alike", merges, places)
	}
}

func TestSketchDealsAsTheGameDoes(t *testing.T) {
	var simulator Simulator
	for _, d := range randomDrops(1) {
		if got := simulator.sketch(&d.before, d.move); got.Held != d.after.Held || got.Reserve != d.after.Reserve || got.Next != d.after.Next {
			t.Fatalf("after %+v the sketch is %+v, want %+v", d.move, got, d.after)
		}
	}
}

func TestSketchDoesNotDependOnEarlierOnes(t *testing.T) {
	var used Simulator
	for _, d := range randomDrops(1) {
		used.sketch(&d.before, Move{X: 50})
		var got Board
		used.Drop([]*Board{&got}, []Move{d.move})
		if want := new(Simulator).sketch(&d.before, d.move); !slices.Equal(got.Pieces, want.Pieces) {
			t.Fatalf("got %v, want %v", got.Pieces, want.Pieces)
		}
	}
}

func TestTopPairVanishesInGrandAndStaysInClassic(t *testing.T) {
	var simulator Simulator
	for m, want := range map[*game.Mode]int{game.Grand: 1, game.Classic: 3} {
		top := m.Top()
		r := m.Radii[top]
		from := Board{Mode: m, Pieces: []Piece{{r, r, r, top}, {r + 1, 3*r - 1, r, top}}}
		if got := len(simulator.sketch(&from, Move{X: 95}).Pieces); got != want {
			t.Errorf("%s: %d pieces are left, want %d", m.Name, got, want)
		}
	}
}

func TestMovesAreAsManyAsAskedAndReachBothWallsAndTheTwin(t *testing.T) {
	b := Board{Mode: game.Grand, Pieces: []Piece{{37, 10, 10, 4}}, Held: 4, Reserve: 1}
	moves := new(Simulator).Moves(nil, &b, 13, true, 0.5)
	for _, want := range []Move{{37, false}, {10, false}, {90, false}, {5, true}, {95, true}} {
		if len(moves) != 13 || !slices.Contains(moves, want) {
			t.Errorf("got %v, want 13 with %v", moves, want)
		}
	}
}

// BenchmarkDrop times a sketch, and says how like the engine's it is.
func BenchmarkDrop(b *testing.B) {
	var (
		simulator Simulator
		to        = []*Board{{}}
		drops     = randomDrops(40)
	)
	for i := 0; b.Loop(); i++ {
		d := &drops[i%len(drops)]
		simulator.Load(&d.before)
		simulator.Drop(to, []Move{d.move})
	}
	merges, places := likeness(drops)
	b.ReportMetric(merges, "%-merge-alike")
	b.ReportMetric(places, "%-end-alike")
}
