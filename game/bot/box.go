package bot

import (
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot/internal/sketch"
)

// A boxPlanner is the specialist for the plain boxes that the judge was tuned
// on. It looks several drops ahead, in sketches, which know no other geometry.
type boxPlanner struct {
	root  game.Game // the game to move in
	swap  bool
	stage stage
	owed  int // steps that the last sketch counts for, and that are not yet spent
	best  sketch.Move

	untried []sketch.Move
	trial   trial
	offset  float32 // by which the copy's seed moved the trial's drop
	beam    beam
}

type stage int

const (
	waiting   stage = iota // for the game to take a drop
	screening              // first moves, in sketches
	trying                 // the best of those, in the engine
	planning               // the moves after those, in sketches
)

// isTunedBox reports whether pieces fall and merge as in a mode that the judge was tuned on.
func isTunedBox(r *game.Rules) bool {
	return asksForScore(r) && r.StoneRadius == 0 && slices.ContainsFunc([]*game.Mode{game.Classic, game.Grand}, func(tuned *game.Mode) bool {
		return r.Config == tuned.Config && r.Line == tuned.Line && len(r.Obstacles) == 0 && r.Launcher == tuned.Launcher &&
			slices.Equal(r.Radii, tuned.Radii) && slices.Equal(r.Points, tuned.Points)
	})
}

func (p *boxPlanner) start(g *game.Game, o Options) {
	p.root.CopyVisible(g, 0)
	p.swap, p.stage, p.owed = o.Swap, waiting, 0
	p.best, p.trial.running = sketch.Move{X: aimAt(g.Mode(), 0.5)}, false
}

func (p *boxPlanner) move() Move { return Move(p.best) }

func (p *boxPlanner) step(left int) bool {
	switch {
	case p.owed > 0:
		p.owed--
	case !p.root.CanDrop():
		return stepToDrop(&p.root)
	case p.stage == waiting:
		p.listFirstMoves(left)
	case p.stage == screening:
		p.screen()
	case p.stage == trying:
		p.try()
	case !p.sketch():
		return p.deepen(left)
	}
	return true
}

// listFirstMoves shares out the budget, and sets the first moves to be screened.
func (p *boxPlanner) listFirstMoves(left int) {
	p.beam.reset(1, 0)
	p.beam.add(p.beam.fromGame(p.best, &p.root, 0))
	trials := min(max(left*trialPercent/100/(2*usualTrial), 1), maxTrials)
	screened := min(max(left*screenPercent/100/sketchSteps, leastScreened), maxScreened)
	p.beam.deepen(1, screened, trials, p.swap && p.root.CanSwap())
	p.stage = screening
}

// sketch extends the beam by a drop, and reports whether there was one to make.
func (p *boxPlanner) sketch() bool {
	if !p.beam.step() {
		return false
	}
	p.owed = sketchSteps - 1
	return true
}

func (p *boxPlanner) screen() {
	if p.sketch() {
		p.best = p.beam.lines[0].first
		return
	}
	p.untried = p.untried[:0]
	for _, l := range slices.Backward(p.beam.lines) {
		p.untried = append(p.untried, l.first)
	}
	p.beam.reset(maxTrials, 1)
	p.stage = trying
}

// try plays each move twice, since the game's seed will move the drop a little
// to one side or the other. A move that only works one way is worth half as much.
func (p *boxPlanner) try() {
	t := &p.trial
	if !t.running {
		var shift float32
		if p.beam.pending != nil {
			shift = -2 * p.offset
		}
		t.start(&p.root, Move(p.untried[len(p.untried)-1]), shift)
		p.offset = newest(&t.game).X - t.move.X
	}
	if t.step(); t.running {
		return
	}
	l := p.beam.fromGame(sketch.Move(t.move), &t.game, t.game.Tally().Dealt-p.root.Tally().Dealt)
	if !p.beam.addBoth(l) {
		return
	}
	p.best, p.untried = p.beam.lines[0].first, p.untried[:len(p.untried)-1]
	if len(p.untried) == 0 {
		p.stage = planning
	}
}

// deepen takes the move of the best line so far, and extends as many lines by
// another drop as leaves the same share of the budget for each drop after it.
// It reports false if that could not change the move.
func (p *boxPlanner) deepen(left int) bool {
	b := &p.beam
	if len(b.lines) > 0 {
		p.best = b.lines[0].first
	}
	drops, tries := p.dropsInView()+1-b.depth, planTries
	if !p.swap {
		tries /= 2
	}
	rivals := slices.ContainsFunc(b.lines, func(l *line) bool { return l.first != p.best })
	afforded := (left - drops) / (tries * sketchSteps)
	if drops <= 0 || !rivals || afforded < 2 {
		return false
	}
	b.deepen(max(afforded/drops, 2), tries, min(max(afforded/max(drops-1, 1), 2), maxWidth), p.swap)
	return true
}

// dropsInView is how many drops after this one are of pieces already in view.
func (p *boxPlanner) dropsInView() int {
	drops := len(p.root.Next())
	if p.swap && p.root.Reserve() == game.NoTier {
		drops-- // filling the reserve takes a piece
	}
	if left := p.root.DropsLeft(); left >= 0 {
		drops = min(drops, left-1)
	}
	return drops
}
