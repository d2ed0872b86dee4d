package app

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/live"
	"github.com/accrete-game/accrete/wasm/internal/message"
	"github.com/accrete-game/accrete/wasm/internal/shelf"
)

// games decides which game is on the table, and keeps that one on the shelf.
type games struct {
	host  Host
	out   *message.Outbox
	shelf *shelf.Shelf
	table *table
	page  page
	offer offer
	room  room
	tasks

	mode    *game.Mode // the one to go home to; the page's plain scene has its own
	spec    spec       // of the game on the table
	keeper  *keeper    // nil if that is not saved
	holder  string     // the game that its slot was last seen to point to
	away    bool       // it is not the game that this page has for its mode
	theirs  bool       // it is a replay of someone else's game
	newBest bool

	level    seatedLevel
	campaign campaign

	foreign bool // another tab has written since the page was last told
	today   message.Today

	watched      watched
	attempt, par int // of the Daily on the table, or 0
	pars         pars
}

// seat puts a match on the table. keeper is nil for one that is not saved.
func (g *games) seat(s spec, m *live.Match, k *keeper) {
	g.save()
	g.cancelOpening()
	g.room.followTable(m)
	g.spec, g.keeper, g.newBest, g.theirs = s, k, false, false
	g.table.set(m)
	g.seatLevel()
	g.followSpec()
	g.describeDay()
	g.out.Start(message.Start{})
}

// followSpec notes where the game on the table stands among the others.
func (g *games) followSpec() {
	s := g.spec
	if mode := modeOf(s.origin); mode == nil {
		g.away = s.origin.Scene != g.page.scene
	} else {
		isOwn := s.kind == message.KindOwn && s.slot == g.own(mode).slot || s.kind == message.KindScene && mode == game.Puzzle
		g.away = !isOwn && s.kind != message.KindDemo && s.slot != g.home(mode).slot
	}
	g.holder = g.holderOf(s.slot)
	// A reload comes back to a game that the page would not open by itself.
	if _, tab := g.host.Stores(); g.away && g.keeper != nil {
		tab.Set("game"+g.page.name(), g.keeper.label.ID+" "+g.page.address)
	} else if s.kind != message.KindReplay && s.kind != message.KindGuest {
		tab.Remove("game" + g.page.name())
	}
}

func (g *games) holderOf(slot string) string {
	if holder := g.shelf.InSlot(slot); holder != nil {
		return holder.ID
	}
	return ""
}

// begin puts a session that no shelf has yet on the table, for the player or the bot.
func (g *games) begin(s spec, session *record.Session, autoplay bool) {
	if g.table.autoplay = autoplay; autoplay && s.saved() {
		s = spec{kind: message.KindDemo, origin: s.origin}
	}
	var k *keeper
	if s.saved() {
		if k = g.newKeeper(s, session); len(session.Log()) > 0 {
			k.adopt()
		}
	}
	g.seat(s, live.Play(session, g.out, g.table.views[:]...), k)
}

// newKeeper gives a game its identity. It is stored at its next action.
func (g *games) newKeeper(s spec, session *record.Session) *keeper {
	return keep(g.host, g.shelf, session, shelf.Game{ID: g.shelf.NewID(), Kind: shelf.Kind(s.kind), Slot: s.slot, Rival: s.rival})
}

// open puts the game that a spec names on the table, saved or new.
func (g *games) open(s spec, autoplay bool, done func(error)) {
	if s.origin.Mode == game.Puzzle {
		g.openPuzzle(0, done, func(s spec, done func(error)) { g.open(s, autoplay, done) })
		return
	}
	g.save()
	switch saved, k := g.find(s), g.keeper; {
	case k != nil && s.slot == g.spec.slot && len(s.rival) == len(g.spec.rival) && saved == g.shelf.Find(k.label.ID):
		// It is on the table already, even if untouched and so not yet saved.
		g.cancelOpening()
		g.spec = s
		g.followSpec()
	case saved != nil && !autoplay:
		g.resume(s, saved.ID, done)
		return
	default:
		g.begin(s, s.origin.Begin(), autoplay)
		g.mentionEarlierDay()
	}
	done(nil)
}

// resume brings a saved game back, in slices.
func (g *games) resume(s spec, id string, done func(error)) {
	t := g.startOpening(done)
	g.shelf.Checkpoint(id, func(checkpoint []byte) {
		saved := g.shelf.Find(id)
		if saved == nil {
			t.work = func() (bool, error) { return true, errGone }
			return
		}
		resumption := record.Resume(saved.Record, checkpoint)
		t.work = func() (bool, error) {
			session := resumption.Run(replaySteps)
			if session != nil {
				g.seatSaved(s, saved, session)
			}
			return session != nil, nil
		}
	})
}

var errGone = unavailable("that game is no longer saved")

func (g *games) seatSaved(s spec, saved *shelf.Game, session *record.Session) {
	label := saved.Label()
	if s.rival != nil {
		label.Rival = s.rival
	}
	s.rival = label.Rival
	k := keep(g.host, g.shelf, session, label)
	k.over = saved.Tally.Over
	if session.Origin().From != saved.From || len(session.Log()) != len(saved.Log) {
		// Its moves could not be replayed, so it goes on from its board, as another game.
		g.shelf.Delete(saved.ID)
		k.label = shelf.Game{ID: g.shelf.NewID(), Kind: saved.Kind, Slot: saved.Slot, Rival: label.Rival}
		k.put()
		g.out.Notice(message.Notice{News: message.NewsOtherRules})
	}
	if session.Effort() >= record.CheckpointEffort {
		k.renewCheckpoint()
	}
	g.table.autoplay = false
	g.seat(s, live.Play(session, g.out, g.table.views[:]...), k)
}

// replace starts a game in place of the one that its spec names.
func (g *games) replace(s spec) {
	if s.origin.Mode == game.Puzzle {
		g.restartPuzzle(0, func(error) {})
		return
	}
	g.save()
	old := g.shelf.InSlot(s.slot)
	g.begin(s, s.origin.Begin(), g.table.autoplay)
	g.table.match.GoOn() // whoever asks for a match is ready for it
	if k := g.keeper; k != nil {
		if old != nil {
			g.giveUp(old.ID)
		}
		k.label.Replaces = true
		k.put()
		g.holder = k.label.ID
	}
}

func (g *games) save() {
	if g.keeper != nil {
		g.keeper.save()
	}
}

func (g *games) saveDue() bool { return g.keeper != nil && g.keeper.due(g.table.match.Running()) }
