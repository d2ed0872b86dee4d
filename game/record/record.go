// Package record stores games. The simulation gives the same bits everywhere,
// so a whole game is a mode, a seed and a list of moves, and one format serves
// saves, replays and links.
//
// A [Session] is a game that writes its moves down:
//
//	s := record.NewSession(game.Grand, 7)
//	s.Drop(50)
//	s.Step()
//	link := "index.html#r=" + s.Record().Text()
//
// [Parse] reads such text or a link, [Verify] replays it, and a [Replay] does
// the same in slices and can then be watched. A session is kept across
// restarts by [Session.Checkpoint], [Session.Journal] and [Resume].
//
// Every error is a [game.Error].
package record

import (
	"math"
	"strconv"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/physics"
)

// The limits of a record from outside. A player's own save has none.
const (
	MaxBytes = 4 << 20 // of text
	MaxMoves = 100_000
	MaxSteps = 12 * 60 * 60 * physics.StepsPerSecond

	// MaxWork bounds the bodies and contacts of a custom board, summed over its
	// steps. Unlike a mode's own, it may be huge, dense and never come to rest.
	MaxWork = 100_000_000
)

// mixedRules is the rules version of a game that was played on from a picture
// of its board. No release can simulate it again.
const mixedRules = 0

// A Record is a stored game: how it began, its moves, and where it claims that
// they led.
type Record struct {
	Rules int // the game.RulesVersion that it was played under
	Mode  *game.Mode
	Seed  uint32
	Scene *game.Scene // nil unless it began from a custom board; without bodies under older rules
	Moves []Move

	Tally game.Tally
	Hash  uint64
	// Board is a picture of the board that needs no solver: positions to 1/128
	// unit and whole speeds. Above is parallel, see game.Piece.
	Board []game.Placement
	Above []uint16
}

// A Move is a drop, with the swap that came before it, if any. When the swap
// came makes no difference to the game, so it is not kept.
type Move struct {
	Step int     // steps run before it
	X    float32 // as aimed
	Swap bool
}

// boardScale is the number of positions to a unit in a record's board.
const boardScale = 128

// depict sets what the record claims from g.
func (r *Record) depict(g *game.Game) {
	r.Tally, r.Hash = g.Tally(), g.Hash()
	pieces := g.Pieces()
	r.Board, r.Above = make([]game.Placement, len(pieces)), make([]uint16, len(pieces))
	for i, b := range g.Bodies() {
		r.Board[i] = game.Placement{
			X: rounded(b.X, boardScale), Y: rounded(b.Y, boardScale),
			VX: rounded(b.VX, 1), VY: rounded(b.VY, 1), R: b.R, Tier: pieces[i].Tier,
		}
		r.Above[i] = pieces[i].Above
	}
}

func rounded(f float32, scale float64) float32 {
	return float32(math.Round(float64(max(-maxCoordinate, min(f, maxCoordinate)))*scale) / scale)
}

// Begin starts the record's game afresh: the same opening and the same pieces.
func (r *Record) Begin() *Session {
	if r.Scene != nil {
		return SceneSession(r.Scene)
	}
	return NewSession(r.Mode, r.Seed)
}

// rebuild goes on from the record's picture of the board.
func (r *Record) rebuild() *Session {
	g := game.Rebuild(r.Mode, r.Seed, r.Tally, r.Board, r.Above)
	return &Session{game: g, scene: r.Scene, rules: mixedRules}
}

// withinLimits refuses a record that would take too long to replay.
func (r *Record) withinLimits() error {
	switch steps := r.Tally.Steps; {
	case len(r.Moves) > MaxMoves:
		return tooLarge(len(r.Moves), MaxMoves, "moves")
	case steps > MaxSteps:
		return tooLarge(steps, MaxSteps, "steps")
	case r.Scene != nil && len(r.Scene.Bodies) > 0 && steps > MaxWork/len(r.Scene.Bodies):
		return tooLarge(steps, MaxWork/len(r.Scene.Bodies), "steps of a custom board of this size")
	}
	return nil
}

func tooLarge(got, limit int, what string) error {
	return refusal(game.TooLarge,
		"the record is too large: it has "+strconv.Itoa(got)+" "+what+", and the limit is "+strconv.Itoa(limit))
}

func refusal(code, message string) error { return &game.Error{Code: code, Message: message} }
