package baseline

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/internal/check/judge"
)

// fall is a path on which bodies sink by a tenth in each step.
func fall(bodies, steps int) judge.Trace {
	var path judge.Trace
	for step := range steps + 1 {
		discs := make([]judge.Disc, bodies)
		for i := range discs {
			discs[i] = judge.Disc{X: float32(i), Y: 90 - float32(step)/10, R: 0.5}
		}
		path = append(path, judge.StepFrame(step, discs))
	}
	return path
}

func textOf(t testing.TB, path judge.Trace) []byte {
	text, err := New(path, 3).Text()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func stored(t testing.TB, path judge.Trace) *Baseline {
	b, err := Parse(textOf(t, path))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestAFileHasALineForEachBodyAndStep(t *testing.T) {
	const want = `{
	"version": 1,
	"settled": 1,
	"score": 3,
	"rest": [
		{"x":0,"y":89.9,"r":0.5,"settled":1},
		{"x":1,"y":89.9,"r":0.5,"settled":1}
	],
	"path": [
		{"step":0,"bodies":[[0,90],[1,90]]},
		{"step":1,"bodies":[[0,89.9],[1,89.9]]}
	]
}
`
	if got := string(textOf(t, fall(2, 1))); got != want {
		t.Errorf("got %s", got)
	}
	if size := len(textOf(t, fall(300, judge.WatchSteps))); size > 100_000 {
		t.Errorf("300 bodies that never rest take %d bytes", size)
	}
}

func TestOneBitIsFoundInItsStepHoweverLargeTheScene(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		bodies, steps := 1+random.IntN(60), random.IntN(judge.WatchSteps+1)
		path := fall(bodies, steps)
		b := stored(t, path)
		if d := b.Compare(path, 3); d != nil {
			t.Fatalf("a path differs from itself: %s", d.Text)
		}
		body, step := random.IntN(bodies), random.IntN(steps+1)
		for _, frame := range path[step:] {
			frame.Bodies[body].Y = math.Nextafter32(frame.Bodies[body].Y, 0)
		}
		if d := b.Compare(path, 3); d == nil || d.Step != step || d.Body != body {
			t.Fatalf("body %d of %d differs from step %d of %d, got %+v", body, bodies, step, steps, d)
		}
	}
}

func TestEachKindOfDifferenceIsNamed(t *testing.T) {
	b := stored(t, fall(2, 5))
	merged, grown := fall(2, 5), fall(2, 5)
	merged[5].Bodies = merged[5].Bodies[:1]
	grown[5].Bodies[1].R = 2
	for want, d := range map[string]*Difference{
		"at step 4, body 0 is at (0, 89.7), but at (0, 89.6) in the baseline":                        b.Compare(fall(2, 3), 3),
		"at step 6, body 0 is at (0, 89.4), but at (0, 89.5) in the baseline":                        b.Compare(fall(2, 9), 3),
		"at step 5, body 1 is in only one of the run and the baseline, which has 2 bodies and not 1": b.Compare(merged, 3),
		"body 1 rests at (1, 89.5) with radius 2 from step 5, but at (1, 89.5) with radius 0.5":      b.Compare(grown, 3),
		"the score is 4, but 3 in the baseline":                                                      b.Compare(fall(2, 5), 4),
	} {
		if d == nil || !strings.HasPrefix(d.Text, want) {
			t.Errorf("got %+v, want %q", d, want)
		}
	}
}

func TestADamagedFileIsRefusedWithThePlace(t *testing.T) {
	text := textOf(t, fall(2, 3))
	for _, test := range []struct{ old, new, cause string }{
		{`"version": 1`, `"version": 2`, "version: must be 1"},
		{`"settled": 3`, `"settled": 9000`, "settled:"},
		{`"settled": 3`, `"settled": 4`, "path: must run"},
		{`{"x":0,"y":89.7,"r":0.5,"settled":3},`, ``, "rest: has 1"},
		{`{"step":1,"bodies":[[0,89.9],[1,89.9]]},`, ``, "checksums:"},
		{`"step":2`, `"step":1`, "path[2].step"},
		{`"x":1`, `"x":null`, "line 7: a value is null"},
		{`"x":1`, `"x":"n/a"`, "rest.x: cannot be the string"},
		{`[1,89.8]`, `[1]`, "path[2].bodies[1]"},
	} {
		if _, err := Parse(bytes.Replace(text, []byte(test.old), []byte(test.new), 1)); err == nil || !strings.HasPrefix(err.Error(), test.cause) {
			t.Errorf("%s: got %v, want %q", test.new, err, test.cause)
		}
	}
}

func FuzzParse(f *testing.F) {
	small := textOf(f, fall(2, 3))
	f.Add(small)
	f.Add(slices.Concat([]byte(`{"checksums": ["", "", "", ""],`), small[1:]))
	f.Fuzz(func(t *testing.T, text []byte) {
		b, err := Parse(text)
		if err != nil {
			return
		}
		if d := b.Compare(fall(2, 3), 3); d != nil && (d.Text == "" || d.Step > judge.WatchSteps) {
			t.Errorf("got %+v", d)
		}
		if got := len(b.Trace().Last().Bodies); got != len(b.Rest) {
			t.Errorf("the path ends with %d bodies, and %d rest", got, len(b.Rest))
		}
	})
}
