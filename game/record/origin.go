package record

import (
	"encoding/binary"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/wire"
)

// noRules is the rules version in a link to a game that went on from a stored
// board. No release can simulate it again.
const noRules = 0

// An Origin is how a game began.
type Origin struct {
	Rules int // the version of the mode's rules that it is played under
	Mode  *game.Mode
	Seed  uint32
	Scene *game.Scene // nil unless it began from a custom board; without bodies under older rules
	From  *Snapshot   // nil unless it went on from a stored board

	Players [2]game.Player // by seat, if there are two
}

// ModeOrigin is the origin of an ordinary game.
func ModeOrigin(m *game.Mode, seed uint32) Origin {
	return Origin{Rules: m.Version, Mode: m, Seed: seed}
}

// SceneOrigin is the origin of a game that begins from a custom board.
func SceneOrigin(scene *game.Scene) Origin {
	o := ModeOrigin(scene.Mode, scene.Seed)
	o.Scene = scene
	return o
}

// Replayable reports whether this release has the game's rules.
func (o Origin) Replayable() bool { return o.Rules == o.Mode.Version }

// Begin starts the game afresh, under today's rules.
func (o Origin) Begin() *Session {
	var g *game.Game
	switch {
	case o.From != nil:
		g = game.Rebuild(o.Mode, o.Seed, o.From.Tally, o.From.Board, o.From.Above)
	case o.Scene != nil:
		g = o.Scene.Start()
	default:
		g = game.New(o.Mode, o.Seed)
	}
	o.Rules = o.Mode.Version
	return &Session{game.NewMatch(g), o}
}

// drops counts those that had been made when the game began.
func (o *Origin) drops() int {
	if o.From == nil {
		return 0
	}
	return o.From.Tally.Drops
}

// append leaves out From.
func (o *Origin) append(dst []byte) []byte {
	dst = wire.AppendText(wire.AppendCounts(dst, o.Rules), o.Mode.BaseName())
	dst = binary.LittleEndian.AppendUint32(dst, o.Seed)
	dst = wire.AppendCounts(dst, wire.Flags(o.Scene != nil))
	if o.Scene != nil {
		dst = appendScene(dst, o.Scene)
	}
	if o.Mode.Seats > 1 {
		dst = o.appendDuel(dst)
	}
	return dst
}

func (k kind) readOrigin(in *wire.Reader) (o Origin, err error) {
	o.Rules = in.Count(wire.MaxCount)
	name := in.Text()
	o.Seed = in.Uint32()
	var custom bool
	if in.Flags(&custom); in.Bad {
		return o, k.altered()
	}

	if name == game.Versus.Name {
		if known := o.readDuel(in); in.Bad || custom {
			return o, k.altered()
		} else if !known {
			return o, k.newer()
		}
		return o, nil
	}

	today := game.PlainVersion
	if o.Mode, err = game.ModeNamed(name); err == nil {
		o.Mode = o.Mode.Under(o.Rules)
		today = o.Mode.Version
	} else if name != game.PlainName {
		return o, k.newer() // its checksum held, so this is a mode added since
	}
	if custom {
		if o.Scene, err = o.readScene(in, name, o.Rules < today, k.maxBodies); game.Code(err) == game.TooLarge {
			return o, err
		} else if err != nil {
			return o, k.unsound(o.Rules, today)
		}
		o.Mode = o.Scene.Mode
	}
	if o.Mode == nil {
		return o, k.altered()
	}
	return o, nil
}

// unsound refuses a payload that today's rules could not have written.
func (k kind) unsound(rules, today int) error {
	if rules > today {
		return k.newer()
	}
	return k.altered()
}
