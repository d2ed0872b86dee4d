package physics_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

func TestStepAllocatesNothingOnceWarm(t *testing.T) {
	scene := scenes.Board(1)
	scene.Config.Sleep = true
	start := scene.World()
	var w physics.World
	allocations := testing.AllocsPerRun(2, func() {
		w.CopyFrom(start)
		for step := range 4 * second {
			disturb(&w, step)
			w.Touches()
			w.Bodies()
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestHashCoversEveryBitOfTheState(t *testing.T) {
	w := world(box, body{X: 20, Y: 5, R: 5}, body{X: 22, Y: 14, R: 4, Tag: 9})
	run(t, w, 5)
	data, _ := w.AppendBinary(nil)
	compared := 0
	for i := range data {
		changed := slices.Clone(data)
		changed[i] ^= 1
		var other physics.World
		if other.UnmarshalBinary(changed) != nil {
			continue
		}
		if again, _ := other.AppendBinary(nil); slices.Equal(again, changed) {
			if compared++; other.Hash() == w.Hash() {
				t.Errorf("byte %d is not in the hash", i)
			}
		}
	}
	if compared < len(data)/2 {
		t.Errorf("only %d of %d bytes could be tried", compared, len(data))
	}
}

func TestDamagedStateLeavesTheWorldAsItWas(t *testing.T) {
	w := world(box, body{X: 20, Y: 5, R: 5}, body{X: 22, Y: 14, R: 4})
	run(t, w, 5)
	data, _ := w.AppendBinary(nil)
	hash := w.Hash()
	for n := range data {
		if w.UnmarshalBinary(data[:n]) == nil || w.Hash() != hash {
			t.Fatalf("the first %d bytes were taken for a state", n)
		}
	}
}

func FuzzUnmarshalBinary(f *testing.F) {
	w := among(box, []obstacle{line(0, 9, 15, 0), physics.Peg(30, 14, 4)}, body{X: 20, Y: 5, R: 5}, body{X: 22, Y: 14, R: 4}, body{X: 40, Y: 9, VX: -900, R: 1})
	for step := range 20 {
		data, _ := w.AppendBinary(nil)
		f.Add(data)
		disturb(w, step)
	}
	f.Fuzz(func(_ *testing.T, data []byte) {
		var w physics.World
		if w.UnmarshalBinary(data) == nil {
			for step := range 25 {
				w.Touches()
				disturb(&w, step)
			}
		}
	})
}

func TestCrowdingIsRefusedWithItsCause(t *testing.T) {
	for want, bodies := range map[string][]body{
		"cover 126%": slices.Repeat([]body{{X: 50, Y: 50, R: 10}}, 40),
		"heaped":     slices.Repeat([]body{{X: 50, Y: 50, R: 0.25}}, 200),
	} {
		if err := physics.CheckCrowding(box, bodies); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if pile := scenes.Pile(50_000, 6000, 1); physics.CheckCrowding(pile.Config, pile.Bodies) != nil {
		t.Error("a loose pile was refused")
	}
}
