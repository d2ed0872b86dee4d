package sketch

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/lanes"
)

// A disc is a piece in motion, or a wall. Speeds are in units/s.
type disc struct {
	vx, vy, roll    vector // roll is the speed of the rim
	dx, dy          vector // travel in this tick, in units/substep
	invMass         vector
	ax, ay, aRoll   vector // what gravity and the last impulses add in a substep
	vx0, vy0, roll0 vector // the velocity before this substep's corrections
	brake, maxBrake vector // what rolling resistance adds to roll in a substep

	x, y, r   vector
	travelled vector // at least the distance that it has come
	tier      vector // below 0 once it is gone
	gravity   vector // 1, or 0 once it is gone

	// What its contacts found in the last tick.
	load, supports, supportX, massAbove vector
}

// set puts a piece into one lane, at rest.
func (d *disc) set(lane int, p Piece) {
	*lanes.At(&d.x, lane), *lanes.At(&d.y, lane), *lanes.At(&d.r, lane) = p.X, p.Y, p.R
	*lanes.At(&d.tier, lane), *lanes.At(&d.gravity, lane) = float32(p.Tier), 1
	*lanes.At(&d.travelled, lane) += maxSkip
	for _, v := range [...]*vector{&d.vx, &d.vy, &d.roll, &d.brake, &d.load, &d.supports, &d.supportX, &d.massAbove} {
		*lanes.At(v, lane) = 0
	}
}

// remove parks one lane high above the box, in a place of its own.
func (d *disc) remove(lane, place int) {
	d.set(lane, Piece{X: 10, Y: float32(far + 10*place), R: 1, Tier: game.NoTier})
	*lanes.At(&d.gravity, lane) = 0
}

func (d *disc) piece(lane int) Piece {
	return Piece{*lanes.At(&d.x, lane), *lanes.At(&d.y, lane), *lanes.At(&d.r, lane), game.Tier(*lanes.At(&d.tier, lane))}
}

// join merges a into b in one lane, if they are still twins that can merge.
func (s *Simulator) join(lane int, a, b *disc) {
	lanes.Done()
	m, pa, pb := s.mode, a.piece(lane), b.piece(lane)
	if pa.Tier != pb.Tier || !m.Merges(pa.Tier) {
		return
	}
	vx, vy := *lanes.At(&a.vx, lane)+*lanes.At(&b.vx, lane), *lanes.At(&a.vy, lane)+*lanes.At(&b.vy, lane)
	for i := range s.discs {
		if d := &s.discs[i]; d == a || d == b {
			d.remove(lane, i)
		}
	}
	if tier := pa.Tier + 1; tier <= m.Top() {
		r := m.Radii[tier]
		b.set(lane, Piece{min(max((pa.X+pb.X)/2, r), m.Width-r), max((pa.Y+pb.Y)/2, r), r, tier})
		*lanes.At(&b.vx, lane), *lanes.At(&b.vy, lane) = vx/2, vy/2
	}
	for _, c := range s.active {
		if c.a == a || c.a == b || c.b == a || c.b == b {
			*lanes.At(&c.normalImpulse, lane), *lanes.At(&c.tangentImpulse, lane), *lanes.At(&c.preload, lane) = 0, 0, 0
		}
	}
	s.merged |= 1 << lane
	*lanes.At(&s.unsettled, lane) = 1
	*lanes.At(&s.deadline, lane) = max(*lanes.At(&s.deadline, lane), *lanes.At(&s.age, lane)+leastFollowTime)
}
