package game

import (
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/physics"
)

// The limits of a level.
const (
	MaxLevelDrops  = 10_000 // and pieces
	MaxLevelTitles = 50

	maxLevelSeconds = 60 * 60
	maxLevelScore   = 1_000_000_000
	maxTitleLength  = 80 // in characters
	maxLanguageTag  = 35 // in bytes
)

// ReadCampaignLevel is [ReadScene] for the level of the campaign that has this number.
func ReadCampaignLevel(value any, number int) (*Scene, error) {
	scene, err := ReadScene(value)
	if err != nil {
		return nil, err
	}
	if scene.Mode.Level == nil {
		return nil, &Error{BadScene, "level: must be an object, got nothing"}
	}
	return scene.Numbered(number), nil
}

// readLevel returns a copy of a scene's mode with the level's limits, goal and aids.
func readLevel(v jsonlite.Value, scene *Mode, seeded bool) *Mode {
	v.Object("title", "titles", "pieces", "drops", "seconds", "goal", "stars", "aids")
	m, l := new(*scene), &Level{Seeded: seeded}
	if l.Base, _ = ModeNamed(m.Name); l.Base == nil {
		v.Fail("needs a mode, since a plain scene drops nothing")
		return scene
	}
	m.Level = l
	l.readTitles(v)
	if list := v.Key("pieces"); list.Present() {
		for i := range list.Len(MaxLevelDrops) {
			l.Pieces = append(l.Pieces, readDealtTier(list.Index(i), m))
		}
		if m.DropLimit = len(l.Pieces); m.DropLimit == 0 {
			list.Fail("must have at least 1 tier")
		}
	}
	if drops := v.Key("drops"); drops.Present() {
		if n := int(drops.Integer(1, MaxLevelDrops)); l.Pieces == nil || n < m.DropLimit {
			m.DropLimit = n
		}
	}
	if seconds := v.Key("seconds"); seconds.Present() {
		m.TimeLimit = int(math.Round(seconds.Number(1, maxLevelSeconds) * physics.StepsPerSecond))
	}
	if goal := v.Key("goal"); goal.Present() {
		l.Target = readTarget(goal, m)
	} else if m.DropLimit == 0 && m.TimeLimit == 0 {
		v.Fail("needs at least one of pieces, drops, seconds and goal")
	}
	if stars := v.Key("stars"); stars.Present() {
		l.readStars(stars)
	}
	if aids := v.Key("aids"); aids.Present() {
		m.Aids = readAids(aids)
	}
	return m
}

func (l *Level) readTitles(level jsonlite.Value) {
	if title := level.Key("title"); title.Present() {
		l.Title = readTitle(title)
	}
	titles := level.Key("titles")
	if !titles.Present() {
		return
	}
	l.Titles = map[string]any{}
	for i, tag := range titles.Keys() {
		if i == MaxLevelTitles || len(tag) > maxLanguageTag {
			titles.Fail("must have at most " + strconv.Itoa(MaxLevelTitles) + ` keys, each a language tag such as "es"`)
		}
		l.Titles[tag] = readTitle(titles.Key(tag))
	}
}

func readTitle(v jsonlite.Value) string {
	title := v.Text()
	if n := utf8.RuneCountInString(title); n > maxTitleLength {
		v.Fail("must have at most " + strconv.Itoa(maxTitleLength) + " characters, got " + strconv.Itoa(n))
	}
	return title
}

// readDealtTier takes any tier of the ladder, beyond those that the mode deals by itself.
func readDealtTier(v jsonlite.Value, m *Mode) Tier { return Tier(v.Integer(0, int64(m.Top()))) }

func readTarget(v jsonlite.Value, m *Mode) Target {
	keys := v.Object(string(TierTarget), string(ScoreTarget), string(LeftTarget)).Keys()
	if len(keys) != 1 {
		v.Fail("must have exactly one of tier, score and left")
		return Target{}
	}
	kind, n := TargetKind(keys[0]), v.Key(keys[0])
	switch kind {
	case TierTarget:
		return Target{kind, int(readDealtTier(n, m))}
	case ScoreTarget:
		return Target{kind, int(n.Integer(1, maxLevelScore))}
	default:
		return Target{kind, int(n.Integer(0, MaxBodies))}
	}
}

func (l *Level) readStars(v jsonlite.Value) {
	if v.Len(len(l.Stars)) != len(l.Stars) {
		v.Fail("must be [the most drops for two stars, the most for three]")
		return
	}
	for i := range l.Stars {
		l.Stars[i] = int(v.Index(i).Integer(1, MaxLevelDrops))
	}
	switch {
	case l.Target.Kind == "":
		v.Fail("needs a goal, since stars are for a win")
	case l.Stars[1] > l.Stars[0]:
		v.Index(1).Refuse("at most " + strconv.Itoa(l.Stars[0]) + ", since three stars take no more drops than two")
	}
}

func readAids(list jsonlite.Value) (aids Aids) {
	const mostAids = 16
	for i := range list.Len(mostAids) {
		if name := list.Index(i); !aids.Allow(name.Text()) {
			name.Refuse("reserve, undo or hint")
		}
	}
	return aids
}

// Allow adds the aid of that name, and reports whether there is one.
func (a *Aids) Allow(name string) bool {
	switch name {
	case "reserve":
		a.Reserve = true
	case "undo":
		a.Undo = true
	case "hint":
		a.Hint = true
	default:
		return false
	}
	return true
}
