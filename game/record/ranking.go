package record

import (
	"strconv"

	"github.com/accrete-game/accrete/game"
)

// Ranking names the ranking that a game belongs to: "grand", "daily-20270104", or "level-" and a
// level's hash. It is "" for a game that cannot be ranked: one with no replay to believe, with a
// rival, from a stored or custom board, or of the campaign.
func (o Origin) Ranking() string {
	switch m := o.Mode; {
	case !m.Replays || m.Seats != 1 || o.From != nil || m.Name == game.Puzzle.Name:
		return ""
	case m.Level != nil:
		return "level-" + o.LevelHash()
	case o.Scene != nil:
		return ""
	case m.Dated:
		return m.Name + "-" + strconv.FormatUint(uint64(o.Seed), 10)
	default:
		return m.Name
	}
}
