package game

import (
	"math"

	"github.com/accrete-game/accrete/physics"
)

// A Game is a board in play. Make one with [New] or [Scene.Start]; the zero
// value can only be copied into.
type Game struct {
	mode   *Mode
	seed   uint32
	tally  Tally
	world  *physics.World
	pieces []Piece // parallel to the world's bodies

	lastID  uint32
	danger  int  // the greatest Above of any piece
	rebuilt bool // it went on from a stored board, see Rebuild

	duel pressure

	events []Event
	merger merger
}

// A Piece is what the game knows of a body.
type Piece struct {
	ID     uint32 // from 1, in the order of making
	Born   uint32 // the step in which it was made
	Above  uint16 // steps on end with its top over the line, up to DangerSteps
	Tier   Tier
	Chain  uint8 // the length of the chain that made it; 0 if no merge did
	Landed bool
}

// New starts a game of a mode.
func New(m *Mode, seed uint32) *Game {
	return start(m, seed, m.opening)
}

// Rebuild makes a game from its tally and its stored board, for when its moves
// cannot be replayed. The game goes on plausibly, not bit for bit, so it is
// assisted and not verified. above gives each body's steps over the line.
func Rebuild(m *Mode, seed uint32, t Tally, board []Placement, above []uint16) *Game {
	g := start(m, seed, board)
	for i := range g.pieces {
		p := &g.pieces[i]
		p.Above = min(above[i], DangerSteps)
		p.Landed = p.Above > 0
		g.danger = max(g.danger, int(p.Above))
	}
	t.Stats.Largest = max(t.Stats.Largest, g.tally.Stats.Largest)
	g.tally, g.rebuilt = t, true
	g.Assist()
	return g
}

func start(m *Mode, seed uint32, board []Placement) *Game {
	g := &Game{mode: m, seed: seed, world: physics.New(m.Config, m.Solids()...)}
	g.tally = Tally{Held: NoTier, Reserve: NoTier, Next: [3]Tier{NoTier, NoTier, NoTier}, Stats: Stats{Largest: NoTier}}
	if m.Deals() {
		g.fillHand()
	}
	for _, p := range board {
		g.add(p.body(m), Piece{Tier: p.Tier})
	}
	return g
}

// fillHand deals the held piece and the whole preview.
func (g *Game) fillHand() {
	for range len(g.tally.Next) + 1 {
		g.deal()
	}
}

// add puts a body on the board and returns its piece's ID.
func (g *Game) add(b physics.Body, p Piece) uint32 {
	g.lastID++
	p.ID, p.Born = g.lastID, uint32(g.tally.Steps)
	g.world.Add(b)
	g.pieces = append(g.pieces, p)
	if p.Tier != NoTier {
		stats := &g.tally.Stats
		stats.Largest = max(stats.Largest, p.Tier)
		stats.Reached |= 1 << p.Tier
	}
	return p.ID
}

// Step advances the game by 1/60 s. Once the game is over it is only counted.
func (g *Game) Step() { g.stepWithin(math.MaxInt) }

// stepWithin gives up as [physics.World.StepWithin] does.
func (g *Game) stepWithin(effort int) bool {
	if g.Idle() {
		g.Rest(1)
		return true
	}
	g.events = g.events[:0]
	g.tally.Steps++
	g.runTimers()
	g.runDuelTimers()
	g.merge()
	g.letStoneFall()
	if !g.world.StepWithin(effort) {
		return false
	}
	g.reportHits()
	g.watchLine()
	if g.finished() || g.stalled() {
		g.end()
	}
	return true
}

func (g *Game) end() {
	g.tally.Over = true
	g.emit(Event{Kind: Ended, Points: g.tally.Score})
}

// Rest runs any number of steps of an idle game at once.
func (g *Game) Rest(steps int) {
	g.events = g.events[:0]
	g.tally.Steps += steps
	if !g.tally.Over {
		g.tally.Chain = max(g.tally.Chain-steps, 0)
	}
}

// Idle reports whether nothing will change before the next move.
func (g *Game) Idle() bool {
	return g.tally.Over || g.duel.halted ||
		g.tally.Wait == 0 && g.danger == 0 && !g.clockRuns() && !g.pressed() && g.world.Asleep()
}

// CopyFrom makes g run on exactly as src does, reusing g's memory.
func (g *Game) CopyFrom(src *Game) {
	if g.world == nil {
		g.world = new(physics.World)
	}
	g.world.CopyFrom(src.world)
	g.pieces = append(g.pieces[:0], src.pieces...)
	g.mode, g.seed, g.tally, g.lastID, g.danger = src.mode, src.seed, src.tally, src.lastID, src.danger
	g.rebuilt, g.events = src.rebuilt, g.events[:0]
	volleys := g.duel.volleys[:0]
	volleys = append(volleys, src.duel.volleys...)
	g.duel = src.duel
	g.duel.volleys = volleys
}

// CopyVisible copies only what a player can see. The pieces beyond the
// preview, and the offsets of drops, come from guess instead of src's seed.
func (g *Game) CopyVisible(src *Game, guess uint32) {
	g.CopyFrom(src)
	g.seed = guess
}

// Assist marks the game as assisted, which keeps it out of the best scores.
func (g *Game) Assist() { g.tally.Assisted = true }

// Assisted reports whether the player has had help.
func (g *Game) Assisted() bool { return g.tally.Assisted }

// Verified reports whether the game's moves lead from its start to its board.
func (g *Game) Verified() bool { return !g.rebuilt }

// Mode returns the game's mode.
func (g *Game) Mode() *Mode { return g.mode }

// Seed returns the number that fixes the order of pieces.
func (g *Game) Seed() uint32 { return g.seed }

// Steps counts the steps so far.
func (g *Game) Steps() int { return g.tally.Steps }

// Score sums the points of all merges.
func (g *Game) Score() int { return g.tally.Score }

// Drops counts the drops so far.
func (g *Game) Drops() int { return g.tally.Drops }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.tally.Over }

// Stats returns the game's feats.
func (g *Game) Stats() Stats { return g.tally.Stats }

// Tally returns all that the game keeps beside its board.
func (g *Game) Tally() Tally { return g.tally }

// Asleep reports whether every body is at rest.
func (g *Game) Asleep() bool { return g.world.Asleep() }

// Effort is what the latest step that moved bodies cost, see [physics.World.Effort].
func (g *Game) Effort() int { return g.world.Effort() }

// Bodies is a read-only view of the board in the order of making, valid until
// the next change.
func (g *Game) Bodies() []physics.Body { return g.world.Bodies() }

// Pieces is parallel to Bodies, so its IDs ascend.
func (g *Game) Pieces() []Piece { return g.pieces }
