//go:build goexperiment.simd && (wasm || amd64.v3)

package physics

import (
	"simd/archsimd"
	"unsafe"
)

// width is how many numbers one lanes value holds.
const width = 4

// A chunk holds chunkBodies bodies.
const (
	chunkBits   = 6
	chunkBodies = 1 << chunkBits
)

type (
	lanes = archsimd.Float32x4
	mask  = archsimd.Mask32x4
)

func splat(x float32) lanes { return archsimd.BroadcastFloat32x4(x) }

func anyLane(m mask) bool {
	bits := m.ToInt32x4().ToBits().ReshapeToUint64s()
	return bits.GetElem(0)|bits.GetElem(1) != 0
}

// positive is x, or 0 where x is negative.
func positive(x lanes) lanes {
	return x.ToBits().BitsToInt32().Max(archsimd.Int32x4{}).ToBits().BitsToFloat32()
}

// atLeast is most, and quicker, for a limit that is negative or -0. It compares their bits.
func atLeast(x, limit lanes) lanes { return x.ToBits().Min(limit.ToBits()).BitsToFloat32() }

// A tuple is up to four numbers of each body in a block, which contacts read
// and write together. Each body has a row, so that one load fetches them all.
// Spare places hold rubbish.
type tuple [width]lanes

func (t *tuple) get2() (a, b lanes)       { return fields2(t[0], t[1], t[2], t[3]) }
func (t *tuple) get3() (a, b, c lanes)    { return fields3(t[0], t[1], t[2], t[3]) }
func (t *tuple) get4() (a, b, c, d lanes) { return transpose(t[0], t[1], t[2], t[3]) }

func (t *tuple) set2(a, b lanes)       { t[0], t[1], t[2], t[3] = rows2(a, b) }
func (t *tuple) set3(a, b, c lanes)    { t[0], t[1], t[2], t[3] = rows3(a, b, c) }
func (t *tuple) set4(a, b, c, d lanes) { t[0], t[1], t[2], t[3] = transpose(a, b, c, d) }

// add2 adds the first two numbers of another tuple to its own.
func (t *tuple) add2(u *tuple) {
	t[0], t[1], t[2], t[3] = t[0].Add(u[0]), t[1].Add(u[1]), t[2].Add(u[2]), t[3].Add(u[3])
}

// picked points at one body for each lane.
type picked struct{ p0, p1, p2, p3 unsafe.Pointer }

func pick(base unsafe.Pointer, at *[width]uint32) picked {
	return picked{unsafe.Add(base, at[0]), unsafe.Add(base, at[1]), unsafe.Add(base, at[2]), unsafe.Add(base, at[3])}
}

// endOffsets is offset for each id in the links.
func endOffsets(ends *[2 * width]uint32, links *[width]link) {
	from, to := (*[2]archsimd.Uint32x4)(unsafe.Pointer(links)), (*[2]archsimd.Uint32x4)(unsafe.Pointer(ends))
	to[0], to[1] = offsets(from[0]), offsets(from[1])
}

func offsets(ids archsimd.Uint32x4) archsimd.Uint32x4 {
	return ids.ShiftAllLeft(4).Add(ids.ShiftAllRight(chunkBits).Mul(archsimd.BroadcastUint32x4(chunkSize - chunkBodies*rowSize)))
}

// pickEnds picks the first body of each link, or the second.
func pickEnds(base unsafe.Pointer, ends *[2 * width]uint32, end int) picked {
	return picked{unsafe.Add(base, ends[end]), unsafe.Add(base, ends[end+2]), unsafe.Add(base, ends[end+4]), unsafe.Add(base, ends[end+6])}
}

func (p picked) get(f field) lanes {
	return archsimd.BroadcastFloat32x4((*numbers)(p.p0)[f]).
		SetElem(1, (*numbers)(p.p1)[f]).
		SetElem(2, (*numbers)(p.p2)[f]).
		SetElem(3, (*numbers)(p.p3)[f])
}

func (p picked) set(f field, v lanes) {
	(*numbers)(p.p0)[f] = v.GetElem(0)
	(*numbers)(p.p1)[f] = v.GetElem(1)
	(*numbers)(p.p2)[f] = v.GetElem(2)
	(*numbers)(p.p3)[f] = v.GetElem(3)
}

// rows is numbers, by the row. Only every width-th row is the body's own.
type rows [(tupleFields + 3) / 4]lanes

func (p picked) get2(f field) (a, b lanes) {
	return fields2((*rows)(p.p0)[f/4], (*rows)(p.p1)[f/4], (*rows)(p.p2)[f/4], (*rows)(p.p3)[f/4])
}

func (p picked) get3(f field) (a, b, c lanes) {
	return fields3((*rows)(p.p0)[f/4], (*rows)(p.p1)[f/4], (*rows)(p.p2)[f/4], (*rows)(p.p3)[f/4])
}

func (p picked) get4(f field) (a, b, c, d lanes) {
	return transpose((*rows)(p.p0)[f/4], (*rows)(p.p1)[f/4], (*rows)(p.p2)[f/4], (*rows)(p.p3)[f/4])
}

func (p picked) set2(f field, a, b lanes) {
	(*rows)(p.p0)[f/4], (*rows)(p.p1)[f/4], (*rows)(p.p2)[f/4], (*rows)(p.p3)[f/4] = rows2(a, b)
}

func (p picked) set3(f field, a, b, c lanes) {
	(*rows)(p.p0)[f/4], (*rows)(p.p1)[f/4], (*rows)(p.p2)[f/4], (*rows)(p.p3)[f/4] = rows3(a, b, c)
}

func (p picked) set4(f field, a, b, c, d lanes) {
	(*rows)(p.p0)[f/4], (*rows)(p.p1)[f/4], (*rows)(p.p2)[f/4], (*rows)(p.p3)[f/4] = transpose(a, b, c, d)
}

// difference is the first two numbers of b's tuple at f, less a's.
func difference(a, b picked, f field) (x, y lanes) {
	f /= 4
	return fields2((*rows)(b.p0)[f].Sub((*rows)(a.p0)[f]), (*rows)(b.p1)[f].Sub((*rows)(a.p1)[f]),
		(*rows)(b.p2)[f].Sub((*rows)(a.p2)[f]), (*rows)(b.p3)[f].Sub((*rows)(a.p3)[f]))
}
