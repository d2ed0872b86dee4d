package shelf

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/wire"
)

// Version 1 kept everything in Web Storage, and a tab that runs it may still be
// writing there. docs/formats.md lists its keys.
const (
	headPrefixV1  = "game:"
	boardPrefixV1 = "board:"
	asidePrefixV1 = "aside:"

	// migratedPrefix begins the ID of a game that version 1 began.
	migratedPrefix = "v1-"
)

// withoutAside gives the key that a value had before version 1 set it aside.
func withoutAside(key string) string {
	if rest, ok := strings.CutPrefix(key, asidePrefixV1); ok {
		_, key, _ = strings.Cut(rest, ":") // after the time
	}
	return key
}

// gatherVersion1 takes the games, the latest first since that is the one which
// version 1 would open. It leaves the profile in place for a tab that still
// runs that release.
func (s *Shelf) gatherVersion1(keys []string) {
	var saves []*source
	for _, key := range keys {
		plain := withoutAside(key)
		aside := key[:len(key)-len(plain)]
		if name, ok := strings.CutPrefix(plain, headPrefixV1); ok {
			saves = append(saves, new(readSource(s.shared, key, aside+boardPrefixV1+name)))
		} else if name, ok := strings.CutPrefix(plain, boardPrefixV1); ok && !slices.Contains(keys, aside+headPrefixV1+name) {
			// Half of a deleted game.
			s.pending.sources = append(s.pending.sources, source{
				s.shared, []string{aside + headPrefixV1 + name, key}, []string{"", readSource(s.shared, key).values[0]},
			})
		} else if aside != "" && plain == profileKey {
			s.take(readSource(s.shared, key))
		}
	}
	slices.SortFunc(saves, func(a, b *source) int {
		return int(readHeadV1(b.values[0]).at - readHeadV1(a.values[0]).at)
	})
	for _, src := range saves {
		s.take(*src)
	}
	s.gatherPlayedOnV1()

	if text, ok := s.shared.Get(profileKey); ok && text != s.migratedText {
		if old, err := s.parseProfile(text); err == nil {
			s.migratedText = text
			s.UpdateProfile(func(p *profile.Profile) { p.Merge(old) })
			s.closeFinishedV1(old)
		} else {
			s.take(readSource(s.shared, profileKey))
		}
	}
}

// gatherPlayedOnV1 takes a game that was played on from a replay, which version
// 1 kept for the tab alone.
func (s *Shelf) gatherPlayedOnV1() {
	for _, key := range s.tab.Keys() {
		if !strings.HasSuffix(key, ":board") {
			continue
		}
		src := readSource(s.tab, key)
		if r, err := record.Parse(src.values[0]); err == nil && r.Mode.Deals() {
			if !r.Replayable() {
				r = r.FromBoard().Record()
			}
			s.migrate(&Game{Kind: PlayedOn, At: s.host.Time().Millis, Record: r}, string(PlayedOn))
			s.pending.sources = append(s.pending.sources, src)
		}
	}
}

func (s *Shelf) recoverProfileV1(text string) bool {
	old, err := s.parseProfile(text)
	if err == nil {
		s.UpdateProfile(func(p *profile.Profile) { p.Import(old) })
	}
	return err == nil
}

type headV1 struct {
	at      int64
	origin  uint64 // 0, or the hash of the scene or of the rival's record
	journal []byte
}

func readHeadV1(text string) (h headV1) {
	encoded, ok := strings.CutPrefix(text, "1 ")
	data, err := base64.StdEncoding.DecodeString(encoded)
	in := &wire.Reader{Data: data}
	in.Require(ok && err == nil)
	h.at = int64(in.Uvarint())
	in.Uvarint() // the seed
	h.origin = in.Uvarint()
	h.journal = in.Data
	return h
}

// readGameV1 returns nil if the save cannot be read. family is what the game has
// in common with every copy of it, beside its mode and seed.
func readGameV1(head, board string) (g *Game, family string) {
	h := readHeadV1(head)
	checkpoint, _ := base64.StdEncoding.DecodeString(board) // what is wrong with it shows below
	r, err := record.ReadSaveV1(checkpoint, h.journal)
	if err != nil || !r.Mode.Deals() {
		return nil, ""
	}
	r.Tally.Over = false // a save that had ended was never scored, and ends again when it is resumed
	g = &Game{Kind: Own, At: h.at, Record: r}
	switch {
	case r.Scene != nil:
		g.Kind = Scene
	case h.origin != 0:
		g.Kind = Challenge
	}
	opening := r.Origin
	opening.From = nil
	g.Slot = SlotOf(g.Kind, opening, "", h.origin)
	return g, strconv.FormatUint(h.origin, 16)
}

// migrate stores a game of version 1. That release renames a save whenever it
// resumes it, so a game is known by its mode, seed and origin and the start of its log.
func (s *Shelf) migrate(g *Game, family string) {
	if g.From != nil {
		family += strconv.FormatUint(g.Hash, 16)
	}
	prefix := migratedPrefix + digest(g.Mode.Name, strconv.Itoa(int(g.Seed)), family) + "-"
	g.ID, g.unplayed = prefix+digest(logText(g.Log)), true
	relatives := s.known.latestFirst(func(other *Game) bool { return strings.HasPrefix(other.ID, prefix) })
	same := slices.IndexFunc(relatives, func(other *Game) bool {
		return sameHistory(other.Record, g.Record) && !g.takesBack(other)
	})
	if same >= 0 {
		stored := relatives[same]
		// Help that was taken there is no help with the moves that were made here.
		g.ID, g.Tally.Assisted = stored.ID, g.Tally.Assisted && (stored.unplayed || len(g.Log) > len(stored.Log))
		s.Put(g)
		return
	}
	for _, other := range relatives {
		if g.takesBack(other) {
			s.Delete(other.ID)
		} else if !other.unplayed && other.Log.Common(g.Log) > 0 {
			g.Kind, g.Slot, g.Tally.Assisted = Branch, "", true
		}
	}
	// Until this release plays a slot's game, the slot follows the old one.
	holder := s.InSlot(g.Slot)
	g.Replaces = holder != nil && holder.unplayed && holder.At < g.At
	s.Put(g)
}

// takesBack reports whether g is an earlier copy after an undo. A log of version
// 1 forgets what was undone, so it does not simply lead on from that copy.
func (g *Game) takesBack(earlier *Game) bool {
	undone := len(earlier.Log) - earlier.Log.Common(g.Log)
	const mostUndone = 2*game.UndoDepth + 1 // with their swaps
	return earlier.unplayed && g.Tally.Assisted && earlier.At < g.At && 0 < undone && undone <= mostUndone
}

// closeFinishedV1 deletes the copies of games that a tab of version 1 has since
// played to their end, and scored.
func (s *Shelf) closeFinishedV1(old *profile.Profile) {
	for _, g := range s.Unfinished() {
		if strings.HasPrefix(g.ID, migratedPrefix) &&
			slices.ContainsFunc(old.Games(g.Mode), func(ended profile.Game) bool { return endsIn(g, ended) }) {
			s.Delete(g.ID)
		}
	}
}

func endsIn(g *Game, ended profile.Game) bool {
	if ended.Seed != g.Seed || ended.At < g.At {
		return false
	}
	r, err := record.Parse(ended.Record)
	if err != nil {
		return game.Code(err) == game.NotARecord // its mode keeps none
	}
	return r.Log.Common(g.Log) == len(g.Log) || (&Game{At: ended.At, Record: r}).takesBack(g)
}
