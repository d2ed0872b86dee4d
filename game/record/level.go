package record

import (
	"bytes"
	"hash/fnv"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/game/wire"
	"github.com/accrete-game/accrete/physics"
)

// LevelHash names the level that a game is of by its content, in sixteen
// hexadecimal digits. It is "" for any other game. The titles are left out, and
// so are the place in the campaign and the seed of a level that names none.
//
// Scores are stored under these names, so a level keeps its hash for ever. Two
// levels with one hash can be made on purpose: see [SameLevel].
func (o Origin) LevelHash() string {
	if o.Mode.Level == nil {
		return ""
	}
	h := fnv.New64a()
	_, _ = h.Write(levelContent(o.Scene)) // a hash never fails
	return game.HashText(h.Sum64())
}

// SameLevel reports whether two scenes are levels with the same content. Either may be nil.
func SameLevel(a, b *game.Scene) bool {
	return a != nil && b != nil && a.Mode.Level != nil && b.Mode.Level != nil && bytes.Equal(levelContent(a), levelContent(b))
}

func levelContent(s *game.Scene) []byte {
	bare := *s.Attempt(0)
	bare.Mode = new(*s.Mode)
	level := new(*s.Mode.Level)
	level.Number, level.Title, level.Titles, bare.Mode.Level = 0, "", nil, level
	origin := SceneOrigin(&bare)
	origin.Rules = noRules
	return origin.append(nil)
}

func appendLevel(dst []byte, m *game.Mode) []byte {
	l := m.Level
	dst = wire.AppendCounts(dst, l.Number, wire.Flags(l.Seeded, m.Reserve, m.Undo, m.Hint), m.DropLimit, m.TimeLimit)
	dst = wire.AppendCounts(wire.AppendText(dst, string(l.Target.Kind)), l.Target.N, l.Stars[0], l.Stars[1], len(l.Pieces))
	for _, tier := range l.Pieces {
		dst = wire.AppendCounts(dst, int(tier))
	}
	dst = wire.AppendCounts(wire.AppendText(dst, l.Title), len(l.Titles))
	for _, tag := range jsonlite.SortedKeys(l.Titles) {
		title, _ := l.Titles[tag].(string)
		dst = wire.AppendText(wire.AppendText(dst, tag), title)
	}
	return dst
}

// readLevel adds a level to the JSON form of a scene, and returns its place in the campaign.
func readLevel(in *wire.Reader, scene map[string]any) (number int) {
	count := func() float64 { return float64(in.Count(wire.MaxCount)) }
	number = int(count())
	var seeded, reserve, undo, hint bool
	if in.Flags(&seeded, &reserve, &undo, &hint); !seeded {
		delete(scene, "seed")
	}
	aids, pieces, titles := []any{}, []any{}, map[string]any{}
	for name, allowed := range map[string]bool{"reserve": reserve, "undo": undo, "hint": hint} {
		if allowed {
			aids = append(aids, name)
		}
	}
	level := map[string]any{"aids": aids, "titles": titles}
	if drops := count(); drops > 0 {
		level["drops"] = drops
	}
	if steps := count(); steps > 0 {
		level["seconds"] = steps / physics.StepsPerSecond
	}
	if kind, n := in.Text(), count(); kind != "" {
		level["goal"] = map[string]any{kind: n}
	}
	if two, three := count(), count(); two > 0 {
		level["stars"] = []any{two, three}
	}
	for range in.Count(game.MaxLevelDrops) {
		pieces = append(pieces, count())
		level["pieces"] = pieces
	}
	level["title"] = in.Text()
	for range in.Count(game.MaxLevelTitles) {
		tag := in.Text()
		titles[tag] = in.Text()
	}
	scene["level"] = level
	return number
}
