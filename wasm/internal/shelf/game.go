package shelf

import (
	"encoding/binary"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/wire"
)

// A Kind says how a saved game came to be. The words are stored.
type Kind string

// The kinds of saved game.
const (
	Own       Kind = "own"       // begun as the player's own game of its mode
	Seeded    Kind = "seeded"    // named by a page's seed
	Scene     Kind = "scene"     // named by a page's scene
	Challenge Kind = "challenge" // the pieces of someone's link
	PlayedOn  Kind = "playedOn"  // continued from a replay
	TakenOver Kind = "takenOver" // begun by the bot as a demonstration
	Branch    Kind = "branch"    // played on in one tab after another had gone a different way
)

var kinds = []Kind{Own, Seeded, Scene, Challenge, PlayedOn, TakenOver, Branch}

// A Game is a copy of a saved game. Once it is given to a [Shelf] or comes from
// one, it must not be changed.
type Game struct {
	ID   string // for life
	Kind Kind
	// Slot is the name by which the game is found again, or "" if it is only
	// listed. A slot points to one of the games that were born in it.
	Slot string
	// Replaces makes the slot point to this game when it is first stored, even
	// if the slot has a game in play.
	Replaces bool
	Rival    []int // in a challenge, the rival's score after each number of drops
	At       int64 // when it was last played, in milliseconds since 1970
	*record.Record

	turn      int // a slot points to its game with the highest; 0 if it never pointed here
	deletions int // counts deletions and restorations, so that it is odd while deleted

	// unplayed marks a game of version 1 in which this release has not acted.
	unplayed bool

	row []byte // as stored; nil until needed
}

// Deleted reports whether the player has deleted or replaced the game.
func (g *Game) Deleted() bool { return g.deletions%2 == 1 }

// Closed reports whether the game is finished or deleted. It is then remembered
// only so that an older copy cannot bring it back.
func (g *Game) Closed() bool { return g.Deleted() || g.Tally.Over }

// InPlay reports whether the game has been begun, and can be resumed.
func (g *Game) InPlay() bool { return !g.Closed() && (len(g.Log) > 0 || g.From != nil) }

// Label returns who the game is, for a copy with more moves to be made from.
func (g *Game) Label() Game { return Game{ID: g.ID, Kind: g.Kind, Slot: g.Slot, Rival: g.Rival} }

// changed returns a copy to change.
func (g *Game) changed() *Game {
	c, r := *g, *g.Record
	c.Record, c.row = &r, nil
	return &c
}

// sameHistory reports whether one of two copies of a game leads on to the other.
func sameHistory(a, b *record.Record) bool {
	if len(a.Log) > len(b.Log) {
		a, b = b, a
	}
	n := a.Log.Common(b.Log)
	// What is done before the end changes the end.
	return a.Mode.Name == b.Mode.Name && a.Seed == b.Seed &&
		n == len(a.Log) && (n == len(b.Log) || !a.Tally.Over || b.Log[n].Step >= a.Tally.Steps)
}

// Ahead reports whether a has come further than b, which has the same history.
func Ahead(a, b *record.Record) bool {
	switch {
	case len(a.Log) != len(b.Log):
		return len(a.Log) > len(b.Log)
	case a.Tally.Over != b.Tally.Over:
		return a.Tally.Over
	}
	return a.Tally.Steps > b.Tally.Steps
}

// joined is the stored game with all that a copy of the same history adds.
func (g *Game) joined(other *Game) *Game {
	j := g.changed()
	if Ahead(other.Record, g.Record) {
		*j.Record, j.At = *other.Record, max(g.At, other.At)
	}
	switch {
	case len(other.Log) > len(g.Log):
		j.unplayed = other.unplayed
		j.deletions = other.deletions // nobody deleted these moves but whoever knew of them
	case len(other.Log) == len(g.Log):
		j.deletions = max(g.deletions, other.deletions)
	}
	if j.deletions > g.deletions {
		j.At = max(j.At, other.At)
	}
	j.Tally.Assisted = g.Tally.Assisted || other.Tally.Assisted
	if j.Rival == nil {
		j.Rival = other.Rival
	}
	return j
}

// digest names some text briefly.
func digest(parts ...string) string {
	h := fnv.New64a()
	for _, part := range parts {
		_, _ = h.Write(wire.AppendText(nil, part)) // a hash never fails
	}
	return strconv.FormatUint(h.Sum64(), 36)
}

func logText(log game.Log) string {
	var text []byte
	for _, a := range log {
		text = wire.AppendFloats(wire.AppendCounts(text, a.Step, a.Seat, int(a.Kind)), a.X)
	}
	return string(text)
}

// rowVersion names the layout of a game's row.
const rowVersion = 1

func (g *Game) encode() []byte {
	if g.row == nil {
		row := wire.AppendCounts(nil, rowVersion, wire.Flags(g.Replaces, g.unplayed), g.turn, g.deletions)
		row = wire.AppendText(wire.AppendText(row, string(g.Kind)), g.Slot)
		row = wire.AppendCounts(binary.AppendUvarint(row, uint64(g.At)), len(g.Rival))
		g.row = g.AppendSave(wire.AppendCounts(row, g.Rival...))
	}
	return g.row
}

var errNewerRow = &game.Error{Code: game.Newer, Message: "the game was saved by a newer release of Accrete"}

// decodeGame refuses a row with the code game.Newer if a later release could read it.
func decodeGame(id string, row []byte) (g *Game, err error) {
	in := &wire.Reader{Data: row}
	if in.Count(wire.MaxCount) > rowVersion {
		return nil, errNewerRow
	}
	g = &Game{ID: id, row: row}
	in.Flags(&g.Replaces, &g.unplayed)
	g.turn, g.deletions = in.Count(wire.MaxCount), in.Count(wire.MaxCount)
	g.Kind, g.Slot, g.At = Kind(in.Text()), in.Text(), int64(in.Uvarint())
	for n := in.Count(len(in.Data)); n > 0 && !in.Bad; n-- {
		g.Rival = append(g.Rival, in.Count(wire.MaxCount))
	}
	if g.Record, err = record.ReadSave(in.Data); err != nil {
		return nil, err
	}
	if !slices.Contains(kinds, g.Kind) || !g.Mode.Deals() {
		return nil, errNewerRow
	}
	// These open unasked, so a stranger's file must not be able to give them a heavy board.
	heavy := g.Scene != nil || len(g.Board) > record.MaxBodies || g.From != nil && len(g.From.Board) > record.MaxBodies
	if ordinary := strings.HasPrefix(g.Slot, string(Own)) || strings.HasPrefix(g.Slot, string(Seeded)); ordinary && heavy {
		return nil, &game.Error{Code: game.Altered, Message: "an ordinary game has a custom board"}
	}
	return g, nil
}
