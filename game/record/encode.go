package record

import (
	"encoding/binary"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/internal/wire"
)

// The layout is set out byte by byte in docs/records.md.

// maxCoordinate bounds the positions and speeds of a record's board.
const maxCoordinate = 20_000

func (r *Record) append(dst []byte) []byte {
	dst = wire.AppendCounts(dst, r.Rules, len(r.Mode.Name))
	dst = append(dst, r.Mode.Name...)
	dst = binary.LittleEndian.AppendUint32(dst, r.Seed)
	dst = wire.AppendCounts(dst, wire.Flags(r.Scene != nil))
	if r.Scene != nil {
		dst = appendScene(dst, r.Scene)
	}
	return r.appendClaim(r.appendMoves(dst))
}

func appendScene(dst []byte, s *game.Scene) []byte {
	m := s.Mode
	dst = wire.AppendCounts(dst, wire.Flags(m.Sleep))
	if !m.Deals() {
		dst = wire.AppendFloats(dst, m.Width, m.Height, m.Gravity, m.Restitution, m.Friction)
	}
	dst = wire.AppendCounts(dst, len(s.Bodies))
	for _, p := range s.Bodies {
		dst = wire.AppendFloats(wire.AppendCounts(dst, int(p.Tier)+1), p.X, p.Y, p.VX, p.VY)
		if p.Tier == game.NoTier {
			dst = wire.AppendFloats(dst, p.R)
		}
	}
	return dst
}

// appendMoves folds each move into one number, which takes three bytes for any
// wait under eleven seconds. That is what keeps a link short.
func (r *Record) appendMoves(dst []byte) []byte {
	aims := int(r.Mode.Width*game.AimsPerUnit) + 1
	dst = wire.AppendCounts(dst, aims, len(r.Moves))
	step := 0
	for _, m := range r.Moves {
		wait := uint64(m.Step-step)<<1 | uint64(wire.Flags(m.Swap))
		dst = binary.AppendUvarint(dst, wait*uint64(aims)+uint64(m.X*game.AimsPerUnit))
		step = m.Step
	}
	return dst
}

// The first byte of a body in a record's board holds its tier and these.
const (
	tierBits  = 0x1f
	movingBit = 0x20
	aboveBit  = 0x40
)

func (r *Record) appendClaim(dst []byte) []byte {
	dst = binary.LittleEndian.AppendUint64(r.Tally.Append(dst), r.Hash)
	dst = wire.AppendCounts(dst, len(r.Board))
	for i, p := range r.Board {
		head := int(p.Tier) + 1
		if p.VX != 0 || p.VY != 0 {
			head |= movingBit
		}
		if r.Above[i] > 0 {
			head |= aboveBit
		}
		dst = wire.AppendCounts(dst, head, int(p.X*boardScale), int(p.Y*boardScale))
		if p.Tier == game.NoTier {
			dst = wire.AppendFloats(dst, p.R)
		}
		if head&movingBit != 0 {
			dst = binary.AppendVarint(binary.AppendVarint(dst, int64(p.VX)), int64(p.VY))
		}
		if head&aboveBit != 0 {
			dst = wire.AppendCounts(dst, int(r.Above[i]))
		}
	}
	return dst
}
