package judge

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

var box = World{Width: 100, Height: 100, Gravity: 250}

func at(time float64, bodies ...Disc) Frame {
	return Frame{Time: time, Bodies: bodies}
}

func traceOf(frames ...Frame) Trace { return frames }

func disc(x, y, r float32) Disc { return Disc{X: x, Y: y, R: r} }

func second(d Disc) Disc {
	d.Board = 1
	return d
}

// wantFault wants the one fault that contains a text, or none for "".
func wantFault(t *testing.T, name, text string, conditions ...Condition) {
	t.Helper()
	faults := Faults(conditions)
	if text == "" && faults != nil || text != "" && (len(faults) != 1 || !strings.Contains(faults[0], text)) {
		t.Errorf("%s: got %q, want %q", name, faults, text)
	}
}

func TestEachConditionFailsOnItsOwnFault(t *testing.T) {
	floor, air := disc(50, 5, 5), disc(50, 60, 5)
	oneBitUp := disc(50, math.Nextafter32(5, 6), 5)
	for name, test := range map[string]struct {
		trace Trace
		fault string
	}{
		"a fall and a rest":             {traceOf(at(0, air), at(1, floor)), ""},
		"a stack":                       {traceOf(at(0, disc(50, 25, 5), disc(50, 15.05, 5), floor)), ""},
		"at rest just in time":          {traceOf(at(0, air), at(6, floor), at(7, floor)), ""},
		"edges on the walls":            {traceOf(at(0, disc(5, 95, 5)), at(1, disc(95, 5, 5))), ""},
		"two boards":                    {traceOf(at(0, air, second(air)), at(1, floor, second(floor))), ""},
		"held up by the other board":    {traceOf(at(0, floor, second(disc(50, 15, 5)))), "1 of 2 ended in mid-air"},
		"moving on the second board":    {traceOf(at(0, floor, second(air)), at(7, floor, second(floor))), "body 1 by 55"},
		"no frame":                      {traceOf(), "no body"},
		"empty frames":                  {traceOf(at(0), at(1)), "no body"},
		"through the left wall":         {traceOf(at(0, disc(4.99, 50, 5)), at(1, floor)), "outside"},
		"through the right wall":        {traceOf(at(0, disc(95.01, 50, 5)), at(1, floor)), "outside"},
		"through the floor":             {traceOf(at(0, disc(50, 4.99, 5)), at(1, floor)), "outside"},
		"through the ceiling":           {traceOf(at(0, disc(50, 95.01, 5)), at(1, floor)), "outside"},
		"not a number":                  {traceOf(at(0, disc(float32(math.NaN()), 50, 5)), at(1, floor)), "outside"},
		"jitter of one bit":             {traceOf(at(0, floor), at(7, oneBitUp), at(7.1, floor)), "still moved"},
		"one late move":                 {traceOf(at(0, air), at(6.1, floor)), "still moved"},
		"a late merge":                  {traceOf(at(0, floor, disc(20, 5, 5)), at(7, floor)), "number of bodies"},
		"frozen in the air":             {traceOf(at(0, air)), "mid-air"},
		"frozen against a wall":         {traceOf(at(0, disc(5, 60, 5))), "mid-air"},
		"frozen just above another":     {traceOf(at(0, floor, disc(50, 15.2, 5))), "1 of 2 ended in mid-air"},
		"two frozen against each other": {traceOf(at(0, air, disc(50, 70, 5))), "2 of 2 ended in mid-air"},
	} {
		wantFault(t, name, test.fault, Settling(box, test.trace)...)
	}
}

func TestABodyMayFloatWithoutGravity(t *testing.T) {
	wantFault(t, "afloat", "", Settling(World{Width: 100, Height: 100}, traceOf(at(0, disc(50, 60, 5))))...)
}

func TestABodyMayRestOnAnObstacleOrAroundAnAttractor(t *testing.T) {
	peg := func(x, y, r float64) Obstacle { return Obstacle{mgl64.Vec2{x, y}, mgl64.Vec2{x, y}, r} }
	shelf := []Obstacle{{mgl64.Vec2{20, 50}, mgl64.Vec2{60, 50}, 1}}
	core, centre := []Obstacle{peg(50, 50, 10)}, &mgl64.Vec2{50, 50}
	for name, test := range map[string]struct {
		obstacles []Obstacle
		attractor *mgl64.Vec2
		bodies    []Disc
		fault     string
	}{
		"a stack on a rail":                {shelf, nil, []Disc{disc(40, 56, 5), disc(40, 66, 5)}, ""},
		"above a rail":                     {shelf, nil, []Disc{disc(40, 56.2, 5)}, "mid-air"},
		"past a rail's end":                {shelf, nil, []Disc{disc(70, 56, 5)}, "mid-air"},
		"hanging under a rail":             {shelf, nil, []Disc{disc(40, 44, 5)}, "mid-air"},
		"between two pegs":                 {[]Obstacle{peg(47, 50, 1), peg(53, 50, 1)}, nil, []Disc{disc(50, 54, 4)}, ""},
		"under and beside a core":          {core, centre, []Disc{disc(50, 35, 5), disc(65, 50, 5)}, ""},
		"short of a core":                  {core, centre, []Disc{disc(50, 30, 5)}, "mid-air"},
		"on the floor, pulled up":          {core, centre, []Disc{disc(50, 5, 5)}, "mid-air"},
		"on the attractor itself":          {nil, centre, []Disc{disc(50, 50, 5), disc(60, 50, 5)}, ""},
		"three around an attractor":        {nil, centre, []Disc{disc(45, 47.11, 5), disc(55, 47.11, 5), disc(50, 55.77, 5)}, ""},
		"three beside an attractor":        {nil, centre, []Disc{disc(15, 47.11, 5), disc(25, 47.11, 5), disc(20, 55.77, 5)}, "3 of 3"},
		"on the wall that it is pulled to": {nil, &mgl64.Vec2{150, 50}, []Disc{disc(95, 50, 5)}, ""},
	} {
		world := box
		world.Obstacles, world.Attractor = test.obstacles, test.attractor
		wantFault(t, name, test.fault, Settling(world, traceOf(at(0, test.bodies...)))...)
	}
}

func TestEachFrameMustLieBetweenItsTwoSteps(t *testing.T) {
	height := func(step int, y float32) Frame { return StepFrame(step, []Disc{disc(50, y, 5)}) }
	path := traceOf(height(0, 60), height(1, 50), height(2, 30), height(3, 5))
	for name, test := range map[string]struct {
		drawn Trace
		fault string
	}{
		"interpolated":           {traceOf(height(1, 60), height(2, 41), height(3, 6), height(9, 5)), ""},
		"a step late":            {traceOf(height(2, 55), height(9, 5)), "at step 2, body 0 was drawn at (50, 55)"},
		"left between two steps": {traceOf(height(3, 6)), "at step 3"},
		"a jitter at rest":       {traceOf(height(8, 5.001), height(9, 5)), "at step 8"},
		"too large":              {traceOf(StepFrame(9, []Disc{disc(50, 5, 6)})), "radius 6"},
		"a body missing":         {traceOf(StepFrame(1, nil)), "0 bodies were drawn"},
	} {
		wantFault(t, name, test.fault, Drawing(test.drawn, path))
	}
}

func TestEachBodyHasItsOwnTimeAndJitterAcrossAMerge(t *testing.T) {
	early, merged := disc(10, 5, 5), disc(60, 7, 7)
	got := traceOf(
		at(0, disc(55, 5, 5), disc(65, 50, 5), disc(10, 30, 5)),
		at(1, disc(55, 5, 5), disc(65, 20, 5), early),
		at(2, early, disc(60, 7.5, 7)),
		at(7, early, merged),
	).Rests()
	want := []Rest{{Disc: early, Since: 1, Still: true}, {Disc: merged, Since: 7, Jitter: 0.5}}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
