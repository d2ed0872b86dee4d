package shelf

import (
	"encoding/binary"
	"slices"
	"strings"
)

const (
	// Budget is the most bytes that the database holds. A game takes one or two
	// thousand, an Avalanche 25,000, and the checkpoint of one up to a million.
	Budget = 16 << 20

	// maxRemembered is how many closed or untouched games are remembered.
	maxRemembered = 100
)

func (c contents) checkpointSize(id string) int {
	size, _ := binary.Uvarint(c.rows[checkpointPrefix+id])
	return int(size)
}

// size counts the bytes of the rows, and apart from them those of the checkpoints.
func (c contents) size() (rows, checkpoints int) {
	for id, g := range c.games {
		rows, checkpoints = rows+len(g.encode()), checkpoints+c.checkpointSize(id)
	}
	for _, row := range c.rows {
		rows += len(row)
	}
	return rows, checkpoints
}

// trim keeps the contents within a budget, of which checkpoints may take only
// so much. They go first, since the moves rebuild them; then the memory of
// closed games; then the games left longest, but never the player's own.
func (c contents) trim(budget, forCheckpoints int) {
	c.forgetOldest()
	rows, checkpoints := c.size()
	if rows+checkpoints <= budget && checkpoints <= forCheckpoints {
		return
	}
	oldestFirst := c.latestFirst(func(*Game) bool { return true })
	slices.Reverse(oldestFirst)
	for _, g := range oldestFirst {
		if rows+checkpoints > budget || checkpoints > forCheckpoints {
			checkpoints -= c.checkpointSize(g.ID)
			delete(c.rows, checkpointPrefix+g.ID)
		}
	}
	for _, inPlay := range []bool{false, true} {
		for _, g := range oldestFirst[:max(len(oldestFirst)-1, 0)] {
			if rows > budget && g.InPlay() == inPlay && (g.Kind != Own || g.Closed() || c.inSlot(g.Slot) != g) {
				rows -= len(g.encode())
				delete(c.games, g.ID)
			}
		}
	}
}

// forgetOldest bounds what every start has to read. Games of version 1 are
// remembered for good, since an old tab may offer them again at any time.
func (c contents) forgetOldest() {
	idle := c.latestFirst(func(g *Game) bool { return !g.InPlay() && !strings.HasPrefix(g.ID, migratedPrefix) })
	for _, g := range idle[min(len(idle), maxRemembered):] {
		delete(c.games, g.ID)
	}
	for key := range c.rows {
		id, isCheckpoint := strings.CutPrefix(key, checkpointPrefix)
		// Another tab may still want to show the end of its slot's game.
		if g := c.games[id]; isCheckpoint && c.rows[gamePrefix+id] == nil &&
			(g == nil || g.Deleted() || g.Closed() && c.inSlot(g.Slot) != g) {
			delete(c.rows, key)
		}
	}
}
