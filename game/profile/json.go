package profile

import (
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/wire"
)

// version names the layout. A release that only adds members or modes leaves it
// as it is, since those pass through this one.
const version = 2

// firstRules is the rules version of a game that names none.
const firstRules = 1

// The limits of a stored or imported profile.
const (
	maxGames  = 10_000
	maxDays   = 100_000
	maxMillis = 1<<53 - 1 // the largest whole number that JSON keeps exactly
	maxDate   = 9999_12_31
)

// Read reads a profile from parsed JSON, as encoding/json puts it in an any.
// The code of an error is game.NotAProfile, game.Newer or game.Damaged.
func Read(value any) (*Profile, error) {
	var r jsonlite.Reader
	root := r.Root("profile", value)
	if root.Key("accrete").Any() != "profile" {
		return nil, &game.Error{Code: game.NotAProfile, Message: "this is not a file of Accrete scores"}
	}
	if root.Key("version").Integer(1, wire.MaxCount) > version {
		return nil, &game.Error{Code: game.Newer, Message: "the scores were saved by a newer release of Accrete"}
	}

	read := Profile{unknown: root.Others("accrete", "version", "games", "days", "settings", "marks")}
	read.marks = readMarks(root.Key("marks"))
	games, days, settings := root.Key("games"), root.Key("days"), root.Key("settings")
	for i := range games.Len(maxGames) {
		read.games = append(read.games, readGame(games.Index(i)))
	}
	for i := range days.Len(maxDays) {
		read.days = append(read.days, uint64(days.Index(i).Integer(0, maxDate)))
	}
	keys := settings.Keys()
	if len(keys) > maxSettings {
		settings.Fail("there are too many")
	}
	for _, key := range keys {
		s := settings.Key(key)
		checkSetting(key, s.Key("value"))
		read.settings = append(read.settings, setting{key, s.Key("value").Any(), s.Key("at").Integer(0, maxMillis)})
	}
	if r.Problem != "" {
		return nil, &game.Error{Code: game.Damaged, Message: "the scores are damaged: " + r.Problem}
	}
	p := new(Profile)
	p.add(&read)
	return p, nil
}

func readGame(v jsonlite.Value) Game {
	count := func(key string) int { return int(v.Key(key).Integer(0, wire.MaxCount)) }
	var unknown jsonlite.Writer
	unknown.Members(v.Others("mode", "seed", "score", "drops", "largest", "chain", "assisted", "at", "record", "pinned", "rules"))
	g := Game{
		Mode:     v.Key("mode").Text(),
		Rules:    firstRules,
		Seed:     uint32(v.Key("seed").Integer(0, game.MaxSeed)),
		Score:    count("score"),
		Drops:    count("drops"),
		Largest:  game.Tier(v.Key("largest").Integer(int64(game.NoTier), math.MaxInt8)),
		Chain:    count("chain"),
		Assisted: v.Key("assisted").Bool(),
		At:       v.Key("at").Integer(0, maxMillis),
		Record:   v.Key("record").Text(),
		Pinned:   v.Key("pinned").Present() && v.Key("pinned").Bool(),
		unknown:  string(unknown.Text),
	}
	if v.Key("rules").Present() {
		g.Rules = count("rules")
	}
	if len(g.Record) > record.MaxBytes {
		v.Key("record").Fail("is too long")
	}
	return g
}

// AppendJSON appends the profile as it is stored.
func (p *Profile) AppendJSON(dst []byte) []byte {
	w := &jsonlite.Writer{Text: dst}
	w.Open('{')
	p.WriteMembers(w)
	w.Close('}')
	return w.Text
}

// WriteMembers writes the profile into an open object.
func (p *Profile) WriteMembers(w *jsonlite.Writer) {
	w.Key("accrete").String("profile")
	w.Key("version").Int(version)
	w.Key("games").Open('[')
	for i := range p.games {
		p.games[i].write(w)
	}
	w.Close(']')
	w.Key("days").Open('[')
	for _, day := range p.days {
		w.Int(int64(day))
	}
	w.Close(']')
	w.Key("settings").Open('{')
	for _, s := range p.settings {
		w.Key(s.key).Open('{')
		w.Key("value").Any(s.value)
		w.Key("at").Int(s.at)
		w.Close('}')
	}
	w.Close('}')
	if p.marks.groups != nil {
		p.marks.write(w.Key("marks"))
	}
	w.Members(p.unknown)
}

func (g *Game) write(w *jsonlite.Writer) {
	w.Open('{')
	w.Key("mode").String(g.Mode)
	w.Key("seed").Int(int64(g.Seed))
	w.Key("score").Int(int64(g.Score))
	w.Key("drops").Int(int64(g.Drops))
	w.Key("largest").Int(int64(g.Largest))
	w.Key("chain").Int(int64(g.Chain))
	w.Key("assisted").Bool(g.Assisted)
	w.Key("at").Int(g.At)
	w.Key("record").String(g.Record)
	if g.Rules != firstRules {
		w.Key("rules").Int(int64(g.Rules))
	}
	if g.Pinned {
		w.Key("pinned").Bool(true)
	}
	if g.unknown != "" {
		w.Raw(g.unknown)
	}
	w.Close('}')
}
