//go:build wasm && goexperiment.simd

package physics

import (
	"simd/archsimd"
	"unsafe"
)

// width is how many numbers one lanes value holds.
const width = 4

type (
	lanes = archsimd.Float32x4
	mask  = archsimd.Mask32x4
)

func splat(x float32) lanes { return archsimd.BroadcastFloat32x4(x) }

func anyLane(m mask) bool {
	bits := m.ToInt32x4().ToBits().ReshapeToUint64s()
	return bits.GetElem(0)|bits.GetElem(1) != 0
}

// picked points at one body for each lane.
type picked struct{ p0, p1, p2, p3 unsafe.Pointer }

func pick(base unsafe.Pointer, at *[width]uint32) picked {
	return picked{unsafe.Add(base, at[0]), unsafe.Add(base, at[1]), unsafe.Add(base, at[2]), unsafe.Add(base, at[3])}
}

func (p picked) get(f field) lanes {
	return archsimd.BroadcastFloat32x4((*column)(p.p0)[f]).
		SetElem(1, (*column)(p.p1)[f]).
		SetElem(2, (*column)(p.p2)[f]).
		SetElem(3, (*column)(p.p3)[f])
}

func (p picked) set(f field, v lanes) {
	(*column)(p.p0)[f] = v.GetElem(0)
	(*column)(p.p1)[f] = v.GetElem(1)
	(*column)(p.p2)[f] = v.GetElem(2)
	(*column)(p.p3)[f] = v.GetElem(3)
}
