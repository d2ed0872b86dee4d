package shelf

import (
	"strconv"

	"github.com/accrete-game/accrete/game/record"
)

// SlotOf names the slot of a game, or gives "" for a kind that has none. These
// names are stored.
//
// element tells the further game elements of a page apart, and is "" for the
// first. rival is the hash that a challenge's record claims.
func SlotOf(kind Kind, o record.Origin, element string, rival uint64) string {
	name := string(kind) + " " + o.Mode.Name
	seed := " " + strconv.FormatUint(uint64(o.Seed), 10)
	switch {
	case kind == Own && !o.Mode.Dated:
	case kind == Own, kind == Seeded: // so a new day has a new slot
		name += seed
	case kind == Scene && o.Mode.Level != nil:
		name += " level " + o.LevelHash()
	case kind == Scene:
		name += " " + strconv.FormatUint(o.Begin().Game().Hash(), 16)
	case kind == Challenge:
		name += seed + " " + strconv.FormatUint(rival, 16)
	default:
		return ""
	}
	return name + element
}
