package record

import (
	"slices"

	"github.com/accrete-game/accrete/game"
)

// The spacing of keyframes: as close as keySteps, but with at most maxKeys of
// them, holding at most maxKeyBodies in all. That bounds a replay's memory.
const (
	keySteps     = 240
	maxKeys      = 1024
	maxKeyBodies = 100_000
)

// A Replay checks a record in slices, and then shows it from any step.
type Replay struct {
	checker

	spacing int      // steps between keyframes
	keys    [][]byte // the exact game at each multiple of spacing

	viewer viewer
}

// viewer is the game that is shown, and the events of its last step.
type viewer struct {
	*game.Game
	events []game.Event
}

func (v *viewer) keep(done bool) bool {
	v.events = append(v.events, v.Events()...)
	return done
}

func (v *viewer) Drop(x float32) bool { return v.keep(v.Game.Drop(x)) }
func (v *viewer) Swap() bool          { return v.keep(v.Game.Swap()) }
func (v *viewer) Step()               { v.Game.Step(); v.keep(true) }

// NewReplay prepares to replay a record. Call Check until it is done.
func NewReplay(r *Record) *Replay {
	p := &Replay{checker: newChecker(r), spacing: r.Tally.Steps + 1, viewer: viewer{Game: new(game.Game)}}
	p.viewer.CopyFrom(p.session.game)
	if r.Mode.Replays {
		keys := min(maxKeys, maxKeyBodies/(len(p.viewer.Pieces())+1))
		p.spacing = max(keySteps, r.Tally.Steps/max(keys, 1)+1)
	}
	return p
}

// Check simulates up to that many more steps, and reports whether the verdict
// is in.
func (p *Replay) Check(steps int) (done bool) {
	for ; steps > 0 && !p.done; steps-- {
		if g := p.session.game; g.Steps() == len(p.keys)*p.spacing {
			p.keys = append(p.keys, slices.Clone(g.AppendExact(nil)))
		}
		p.advance()
	}
	return p.done
}

// Verdict is what the check found, once it is done.
func (p *Replay) Verdict() Verdict { return p.verdict }

// End hands over the game at the end of the record, to be played on. If the
// record is of other rules, that is its stored board.
func (p *Replay) End() *Session { return p.branch(p.session.game, p.session.undo) }

// PlayOn returns the game at the step shown, to be played on as assisted.
func (p *Replay) PlayOn() *Session {
	s := p.branch(p.viewer.Game, nil)
	s.game.Assist()
	return s
}

// branch makes a session of its own from a moment of the replayed one.
func (p *Replay) branch(at *game.Game, undo []*game.Game) *Session {
	clone := func(src *game.Game) *game.Game {
		g := new(game.Game)
		g.CopyFrom(src)
		return g
	}
	from := p.session
	n := min(at.Drops(), len(from.moves))
	s := &Session{
		game: clone(at), scene: from.scene, rules: from.rules,
		moves: slices.Clone(from.moves[:n]), scores: slices.Clone(from.scores[:n]),
	}
	for _, g := range undo {
		s.undo = append(s.undo, clone(g))
	}
	return s
}

// ScoreAfter is the replayed game's score with that many drops played: the
// figure that runs beside a challenged player's.
func (p *Replay) ScoreAfter(drops int) int { return p.session.ScoreAfter(drops) }

// Game is the game that is shown. It is the same for the life of the replay.
func (p *Replay) Game() *game.Game { return p.viewer.Game }

// Len is the last step that can be shown: as far as the check has come.
func (p *Replay) Len() int { return p.session.game.Steps() }

// Events lists the moves and the events of the last call of Step.
func (p *Replay) Events() []game.Event { return p.viewer.events }

// Step shows the next step, and reports false if there is none.
func (p *Replay) Step() bool {
	v := &p.viewer
	v.events = v.events[:0]
	if v.Steps() >= p.Len() {
		return false
	}
	_ = p.record.advance(v, v.Game) // the check has met any illegal move, and stopped there
	return true
}

// Seek shows a step, from 0 to Len.
func (p *Replay) Seek(step int) {
	if len(p.keys) == 0 {
		return
	}
	v := &p.viewer
	step = max(0, min(step, p.Len()))
	key := min(step/p.spacing, len(p.keys)-1)
	if step < v.Steps() || v.Steps() < key*p.spacing {
		_ = v.Restore(p.record.Mode, p.record.Seed, p.keys[key]) // Check wrote it
	}
	for v.Steps() < step {
		p.Step()
	}
	v.events = v.events[:0]
}

// Aim is where the hand is shown. A record keeps only the drops, so the hand
// glides from each to the next.
func (p *Replay) Aim() float32 {
	moves, n := p.session.moves, p.viewer.Drops()
	from := Move{X: p.record.Mode.Width / 2}
	if 0 < n && n <= len(moves) {
		from = moves[n-1]
	}
	if n >= len(moves) {
		return from.X
	}
	// It arrives early, as a player's hand does.
	const haste = 1.5
	to := moves[n]
	t := min(haste*float32(p.viewer.Steps()-from.Step)/float32(max(to.Step-from.Step, 1)), 1)
	eased := float32(t*t) * (3 - float32(2*t))
	return from.X + float32((to.X-from.X)*eased)
}
