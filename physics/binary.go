package physics

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
)

// StateVersion names the layout and meaning of the bytes that
// [World.AppendBinary] writes. Store it beside them: bytes of another version
// cannot be read.
const StateVersion = 2

// errDamaged is all that can be said of bytes that carry no labels.
var errDamaged = errors.New("physics: the solver's state is damaged")

// largest bounds every number in a sound state, and so keeps out NaN.
const largest = 1e30

// words passes the world's whole state to put, 32 bits at a time.
func (w *World) words(put func(uint32)) {
	floats := func(values ...float32) {
		for _, v := range values {
			put(math.Float32bits(v))
		}
	}
	count := func(n int) { put(uint32(n)) }
	putLink := func(l link) {
		if put(uint32(l.b)); !l.empty() {
			put(uint32(l.a))
		}
	}
	putHistory := func(h history) { floats(h.normalImpulse, h.tangentImpulse, h.totalImpulse, h.startOverlap, h.mass) }

	for _, number := range w.numbers() {
		floats(*number)
	}
	var flags uint32
	for i, flag := range w.flags() {
		if *flag {
			flags |= 1 << i
		}
	}
	put(flags)
	put(uint32(w.sinceLook))
	put(uint32(w.age))
	count(len(w.Obstacles()))
	for _, o := range w.Obstacles() {
		floats(o.R)
		for _, own := range [...]*float32{o.Restitution, o.Friction} {
			if own == nil {
				put(0)
			} else {
				put(1)
				floats(*own)
			}
		}
		count(len(o.Points))
		for _, p := range o.Points {
			floats(p.X, p.Y)
		}
	}
	count(w.Len())
	for i, tag := range w.tags {
		put(tag)
		c := w.at(id(i) + walls)
		for _, f := range &keptFields {
			put(math.Float32bits(c.get(f)))
		}
	}
	for _, links := range [...][]link{w.pushedPairs, w.near, w.nearSegments} {
		count(len(links))
		for _, l := range links {
			putLink(l)
		}
	}
	count(len(w.parked))
	for _, e := range w.parked {
		putLink(e.link)
		putHistory(e.history)
	}
	for _, list := range w.lists() {
		count(len(list.links) / group)
		for slot, l := range list.links {
			if putLink(l); !l.empty() {
				b, i := list.slot(slot)
				floats(*lane(&b.nx, i), *lane(&b.ny, i))
				var h history
				list.read(slot, &h)
				putHistory(h)
			}
		}
	}
}

func (s *state) numbers() [11]*float32 {
	c := &s.cfg
	return [...]*float32{
		&c.Width, &c.Height, &c.Gravity, &c.Restitution, &c.Friction, &c.Attractor.X, &c.Attractor.Y,
		&s.maxEnergy, &s.liftBudget, &s.leastOverlap, &s.stalled,
	}
}

func (s *state) flags() [8]*bool {
	return [...]*bool{&s.cfg.Sleep, &s.cfg.Attracts, &s.cfg.Arcade, &s.stale, &s.woke, &s.outOfBounds, &s.leaving, &s.replacing}
}

// Hash covers every bit that bears on what the world does next. It is the
// same on every machine.
func (w *World) Hash() uint64 {
	hash := uint64(0x9e3779b97f4a7c15)
	w.words(func(word uint32) {
		hash = (hash ^ uint64(word)) * 0xff51afd7ed558ccd
		hash ^= hash >> 32
	})
	return hash
}

// AppendBinary appends the solver's whole state, which only this version of
// the package can read. The error is always nil.
func (w *World) AppendBinary(dst []byte) ([]byte, error) {
	w.words(func(word uint32) { dst = binary.LittleEndian.AppendUint32(dst, word) })
	return dst, nil
}

// UnmarshalBinary makes w the world that AppendBinary wrote, to run on exactly
// as that one does. After an error w is unchanged.
func (w *World) UnmarshalBinary(data []byte) error {
	in := reader{data: data}
	var s state
	for _, number := range s.numbers() {
		*number = in.float()
	}
	flags := in.word()
	for i, flag := range s.flags() {
		*flag = flags>>i&1 != 0
	}
	s.sinceLook, s.age = in.below(sleepInterval), in.below(settleFrom+settleSteps+1)
	loaded := New(s.cfg, in.obstacles()...)
	s.aids, s.scenery = loaded.aids, loaded.scenery
	loaded.state = s
	loaded.readBodies(&in)
	loaded.readLinks(&in)
	if in.failed || len(in.data) > 0 || s.cfg.Width <= 0 || s.cfg.Height <= 0 {
		return errDamaged
	}
	*w = *loaded
	return nil
}

func (r *reader) obstacles() []Obstacle {
	own := func() *float32 {
		if r.below(2) == 0 {
			return nil
		}
		return new(r.float())
	}
	obstacles := make([]Obstacle, r.count(4))
	for i := range obstacles {
		o := &obstacles[i]
		o.R, o.Restitution, o.Friction = r.float(), own(), own()
		for range r.count(2) {
			o.Points = append(o.Points, Point{r.float(), r.float()})
		}
	}
	return obstacles
}

// maxIsland bounds an island's number, which sizes a table.
const maxIsland = 1 << 22

func (w *World) readBodies(in *reader) {
	w.tags = make([]uint32, in.count(len(keptFields)))
	w.fitBlocks()
	for i := range w.tags {
		w.tags[i] = in.word()
		c := w.at(id(i) + walls)
		for _, f := range &keptFields {
			c.set(f, in.float())
		}
		in.require(c.get(fR) > 0 && (c.get(fAwake) == 0 || c.get(fAwake) == 1) && c.get(fIsland) >= 0 && c.get(fIsland) < maxIsland)
		if c.awake() {
			w.awake++
		}
	}
}

func (w *World) readLinks(in *reader) {
	// A link's first id must be from low up to below high, and not gone.
	read := func(low, high id) link {
		l := link{b: in.below(int(w.end()))}
		if l.empty() {
			return l
		}
		l.a = id(in.word())
		if !in.require(low <= l.a && l.a < min(high, l.b) && l.a != gone && l.b >= walls) {
			return link{}
		}
		return l
	}
	lastSegment := segmentID(int32(len(w.scenery.segments)) - 1)
	for range in.count(1) {
		w.pushedPairs = append(w.pushedPairs, read(walls, w.end()))
	}
	for range in.count(1) {
		w.near = append(w.near, read(floor, w.end()))
	}
	for range in.count(1) {
		w.nearSegments = append(w.nearSegments, read(lastSegment, gone))
	}
	in.require(!slices.Contains(w.near, link{}) && !slices.Contains(w.nearSegments, link{}))
	for range in.count(1) {
		w.parked = append(w.parked, cacheEntry{link: read(lastSegment, w.end()), history: in.history()})
	}
	ranges := [...][2]id{{walls, w.end()}, {lastSegment, gone}, {floor, walls}}
	for i, c := range w.lists() {
		c.clear(w.end())
		for range in.count(group) {
			c.grow()
			for slot := len(c.links) - group; slot < len(c.links); slot++ {
				if l := read(ranges[i][0], ranges[i][1]); !l.empty() {
					c.put(slot, l, in.float(), in.float(), new(in.history()))
				}
			}
		}
	}
}

func (r *reader) history() history {
	return history{r.float(), r.float(), r.float(), r.float(), r.float()}
}

// count reads the length of a list whose items take at least that many words.
func (r *reader) count(words int) int32 { return r.below(len(r.data)/(4*words) + 1) }

// A reader gives zeros once it has failed, so that it is checked only at the end.
type reader struct {
	data   []byte
	failed bool
}

func (r *reader) require(ok bool) bool {
	r.failed = r.failed || !ok
	return !r.failed
}

func (r *reader) word() uint32 {
	if !r.require(len(r.data) >= 4) {
		return 0
	}
	word := binary.LittleEndian.Uint32(r.data)
	r.data = r.data[4:]
	return word
}

func (r *reader) float() float32 {
	if v := math.Float32frombits(r.word()); r.require(abs(v) <= largest) {
		return v
	}
	return 0
}

func (r *reader) below(limit int) int32 {
	if word := r.word(); r.require(uint64(word) < uint64(limit)) {
		return int32(word)
	}
	return 0
}
