package app

import (
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/shelf"
)

const (
	// A board of more pieces than largeBoard is saved at most every
	// largeBoardSteps while it runs, since it may take a dozen drops a second.
	largeBoard, largeBoardSteps = 300, physics.StepsPerSecond / 4

	// progressSteps is how often a board that runs on with no action is saved.
	progressSteps = 2 * physics.StepsPerSecond
)

// A keeper puts the game on the board on the shelf, as it changes.
type keeper struct {
	host    Host
	shelf   *shelf.Shelf
	session *record.Session
	label   shelf.Game // who the game is; its record is unset

	// The game as it was last put on the shelf, or taken from it.
	actions, steps int
	over           bool

	// touched is set once this tab has acted in the game. One that only shows it
	// does not save how far it has run, which would move the board in the other.
	touched bool
	effort  int             // the session's, at the last checkpoint
	copied  *record.Session // the game on its way to being a checkpoint
	buffer  []byte
}

// keep takes the session as it stands for stored.
func keep(host Host, s *shelf.Shelf, session *record.Session, label shelf.Game) *keeper {
	k := &keeper{host: host, shelf: s, session: session, label: label}
	k.mark()
	return k
}

func (k *keeper) mark() {
	k.actions, k.steps, k.over = len(k.session.Log()), k.session.Steps(), k.session.Over()
}

func (k *keeper) acted() bool { return len(k.session.Log()) != k.actions }

// unsaved reports whether the shelf lacks anything of the game.
func (k *keeper) unsaved() bool {
	return k.acted() || k.session.Over() != k.over || k.touched && k.session.Steps() != k.steps
}

// due reports whether it is time to save.
func (k *keeper) due(running bool) bool {
	wait := 0
	switch {
	case !running:
	case !k.acted():
		wait = progressSteps
	case len(k.session.Game().Pieces()) > largeBoard:
		wait = largeBoardSteps
	}
	since := k.session.Steps() - k.steps
	return k.unsaved() && (since >= wait || since < 0)
}

// save puts the game on the shelf if it has changed.
func (k *keeper) save() {
	if k.unsaved() {
		k.touched = k.touched || k.acted()
		k.put()
	}
}

func (k *keeper) put() {
	saved := k.label
	saved.Record, saved.At = k.session.Record(), k.host.Time().Millis
	k.shelf.Put(&saved)
	k.mark()
}

// adopt stores a game that has a past before the player has acted in it.
func (k *keeper) adopt() {
	k.put()
	k.renewCheckpoint()
}

// outline is as much of the game as it takes to compare it with a saved copy.
func (k *keeper) outline() *shelf.Game {
	g := k.label
	g.Record = &record.Record{Origin: k.session.Origin(), Log: k.session.Log()}
	g.Tally = k.session.Game().Tally()
	return &g
}

// renewCheckpoint makes a checkpoint due, for a game that has a past but a new identity.
func (k *keeper) renewCheckpoint() {
	k.touched, k.effort, k.copied = true, -record.CheckpointEffort, nil
}

func (k *keeper) checkpointDue() bool {
	return k.copied != nil || k.touched && k.session.Effort()-k.effort >= record.CheckpointEffort && !k.shelf.Writing()
}

// checkpoint does half of the work of one, since with thousands of pieces all of
// it would take too much of a frame.
func (k *keeper) checkpoint() {
	if k.copied == nil {
		k.save() // a checkpoint is of no use ahead of its game
		k.copied, k.effort = k.session.Clone(), k.session.Effort()
		return
	}
	k.buffer, k.copied = k.copied.Checkpoint(k.buffer[:0]), nil
	k.shelf.PutCheckpoint(k.label.ID, k.buffer)
}
