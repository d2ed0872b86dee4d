package profile

import (
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/internal/wire"
	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/game/record"
)

// version names the layout.
const version = 1

// The limits of a stored or imported profile.
const (
	MaxBytes = 16 << 20 // of its JSON text; for whoever reads that to enforce

	maxGames  = 1000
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
	newer := &game.Error{Code: game.Newer, Message: "the scores were saved by a newer release of Accrete"}
	if root.Key("version").Integer(1, wire.MaxCount) > version {
		return nil, newer
	}

	var read Profile
	root.Object("accrete", "version", "games", "days", "settings")
	games, days, settings := root.Key("games"), root.Key("days"), root.Key("settings")
	for i := range games.Len(maxGames) {
		g := readGame(games.Index(i))
		if g.Mode == nil && r.Problem == "" {
			return nil, newer // a mode added since, whose games could not be kept
		}
		read.games = append(read.games, g)
	}
	for i := range days.Len(maxDays) {
		read.days = append(read.days, uint64(days.Index(i).Integer(0, maxDate)))
	}
	keys := settings.Keys()
	if len(keys) > maxSettings {
		settings.Fail("there are too many")
	}
	for _, key := range keys {
		s := settings.Key(key).Object("value", "at")
		checkSetting(key, s.Key("value"))
		read.settings = append(read.settings, setting{key, s.Key("value").Any(), s.Key("at").Integer(0, maxMillis)})
	}
	if r.Problem != "" {
		return nil, &game.Error{Code: game.Damaged, Message: "the scores are damaged: " + r.Problem}
	}
	p := new(Profile)
	p.Merge(&read)
	return p, nil
}

// readGame leaves the mode nil if it is unknown.
func readGame(v jsonlite.Value) Game {
	v.Object("mode", "seed", "score", "drops", "largest", "chain", "assisted", "at", "record")
	mode, _ := game.ModeNamed(v.Key("mode").Text())
	count := func(key string) int { return int(v.Key(key).Integer(0, wire.MaxCount)) }
	g := Game{
		Mode:     mode,
		Seed:     uint32(v.Key("seed").Integer(0, game.MaxSeed)),
		Score:    count("score"),
		Drops:    count("drops"),
		Largest:  game.Tier(v.Key("largest").Integer(int64(game.NoTier), math.MaxInt8)),
		Chain:    count("chain"),
		Assisted: v.Key("assisted").Bool(),
		At:       v.Key("at").Integer(0, maxMillis),
		Record:   v.Key("record").Text(),
	}
	if len(g.Record) > record.MaxBytes {
		v.Key("record").Fail("is too long")
	}
	return g
}

// AppendJSON appends the profile as it is stored and exported.
func (p *Profile) AppendJSON(dst []byte) []byte {
	w := &jsonlite.Writer{Text: dst}
	w.Open('{')
	w.Key("accrete").String("profile")
	w.Key("version").Int(version)
	writeGames(w.Key("games"), p.games)
	w.Key("days").Open('[')
	for _, day := range p.days {
		w.Int(int64(day))
	}
	w.Close(']')
	w.Key("settings").Open('{')
	for _, s := range p.settings {
		w.Key(s.key).Open('{')
		s.writeValue(w.Key("value"))
		w.Key("at").Int(s.at)
		w.Close('}')
	}
	w.Close('}')
	w.Close('}')
	return w.Text
}

// AppendSummary appends what menus show, as JSON: the streak, each setting's
// value, and each mode's best and latest games.
func (p *Profile) AppendSummary(dst []byte, nowMillis int64) []byte {
	w := &jsonlite.Writer{Text: dst}
	w.Open('{')
	w.Key("streak").Int(int64(p.Streak(nowMillis)))
	w.Key("settings").Open('{')
	for _, s := range p.settings {
		s.writeValue(w.Key(s.key))
	}
	w.Close('}')
	w.Key("modes").Open('{')
	for _, m := range game.Modes {
		w.Key(m.Name).Open('{')
		writeGames(w.Key("best"), p.Best(m))
		writeGames(w.Key("latest"), p.Latest(m))
		w.Close('}')
	}
	w.Close('}')
	w.Close('}')
	return w.Text
}

func writeGames(w *jsonlite.Writer, games []Game) {
	w.Open('[')
	for _, g := range games {
		w.Open('{')
		w.Key("mode").String(g.Mode.Name)
		w.Key("seed").Int(int64(g.Seed))
		w.Key("score").Int(int64(g.Score))
		w.Key("drops").Int(int64(g.Drops))
		w.Key("largest").Int(int64(g.Largest))
		w.Key("chain").Int(int64(g.Chain))
		w.Key("assisted").Bool(g.Assisted)
		w.Key("at").Int(g.At)
		w.Key("record").String(g.Record)
		w.Close('}')
	}
	w.Close(']')
}
