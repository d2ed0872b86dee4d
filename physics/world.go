package physics

import "math"

// Config describes a box, from (0, 0) to (Width, Height) with y up, and the
// one material of its walls and bodies.
type Config struct {
	Width, Height float32
	Gravity       float32 // units/s²; 0 or more
	Restitution   float32 // 0 to 1
	Friction      float32
	Sleep         bool // whether bodies at rest stop being simulated

	// Gravity points down, unless Attracts is set: then it points at Attractor,
	// with the same strength at any distance.
	Attracts  bool
	Attractor Point

	// Arcade gives up some truth for the feel of a dropping game. Soon after
	// the last body was added, even a lone ball is braked. A bounce leaves out
	// the last step of the fall, a blow is shared by a row and not passed along
	// it, and the aids that steady a pile stay on whatever the material.
	Arcade bool
}

// A Point is a place in the box, or a direction.
type Point struct{ X, Y float32 }

// A Body is a disc whose mass goes with its area.
type Body struct {
	X, Y, VX, VY, R float32
	Spin            float32 // rad/s, anticlockwise
	Cos, Sin        float32 // rotation as a unit vector; both zero means upright
	Tag             uint32  // the caller's own, carried along and hashed
}

// Mass is the body's area.
func (b Body) Mass() float32 { return math.Pi * b.R * b.R }

// Wall stands for any wall where a body's index is expected. Numbers below it
// stand for obstacles, see [ObstacleIndex].
const Wall = -1

// A Pair is two bodies by index, with A < B.
type Pair struct{ A, B int32 }

// An Impact is a bounce of body A off body B, a [Wall] or an obstacle.
type Impact struct {
	A, B  int32
	Speed float32 // closing speed, units/s
}

// Obstacle returns the index of the obstacle that was hit, if one was.
func (i Impact) Obstacle() (index int, ok bool) { return ObstacleIndex(int(i.B)) }

// A World is a box of bodies. It is not safe for concurrent use.
type World struct {
	state
	chunks []chunk
	tags   []uint32

	// The contacts of a body with another, with a segment and with a wall.
	pairs, onSegments, onWalls contacts
	// Neighbours that are not yet close enough to be contacts.
	near, nearSegments []link

	parked      []cacheEntry // the contacts of sleepers
	pushedPairs []link       // pairs that pushed in the last step, if it was too fast for the contacts to tell
	impacts     []Impact
	effort      int
	effortLimit int

	// What follows from the above, and scratch space, kept so that a step allocates nothing.
	active       active
	sweeper      sweeper
	cache        cache
	marks        []int32
	found        []int32
	strayed      []uint8   // by id, 1 for each of the strays
	firstClosing []float32 // by id, see measureSegments
	nextSlot     []int32   // by slot, see linkSlots
	waking       []id
	strays       []id
	touches      []Pair
	view         []Body
	viewed       bool // view is up to date
}

// state is the part of a World that is copied by assignment.
type state struct {
	cfg          Config
	aids         aids
	scenery      *scenery // shared by copies, and never changed
	awake        int32    // how many bodies are
	sinceLook    int32    // steps since the last look for sleepers
	age          int32    // steps since a body last arrived, until the world has settled
	maxEnergy    float32  // see limitEnergy
	liftBudget   float32  // see allowLift
	leastOverlap float32  // the least that nudging has reached so far
	stalled      float32  // seconds since it reached that
	replacing    bool     // bodies were removed since the last step, so a new one is no arrival
	stale        bool     // the lists of neighbours and contacts must be made again
	woke         bool     // some parked contacts may belong to bodies that are awake
	outOfBounds  bool     // some body has left its bounds
	leaving      bool     // some body will do so in the next step
}

// New returns a box with these obstacles in it, and no bodies.
func New(cfg Config, obstacles ...Obstacle) *World {
	w := &World{state: state{cfg: cfg, aids: newAids(&cfg), scenery: newScenery(&cfg, obstacles)}}
	w.fitBlocks()
	for wall, n := range &wallNormals {
		w.at(id(wall)).set(fWallX, n[0])
		w.at(id(wall)).set(fWallY, n[1])
	}
	w.at(ceiling).set(fY, cfg.Height)
	w.at(rightWall).set(fX, cfg.Width)
	return w
}

// Config returns what the world was made with.
func (w *World) Config() Config { return w.cfg }

// lists returns the contacts in the order of solving. What is fixed comes
// last, so that it has the final say.
func (w *World) lists() [3]*contacts { return [...]*contacts{&w.pairs, &w.onSegments, &w.onWalls} }

// Step advances the world by 1/60 s.
func (w *World) Step() { w.StepWithin(math.MaxInt) }

// StepWithin is Step for a world that a stranger has made. If the step's [World.Effort]
// would pass a limit, it gives up early and reports false, and the world is then of no use.
func (w *World) StepWithin(limit int) bool {
	w.impacts, w.effort, w.effortLimit = w.impacts[:0], 0, limit
	if w.Asleep() {
		return true
	}
	w.viewed, w.replacing, w.pushedPairs = false, false, w.pushedPairs[:0]
	w.age = min(w.age+1, settleFrom+settleSteps)
	w.listActive()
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
	if w.effortLeft() < 0 {
		return false
	}
	w.checkBounds()
	w.sleep()
	return true
}

func (w *World) effortLeft() int { return w.effortLimit - w.effort }

// advance runs n substeps on one set of contacts.
func (w *World) advance(n int) {
	seconds := float32(float32(n) * substepTime)
	w.findContacts(seconds)
	w.effort += len(w.active.bodies) + len(w.pairs.links) + len(w.onSegments.links) + len(w.onWalls.links) + len(w.nearSegments)
	if w.effortLeft() < 0 {
		return
	}
	w.measure(seconds)
	w.applyForces(seconds)
	w.nudge(w.warmStart(), seconds)
	w.solve(n)
	w.bounce(n)
	w.accumulateLoads()
	w.move(seconds)
	w.keepOutOfObstacles()
	w.limitEnergy()
}

// Add appends a body, moved inside the walls and out of obstacles if need be.
// Its numbers must be finite and its radius positive. If it overlaps others,
// they are nudged apart over the next steps without gaining speed.
func (w *World) Add(b Body) {
	w.tags = append(w.tags, b.Tag)
	w.fitBlocks()
	c := w.at(w.end() - 1)
	c.blank()
	if b.Cos == 0 && b.Sin == 0 {
		b.Cos = 1
	}
	c.set(fR, b.R)
	c.set(fCos, b.Cos)
	c.set(fSin, b.Sin)
	c.set(fMaxX, furthest(w.cfg.Width, b.R))
	c.set(fMaxY, furthest(w.cfg.Height, b.R))
	c.setMotion(b.VX, b.VY, b.Spin*b.R)
	c.set(fAwake, 1)
	c.moveTo(w.place(c, Point{b.X, b.Y}.vec()))
	w.awake++
	if !w.replacing {
		w.age = 0
	}
	w.active.listed = false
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

// inBox is the nearest place to p that the body can have.
func (c column) inBox(p vec) vec {
	r := c.get(fR)
	return Point{min(max(float32(p.x), r), c.get(fMaxX)), min(max(float32(p.y), r), c.get(fMaxY))}.vec()
}

func (c column) moveTo(p vec) {
	c.set(fX, float32(p.x))
	c.set(fY, float32(p.y))
}

func (c column) setMotion(vx, vy, roll float32) {
	c.set(fVX, vx)
	c.set(fVY, vy)
	c.set(fRoll, roll)
}

func (w *World) changed() {
	w.stale, w.viewed = true, false
	w.maxEnergy, w.leastOverlap = unknownEnergy, 0
}

// SetVelocity gives body i a velocity in units/s and a spin in rad/s, all
// finite, and wakes it.
func (w *World) SetVelocity(i int, vx, vy, spin float32) {
	_ = w.tags[i]
	b := id(i) + walls
	w.markForWaking(b)
	w.wake()
	c := w.at(b)
	c.setMotion(vx, vy, spin*c.get(fR))
	c.set(fCalm, 0)
	c.set(fLoad, 0) // what pressed on it may do so no longer
	w.age = 0
	w.changed()
}

// ApplyImpulse strikes body i through its centre, and wakes it. Its velocity
// changes by the impulse over its [Body.Mass].
func (w *World) ApplyImpulse(i int, x, y float32) {
	b := w.Body(i)
	w.SetVelocity(i, b.VX+x/b.Mass(), b.VY+y/b.Mass(), b.Spin)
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
			for _, f := range &keptFields {
				to.set(f, from.get(f))
			}
			w.tags[next-walls] = w.tags[b-walls]
		}
		next++
	}
	w.tags = w.tags[:next-walls]
	w.fitBlocks()
	// The batches are now good only for their history, until the next search.
	for _, links := range [...][]link{w.pairs.links, w.onSegments.links, w.onWalls.links, w.pushedPairs} {
		for i := range links {
			links[i].renumber(w.marks)
		}
	}
	for i := range w.parked {
		w.parked[i].renumber(w.marks)
	}
	w.near, w.nearSegments = w.near[:0], w.nearSegments[:0]
	w.active.forget()
	w.changed()
}

// CopyFrom makes w a copy of src that runs on exactly as src does. It reuses
// w's memory, and works on new(World).
func (w *World) CopyFrom(src *World) {
	w.state, w.effort, w.viewed = src.state, src.effort, false
	w.chunks = append(w.chunks[:0], src.chunks...)
	w.tags = append(w.tags[:0], src.tags...)
	w.near = append(w.near[:0], src.near...)
	w.nearSegments = append(w.nearSegments[:0], src.nearSegments...)
	w.parked = append(w.parked[:0], src.parked...)
	w.pushedPairs = append(w.pushedPairs[:0], src.pushedPairs...)
	w.impacts = append(w.impacts[:0], src.impacts...)
	for i, list := range w.lists() {
		list.copyFrom(src.lists()[i])
	}
	w.active.forget()
}
