package physics

import (
	"encoding/binary"
	"errors"
	"math"
)

// StateVersion names the layout and meaning of the bytes that
// [World.AppendBinary] writes. Store it beside them: bytes of another version
// cannot be read.
const StateVersion = 1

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
	floats(w.cfg.Width, w.cfg.Height, w.cfg.Gravity, w.cfg.Restitution, w.cfg.Friction, w.maxEnergy, w.liftBudget, w.leastOverlap, w.stalled)
	var flags uint32
	for i, flag := range w.flags() {
		if *flag {
			flags |= 1 << i
		}
	}
	put(flags)
	put(uint32(w.sinceLook))
	put(uint32(w.age))
	put(uint32(w.Len()))
	for i, tag := range w.tags {
		put(tag)
		c := w.at(id(i) + walls)
		for f := range keptFields {
			put(math.Float32bits(c[f*width]))
		}
	}
	put(uint32(len(w.pushedPairs)))
	for _, l := range w.pushedPairs {
		put(uint32(l.a))
		put(uint32(l.b))
	}
	for _, list := range [...]*contacts{&w.pairs, &w.statics} {
		put(uint32(len(list.links) / group))
		for slot, l := range list.links {
			put(uint32(l.b))
			if !l.empty() {
				put(uint32(l.a))
				b, i := list.slot(slot)
				h := list.history(slot)
				floats(*lane(&b.nx, i), *lane(&b.ny, i), h.normalImpulse, h.tangentImpulse, h.totalImpulse, h.startOverlap, h.mass)
			}
		}
	}
}

func (w *World) flags() [5]*bool {
	return [...]*bool{&w.cfg.Sleep, &w.stale, &w.outOfBounds, &w.leaving, &w.replacing}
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
	loaded := New(Config{Width: in.float(), Height: in.float(), Gravity: in.float(), Restitution: in.float(), Friction: in.float()})
	loaded.maxEnergy, loaded.liftBudget, loaded.leastOverlap, loaded.stalled = in.float(), in.float(), in.float(), in.float()
	flags := in.word()
	for i, flag := range loaded.flags() {
		*flag = flags>>i&1 != 0
	}
	loaded.sinceLook = in.below(sleepInterval)
	loaded.age = in.below(settleFrom + settleSteps + 1)
	loaded.readBodies(&in)
	for range in.below(len(in.data)/8 + 1) {
		l := link{in.below(int(loaded.end())), in.below(int(loaded.end()))}
		in.require(l == link{} || walls <= l.a && l.a < l.b)
		loaded.pushedPairs = append(loaded.pushedPairs, l)
	}
	loaded.pairs.read(&in, loaded.end(), false)
	loaded.statics.read(&in, loaded.end(), true)
	if in.failed || len(in.data) > 0 || loaded.cfg.Width <= 0 || loaded.cfg.Height <= 0 {
		return errDamaged
	}
	if !loaded.stale {
		loaded.restoreNear()
	}
	*w = *loaded
	return nil
}

// maxIsland bounds an island's number, which sizes a table.
const maxIsland = 1 << 22

func (w *World) readBodies(in *reader) {
	w.tags = make([]uint32, in.below(len(in.data)/(4*int(keptFields))+1))
	w.fitBlocks()
	for i := range w.tags {
		w.tags[i] = in.word()
		c := w.at(id(i) + walls)
		for f := range keptFields {
			c[f*width] = in.float()
		}
		in.require(c[fR] > 0 && (c[fAwake] == 0 || c[fAwake] == 1) && c[fIsland] >= 0 && c[fIsland] < maxIsland)
		if c[fAwake] == 1 {
			w.awake++
		}
	}
}

func (c *contacts) read(in *reader, ids id, statics bool) {
	c.clear(ids)
	for range in.below(len(in.data)/(4*group) + 1) {
		c.grow()
		for slot := len(c.links) - group; slot < len(c.links); slot++ {
			if b := in.below(int(ids)); b != 0 {
				l := link{in.below(int(b)), b}
				in.require(l.b >= walls && statics == (l.a < walls))
				c.put(slot, l, in.float(), in.float(), &history{in.float(), in.float(), in.float(), in.float(), in.float()})
			}
		}
	}
}

// restoreNear lists the neighbours again from the areas, less those that are
// already contacts.
func (w *World) restoreNear() {
	w.listNeighbours(maxPairs)
	w.cacheContacts()
	near := w.near[:0]
	for _, l := range w.near {
		if w.cache.find(l) == 0 {
			near = append(near, l)
		}
	}
	w.near = near
}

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
