package settle

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/physics"
)

var box = physics.Config{Width: 100, Height: 100, Gravity: 250}

func at(time float64, bodies ...Disc) Frame {
	return Frame{Time: time, Bodies: bodies}
}

func traceOf(frames ...Frame) Trace {
	return Trace{World: box, Frames: frames, Seconds: WatchSeconds}
}

func TestEachConditionFailsOnItsOwnFault(t *testing.T) {
	floor, air := Disc{50, 5, 5}, Disc{50, 60, 5}
	oneBitUp := Disc{50, math.Nextafter32(5, 6), 5}
	for name, test := range map[string]struct {
		trace Trace
		fault string
	}{
		"a fall and a rest":             {traceOf(at(0, air), at(1, floor)), ""},
		"a stack":                       {traceOf(at(0, Disc{50, 25, 5}, Disc{50, 15.05, 5}, floor)), ""},
		"at rest just in time":          {traceOf(at(0, air), at(6, floor), at(7, floor)), ""},
		"edges on the walls":            {traceOf(at(0, Disc{5, 95, 5}), at(1, Disc{95, 5, 5})), ""},
		"no frame":                      {traceOf(), "no body"},
		"empty frames":                  {traceOf(at(0), at(1)), "no body"},
		"through the left wall":         {traceOf(at(0, Disc{4.99, 50, 5}), at(1, floor)), "outside"},
		"through the right wall":        {traceOf(at(0, Disc{95.01, 50, 5}), at(1, floor)), "outside"},
		"through the floor":             {traceOf(at(0, Disc{50, 4.99, 5}), at(1, floor)), "outside"},
		"through the ceiling":           {traceOf(at(0, Disc{50, 95.01, 5}), at(1, floor)), "outside"},
		"not a number":                  {traceOf(at(0, Disc{float32(math.NaN()), 50, 5}), at(1, floor)), "outside"},
		"jitter of one bit":             {traceOf(at(0, floor), at(7, oneBitUp), at(7.1, floor)), "still moved"},
		"one late move":                 {traceOf(at(0, air), at(6.1, floor)), "still moved"},
		"a late merge":                  {traceOf(at(0, floor, Disc{20, 5, 5}), at(7, floor)), "number of bodies"},
		"frozen in the air":             {traceOf(at(0, air)), "mid-air"},
		"frozen against a wall":         {traceOf(at(0, Disc{5, 60, 5})), "mid-air"},
		"frozen just above another":     {traceOf(at(0, floor, Disc{50, 15.2, 5})), "1 of 2 ended in mid-air"},
		"two frozen against each other": {traceOf(at(0, air, Disc{50, 70, 5})), "2 of 2 ended in mid-air"},
	} {
		faults := Judge(test.trace).Faults()
		if test.fault == "" && faults != nil || test.fault != "" && (len(faults) != 1 || !strings.Contains(faults[0], test.fault)) {
			t.Errorf("%s: got %q, want %q", name, faults, test.fault)
		}
	}
}

func TestABodyMayFloatWithoutGravity(t *testing.T) {
	trace := traceOf(at(0, Disc{50, 60, 5}))
	trace.World.Gravity = 0
	if faults := Judge(trace).Faults(); faults != nil {
		t.Error(faults)
	}
}

func TestEachBodyHasItsOwnTimeAndJitterAcrossAMerge(t *testing.T) {
	early, merged := Disc{10, 5, 5}, Disc{60, 7, 7}
	got := Judge(traceOf(
		at(0, Disc{55, 5, 5}, Disc{65, 50, 5}, Disc{10, 30, 5}),
		at(1, Disc{55, 5, 5}, Disc{65, 20, 5}, early),
		at(2, early, Disc{60, 7.5, 7}),
		at(7, early, merged),
	)).Bodies
	want := []Rest{{Disc: early, Since: 1, Still: true}, {Disc: merged, Since: 7, Jitter: 0.5}}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
