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

// usualEffort is more than a step of a full board of Grand takes.
const usualEffort = 2000

// A Replay checks a record in slices, and then shows it from any step.
type Replay struct {
	checker

	spacing int // the least steps between keyframes
	keys    []keyframe

	shown *Session
}

// A keyframe is the match as a step begins.
type keyframe struct {
	step, actions int
	state         []byte
}

// NewReplay prepares to replay a record. Call Check until it is done.
func NewReplay(r *Record) *Replay {
	p := &Replay{checker: newChecker(r), spacing: r.Tally.Steps + 1}
	p.shown = p.session.Clone()
	if r.Mode.Replays {
		keys := min(maxKeys, maxKeyBodies/(len(p.shown.Game().Pieces())+1))
		p.spacing = max(keySteps, r.Tally.Steps/max(keys, 1)+1)
	}
	p.keep()
	return p
}

func (p *Replay) keep() {
	s := p.session
	p.keys = append(p.keys, keyframe{s.Steps(), len(s.Log()), slices.Clone(s.AppendExact(nil, 0))})
}

// Check simulates up to that many more steps and actions, or fewer if they are
// heavy, and reports whether the verdict is in.
func (p *Replay) Check(steps int) (done bool) {
	for budget := p.session.Effort() + min(steps, MaxSteps)*usualEffort; steps > 0 && !p.done && p.session.Effort() < budget; steps-- {
		if p.advance(); !p.done && p.session.Steps() >= p.keys[len(p.keys)-1].step+p.spacing {
			p.keep()
		}
	}
	return p.done
}

// Record is the record that is replayed.
func (p *Replay) Record() *Record { return p.record }

// Verdict is what the check found, once it is done.
func (p *Replay) Verdict() Verdict { return p.verdict }

// End returns the match at the end of the record, to be played on. If the
// record is of other rules, that is its stored board.
func (p *Replay) End() *Session { return p.session.Clone() }

// Shown is the match at the step that is shown. It is the same for the life of
// the replay, and only the replay may change it.
func (p *Replay) Shown() *Session { return p.shown }

// Len is the last step that can be shown: as far as the check has come.
func (p *Replay) Len() int { return p.session.Steps() }

// Advance makes one action or runs toward a step, and reports true, having done
// nothing, once that step is shown. A step is shown before its own actions are
// made, but for the last.
func (p *Replay) Advance(step int) (done bool) {
	log := p.session.Log() // the check has met any illegal move, and stopped there
	if step < p.Len() {
		log = log.Before(step)
	}
	done, _ = p.shown.Follow(log, min(step, p.Len()))
	return done
}

// Seek shows a step, from 0 to Len.
func (p *Replay) Seek(step int) {
	step = max(p.keys[0].step, min(step, p.Len()))
	later, _ := slices.BinarySearchFunc(p.keys, step+1, func(k keyframe, step int) int { return k.step - step })
	if key, now := p.keys[later-1], p.shown.Steps(); step <= now || now < key.step {
		_ = p.shown.Restore(p.session.Log()[:key.actions], key.state) // keep wrote it
	}
	for done := false; !done; {
		done = p.Advance(step)
	}
}

// Aim is where a seat's hand is shown. A record keeps only the drops, so the
// hand glides from each to the next.
func (p *Replay) Aim(seat int) float32 {
	log, made := p.session.Log(), len(p.shown.Log())
	isDrop := func(a game.Action) bool { return a.Kind == game.Drop && a.Seat == seat }
	mode := p.record.Mode
	from := game.Action{X: mode.FirstAim()}
	for _, a := range slices.Backward(log[:made]) {
		if isDrop(a) {
			from = a
			break
		}
	}
	next := slices.IndexFunc(log[made:], isDrop)
	if next < 0 {
		return from.X
	}
	// It arrives early, as a player's hand does.
	const haste = 1.5
	to := log[made+next]
	t := min(haste*float32(p.shown.Steps()-from.Step)/float32(max(to.Step-from.Step, 1)), 1)
	eased := float32(t*t) * (3 - float32(2*t))
	return mode.InRange(from.X + float32(mode.AimGap(from.X, to.X)*eased))
}
