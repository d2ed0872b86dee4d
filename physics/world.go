package physics

import "math"

// Config describes a box, from (0, 0) to (Width, Height) with y up, and the
// one material of its walls and bodies.
type Config struct {
	Width, Height float32
	Gravity       float32 // units/s², downward; 0 or more
	Restitution   float32 // 0 to 1
	Friction      float32
	Sleep         bool // whether bodies at rest stop being simulated
}

// A Body is a disc whose mass goes with its area.
type Body struct {
	X, Y, VX, VY, R float32
	Spin            float32 // rad/s, anticlockwise
	Cos, Sin        float32 // rotation as a unit vector; both zero means upright
	Tag             uint32  // the caller's own, carried along and hashed
}

// Wall stands for any wall where a body's index is expected.
const Wall = -1

// A Pair is two bodies by index, with A < B.
type Pair struct{ A, B int32 }

// An Impact is a bounce of body A off body B, or off a [Wall].
type Impact struct {
	A, B  int32
	Speed float32 // closing speed, units/s
}

// A World is a box of bodies. It is not safe for concurrent use.
type World struct {
	state
	blocks         []block
	tags           []uint32
	pairs, statics contacts // body against body, and wall against body
	near           []link   // neighbours that are not yet close enough to be contacts
	pushedPairs    []link   // pairs that pushed in the last step, if it was too fast for the contacts to tell
	impacts        []Impact
	effort         int

	// Scratch space, kept so that a step allocates nothing.
	sweeper sweeper
	cache   cache
	marks   []int32
	waking  []id
	touches []Pair
	view    []Body
	viewed  bool // view is up to date
}

// state is the part of a World that is copied by assignment.
type state struct {
	cfg          Config
	awake        int32   // how many bodies are
	sinceLook    int32   // steps since the last look for sleepers
	age          int32   // steps since a body last arrived, until the world has settled
	maxEnergy    float32 // see limitEnergy
	liftBudget   float32 // see allowLift
	leastOverlap float32 // the least that nudging has reached so far
	stalled      float32 // seconds since it reached that
	replacing    bool    // bodies were removed since the last step, so a new one is no arrival
	stale        bool    // bodies came or went since the last search for neighbours
	outOfBounds  bool    // some body has left the area in which its neighbours are known
	leaving      bool    // some body will do so in the next step
}

// New returns an empty box.
func New(cfg Config) *World {
	w := &World{state: state{cfg: cfg}, blocks: make([]block, walls/width)}
	w.at(ceiling)[fY], w.at(rightWall)[fX] = cfg.Height, cfg.Width
	return w
}

// Config returns what the world was made with.
func (w *World) Config() Config { return w.cfg }

// Step advances the world by 1/60 s.
func (w *World) Step() {
	w.impacts, w.effort = w.impacts[:0], 0
	if w.Asleep() {
		return
	}
	w.viewed, w.replacing, w.pushedPairs = false, false, w.pushedPairs[:0]
	w.age = min(w.age+1, settleFrom+settleSteps)
	if w.maxEnergy == unknownEnergy {
		w.budgetEnergy()
	}
	if w.anyFast() {
		// What a very fast body hits flies off at once, toward bodies that it
		// was nowhere near. So contacts are found again after each substep.
		for range substeps {
			w.leaving = true
			w.advance(1)
			w.notePushedPairs()
		}
	} else {
		w.advance(substeps)
	}
	w.checkBounds()
	w.sleep()
}

// advance runs n substeps on one set of contacts.
func (w *World) advance(n int) {
	seconds := float32(float32(n) * substepTime)
	w.findContacts(seconds)
	w.effort += w.Len() + len(w.pairs.links) + len(w.statics.links)
	w.applyForces()
	w.nudge(w.prepare(seconds), seconds)
	w.solve(n)
	w.bounce()
	w.accumulateLoads()
	w.move(seconds)
	w.limitEnergy()
}

// Add appends a body, moved inside the walls if need be. Its numbers must be
// finite and its radius positive. If it overlaps others, they are nudged apart
// over the next steps without gaining speed.
func (w *World) Add(b Body) {
	w.tags = append(w.tags, b.Tag)
	added := w.end() - 1
	w.fitBlocks()
	c := w.at(added)
	c.blank()
	if b.Cos == 0 && b.Sin == 0 {
		b.Cos = 1
	}
	c[fR], c[fCos], c[fSin] = b.R, b.Cos, b.Sin
	c[fMaxX], c[fMaxY] = furthest(w.cfg.Width, b.R), furthest(w.cfg.Height, b.R)
	c[fX], c[fY] = min(max(b.X, b.R), c[fMaxX]), min(max(b.Y, b.R), c[fMaxY])
	c[fVX], c[fVY], c[fRoll] = b.VX, b.VY, b.Spin*b.R
	c[fAwake] = 1
	w.awake++
	if !w.replacing {
		w.age = 0
	}
	w.changed()
}

// furthest is side - r, rounded down so that the edge is never past the wall.
func furthest(side, r float32) float32 {
	limit := side - r
	if float64(limit)+float64(r) > float64(side) {
		return math.Nextafter32(limit, 0)
	}
	return limit
}

func (w *World) changed() {
	w.stale, w.viewed = true, false
	w.maxEnergy, w.leastOverlap = unknownEnergy, 0
}

// Remove takes out the bodies with these indices, which must be ascending,
// and wakes what rested on them. The others keep their order.
func (w *World) Remove(ascending ...int32) {
	if len(ascending) == 0 {
		return
	}
	for _, i := range ascending {
		_ = w.tags[i]
		w.markForWaking(i + walls)
	}
	w.wake()
	w.awake -= int32(len(ascending))
	w.replacing = true

	w.marks = resize(w.marks, int(w.end()))
	next := id(0)
	for b := range w.end() {
		if len(ascending) > 0 && b == ascending[0]+walls {
			w.marks[b], ascending = gone, ascending[1:]
			continue
		}
		if w.marks[b] = next; next != b {
			to, from := w.at(next), w.at(b)
			for f := range keptFields {
				to[f*width] = from[f*width]
			}
			w.tags[next-walls] = w.tags[b-walls]
		}
		next++
	}
	w.tags = w.tags[:next-walls]
	w.fitBlocks()
	// The batches are now good only for their history, until the next search.
	renumber(w.pairs.links, w.marks)
	renumber(w.statics.links, w.marks)
	renumber(w.pushedPairs, w.marks)
	w.changed()
}

// CopyFrom makes w a copy of src that runs on exactly as src does. It reuses
// w's memory, and works on new(World).
func (w *World) CopyFrom(src *World) {
	w.state, w.effort, w.viewed = src.state, src.effort, false
	w.blocks = append(w.blocks[:0], src.blocks...)
	w.tags = append(w.tags[:0], src.tags...)
	w.near = append(w.near[:0], src.near...)
	w.pushedPairs = append(w.pushedPairs[:0], src.pushedPairs...)
	w.impacts = append(w.impacts[:0], src.impacts...)
	w.pairs.copyFrom(&src.pairs)
	w.statics.copyFrom(&src.statics)
}
