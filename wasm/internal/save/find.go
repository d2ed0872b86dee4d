package save

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
)

const (
	// maxSlots bounds the games kept for one mode, so that pages which name a
	// new seed every day cannot fill the store. The one left longest goes.
	maxSlots = 16

	// datedGrace is how long, in milliseconds, a dated game that was left
	// waits for its player once its day has ended.
	datedGrace = 6 * 60 * 60 * 1000
)

// Want names a game.
type Want struct {
	Mode *game.Mode
	// Origin is 0 for an ordinary game. For one that began from a scene or as
	// a challenge it is that board's hash.
	Origin  uint64
	Seed    uint32
	AnySeed bool
}

// listing is a slot as it stood in the store.
type listing struct {
	name    string // MODE:NAME
	text    string
	head    head
	journal []byte
}

func headKey(name string) string  { return "game:" + name }
func boardKey(name string) string { return "board:" + name }

// tabKey holds the name of the slot that this tab used last for a mode.
func tabKey(mode *game.Mode) string { return "slot:" + mode.Name }

// Resume returns the saved game that w names, or nil. Of several it takes
// this tab's own, or else the one played last.
func (k *Keeper) Resume(w Want) *Slot {
	for _, l := range k.matching(w) {
		session, err := k.read(l)
		if err != nil {
			k.setSlotAside(err, l.name)
			continue
		}
		s := k.NewSlot(session, w.Origin)
		s.replaced, s.step = l, session.Game().Steps()
		k.tab.Set(tabKey(w.Mode), []byte(l.name))
		return s
	}
	return nil
}

// Replace makes the first write of s remove the game that w would resume.
func (k *Keeper) Replace(s *Slot, w Want) {
	if found := k.matching(w); len(found) > 0 {
		s.replaced = found[0]
	}
}

func (k *Keeper) matching(w Want) []listing {
	found := slices.DeleteFunc(k.list(w.Mode), func(l listing) bool { return !k.answers(l.head, w) })
	own, _ := k.tab.Get(tabKey(w.Mode))
	if i := slices.IndexFunc(found, func(l listing) bool { return l.name == own }); i > 0 {
		found[0], found[i] = found[i], found[0]
	}
	return found
}

// answers reports whether w names the game. Unless named by its seed, a dated
// game that was left gives way to today's.
func (k *Keeper) answers(h head, w Want) bool {
	if h.origin != w.Origin {
		return false
	}
	if !w.AnySeed {
		return h.seed == w.Seed
	}
	now := k.host.Date()
	return !w.Mode.Dated || h.seed == game.DateSeed(now) || now-h.time <= datedGrace
}

// list returns a mode's slots, the one played last first.
func (k *Keeper) list(mode *game.Mode) []listing {
	var found []listing
	for _, key := range k.shared.Keys() {
		if !strings.HasPrefix(key, headKey(mode.Name+":")) {
			continue
		}
		l := listing{name: strings.TrimPrefix(key, headKey(""))}
		text, ok := k.shared.Get(key)
		if !ok {
			continue
		}
		var err error
		if l.head, l.journal, err = parseHead(text); err != nil {
			k.setSlotAside(err, l.name)
			continue
		}
		l.text = text
		found = append(found, l)
		for i := len(found) - 1; i > 0 && found[i].head.time > found[i-1].head.time; i-- {
			found[i], found[i-1] = found[i-1], found[i]
		}
	}
	return found
}

func (k *Keeper) read(l listing) (*record.Session, error) {
	text, _ := k.shared.Get(boardKey(l.name))
	checkpoint, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return nil, err
	}
	return record.Resume(checkpoint, l.journal)
}

func (k *Keeper) setSlotAside(cause error, name string) {
	k.setAside(cause, "a saved game", headKey(name), boardKey(name))
}

func (k *Keeper) remove(name string) {
	k.shared.Remove(headKey(name))
	k.shared.Remove(boardKey(name))
}

// prune keeps a mode's ordinary games, or its others, to maxSlots. They are
// counted apart, so that no number of links can push out the player's own game.
func (k *Keeper) prune(mode *game.Mode, ordinary bool) {
	found := slices.DeleteFunc(k.list(mode), func(l listing) bool { return (l.head.origin == 0) != ordinary })
	for _, l := range found[min(len(found), maxSlots):] {
		k.remove(l.name)
	}
}
