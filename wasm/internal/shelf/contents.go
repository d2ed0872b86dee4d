package shelf

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/accrete-game/accrete/game"
)

// The keys of the database's rows. Any other row is a later release's.
const (
	gamePrefix       = "game:"
	checkpointPrefix = "checkpoint:" // holds the size of a game's checkpoint
	asidePrefix      = "aside:"
	profileKey       = "profile"
	modeKey          = "mode"
)

// Rows are values by key. In a set of changes, nil deletes.
type Rows = map[string][]byte

// contents is the database, with its games decoded.
type contents struct {
	games map[string]*Game
	rows  Rows // all the others
}

func newContents() contents { return contents{map[string]*Game{}, Rows{}} }

func (c contents) clone() contents { return contents{maps.Clone(c.games), maps.Clone(c.rows)} }

// decode reads the database. It reuses the games of c whose rows are the same.
// A game that cannot be read stays among the rows, and its key is listed if no
// later release could read it either.
func (c contents) decode(rows Rows) (read contents, damaged []string) {
	read = newContents()
	for key, row := range rows {
		id, isGame := strings.CutPrefix(key, gamePrefix)
		g := c.games[id]
		if isGame && (g == nil || !bytes.Equal(g.row, row)) {
			var err error
			if g, err = decodeGame(id, row); err != nil && game.Code(err) != game.Newer {
				damaged = append(damaged, key)
			}
		}
		if isGame && g != nil {
			read.games[id] = g
		} else {
			read.rows[key] = row
		}
	}
	return read, damaged
}

// changesTo returns the writes that turn c into next.
func (c contents) changesTo(next contents) Rows {
	changes := Rows{}
	for key := range c.rows {
		if next.rows[key] == nil {
			changes[key] = nil
		}
	}
	for key, row := range next.rows {
		if !bytes.Equal(row, c.rows[key]) {
			changes[key] = row
		}
	}
	for id := range c.games {
		if next.games[id] == nil {
			changes[gamePrefix+id] = nil
		}
	}
	for id, g := range next.games {
		if old := c.games[id]; old == nil || !bytes.Equal(g.encode(), old.row) {
			changes[gamePrefix+id] = g.encode()
		}
	}
	return changes
}

// locate finds where a copy of a game belongs: under its own ID, unless the
// stored game has gone another way. A branch is named after the action at which
// it left, so every later copy of it finds the same place.
func (c contents) locate(g *Game) (id string, stored *Game) {
	for id = g.ID; ; {
		stored = c.games[id]
		unreadable := c.rows[gamePrefix+id] != nil
		if !unreadable && (stored == nil || sameHistory(stored.Record, g.Record)) {
			return id, stored
		}
		shared := 0
		if stored != nil {
			shared = stored.Log.Common(g.Log)
		}
		id = digest(id, logText(g.Log[:min(shared+1, len(g.Log))]))
	}
}

// merge takes in a copy of a game, wherever it comes from: this tab, a closed
// one, a file or an older release. It loses no action of either side, and
// merging the same copy again changes nothing.
func (c contents) merge(g *Game) {
	id, stored := c.locate(g)
	switch {
	case stored != nil:
		g = stored.joined(g)
	case id != g.ID:
		g = g.changed()
		g.ID, g.Kind, g.Slot, g.turn, g.Tally.Assisted = id, Branch, "", 0, true
	default:
		g = g.changed()
		g.turn = c.turnFor(g)
	}
	if g.Closed() {
		g.Board, g.Above = nil, nil
	}
	c.games[id] = g
}

func (c contents) turnFor(g *Game) int {
	switch holder := c.inSlot(g.Slot); {
	case g.Slot == "":
		return 0
	case holder == nil:
		return 1
	case g.Replaces || !holder.InPlay():
		return holder.turn + 1
	}
	return 0
}

// inSlot returns the game that a slot points to, which may be closed, or nil.
func (c contents) inSlot(slot string) (holder *Game) {
	for _, g := range c.games {
		if g.Slot == slot && g.turn > 0 && (holder == nil || g.turn > holder.turn) {
			holder = g
		}
	}
	return holder
}

// latestFirst lists the games that pass a test.
func (c contents) latestFirst(passes func(*Game) bool) (games []*Game) {
	for _, g := range c.games {
		if passes(g) {
			games = append(games, g)
		}
	}
	sortLatestFirst(games)
	return games
}

func sortLatestFirst(games []*Game) {
	slices.SortFunc(games, func(a, b *Game) int {
		if a.At != b.At {
			return int(b.At - a.At)
		}
		return strings.Compare(a.ID, b.ID)
	})
}
