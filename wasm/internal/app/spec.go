package app

import (
	"cmp"
	"math"
	"strconv"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/message"
	"github.com/accrete-game/accrete/wasm/internal/shelf"
)

// A spec says which game is wanted, and what kind of game that is.
type spec struct {
	kind   message.Kind
	origin record.Origin // how it begins, unless it is saved already
	slot   string        // where it is saved; "" if it is only listed, or not saved
	rival  []int
	today  bool // it was opened as today's game, and gives way to tomorrow's while untouched
	opened bool // it goes on from a record
}

// saved reports whether games of the spec's kind go on the shelf.
func (s spec) saved() bool {
	return s.kind != message.KindGuest && s.kind != message.KindDemo && s.kind != message.KindReplay && s.kind != message.KindOnline
}

// page is what an element's attributes ask for.
type page struct {
	mode   *game.Mode // nil for the one played last
	first  *game.Mode // for a visitor who has played none; nil for the first on offer
	seed   uint32
	seeded bool
	scene  *game.Scene

	address  string
	elements []message.Element
	index    int
}

// readPage keeps the element's place even if an attribute is wrong.
func readPage(a message.Attributes, o offer, host Host) (p page, err error) {
	plain := page{address: a.Address, elements: a.Elements, index: a.Index}
	p = plain
	if a.Mode != "" {
		if p.mode, err = o.modeNamed(a.Mode); err != nil {
			return plain, err
		}
	}
	if a.FirstMode != "" {
		if p.first, err = o.modeNamed(a.FirstMode); err != nil {
			return plain, message.Refuse(message.CodeBadOption, "first-"+err.Error())
		}
	}
	if a.Seed != "" {
		seed, ok := jsonlite.Digits(a.Seed, 10)
		if !ok {
			return plain, message.Refuse(message.CodeBadOption,
				"seed: must be an integer from 0 to "+strconv.Itoa(game.MaxSeed)+", got "+jsonlite.Describe(a.Seed))
		}
		p.seed, p.seeded = seed, true
	}
	if a.HasScene {
		if p.scene, err = readScene(a.Scene, host); err != nil {
			return plain, err
		}
		if err = o.check(p.scene.Mode); err != nil {
			return plain, err
		}
		p.mode = p.scene.Mode
	}
	return p, nil
}

func readScene(text string, host Host) (*game.Scene, error) {
	value, err := game.ParseJSON(text, host.ParseJSON)
	if code := game.Code(err); code != "" {
		return nil, &game.Error{Code: code, Message: "scene:" + err.Error()}
	} else if err != nil {
		return nil, &game.Error{Code: game.BadScene, Message: "scene: not valid JSON: " + err.Error()}
	}
	return game.ReadScene(value)
}

// name is how the element is known from one visit to the next.
func (p *page) name() string {
	if p.index < len(p.elements) && p.elements[p.index].ID != "" {
		return " id " + p.elements[p.index].ID
	}
	return " place " + strconv.Itoa(p.index)
}

// element is "" if this element has the player's own game of a mode, and
// otherwise names it, so that it has a game of its own. Of several elements that
// is the first plain one, and one that names the mode before one that does not.
// A latecomer yields to them all, since they have not heard of it.
func (p *page) element(mode *game.Mode) string {
	owner, best := 0, -1
	for i, e := range p.elements {
		claim := 0
		switch e.Mode {
		case mode.Name:
			claim = 2
		case "":
			claim = 1
		}
		if e.Plain && claim > 0 {
			claim += 2
		}
		if !e.Late && claim > 0 {
			claim += 4
		}
		if claim > best {
			owner, best = i, claim
		}
	}
	if owner == p.index {
		return ""
	}
	return p.name()
}

// spec names a game of a kind that is found again by its origin.
func (p *page) spec(kind message.Kind, o record.Origin, rival uint64) spec {
	return spec{kind: kind, origin: o, slot: shelf.SlotOf(shelf.Kind(kind), o, p.element(o.Mode), rival)}
}

// pins reports whether the page's seed is meant for a mode. A page that names
// no mode does not take the day's pieces from a dated one.
func (p *page) pins(mode *game.Mode) bool {
	return p.seeded && p.scene == nil && mode != game.Puzzle && (p.mode == mode || p.mode == nil && !mode.Dated)
}

// own names the player's own game of a mode.
func (g *games) own(mode *game.Mode) spec {
	if mode == game.Puzzle {
		return g.puzzle(0)
	}
	seed := g.host.Random()
	if mode.Dated {
		seed = g.host.Time().Date()
	}
	s := g.page.spec(message.KindOwn, g.origin(mode, seed), 0)
	s.today = mode.Dated
	return s
}

// home names the game that this page has for a mode.
func (g *games) home(mode *game.Mode) spec {
	switch p := &g.page; {
	case p.scene != nil && !mode.Deals():
		return spec{kind: message.KindGuest, origin: record.SceneOrigin(p.scene)}
	case p.scene != nil && p.scene.Mode.Name == mode.Name:
		return p.spec(message.KindScene, g.attemptAt(p.scene), 0)
	case p.pins(mode):
		return p.spec(message.KindSeeded, g.origin(mode, p.seed), 0)
	}
	return g.own(mode)
}

// find returns the saved game that a spec names, or nil.
func (g *games) find(s spec) *shelf.Game {
	found := g.shelf.InSlot(s.slot)
	if found != nil && found.Closed() {
		found = nil
	}
	if s.kind != message.KindSeeded {
		return found
	}
	// A game that began as the player's own may have these very pieces.
	for _, other := range g.shelf.Unfinished() {
		if found != nil && found.At >= other.At {
			break
		}
		if other.Kind == shelf.Own && other.Slot == g.page.spec(message.KindOwn, s.origin, 0).slot &&
			other.Seed == s.origin.Seed {
			return other
		}
	}
	return found
}

// specOf names a saved game: as this page's own for its mode if it is that, and
// otherwise as what it was born.
func (g *games) specOf(saved *shelf.Game) spec {
	mode := modeOf(saved.Origin)
	for _, s := range []spec{g.home(mode), g.own(mode)} {
		if g.find(s) == saved {
			return s
		}
	}
	s := spec{kind: message.Kind(saved.Kind), origin: saved.Origin, slot: saved.Slot, rival: saved.Rival}
	if saved.Kind == shelf.Own || saved.Slot != "" && g.shelf.InSlot(saved.Slot) != saved {
		s.kind, s.slot = message.KindEarlier, ""
	}
	return s
}

// modeOf is the mode that a game counts for, since a scene may play a variant
// of it. It is nil for a plain scene.
func modeOf(o record.Origin) *game.Mode {
	mode, _ := game.MenuModeNamed(o.Mode.Name)
	return mode
}

// readRestart reads a script's {mode, seed, rival, rule} or {mode, level}, any of which may be left out.
// For a puzzle it gives only the number, which is 0 for the one that the player has come to.
func (g *games) readRestart(value any) (s spec, level int, err error) {
	options, ok := value.(map[string]any)
	if !ok && value != nil {
		return s, 0, message.Refuse(message.CodeBadOption, "options: must be an object, such as {mode, seed}")
	}
	for _, key := range jsonlite.SortedKeys(options) {
		if key != "mode" && key != "seed" && key != "level" && key != "rival" && key != "rule" {
			return s, 0, message.Refuse(message.CodeBadOption, key+": unknown option; a game is named by mode and seed, a puzzle by mode and level, and a match by mode, seed, rival and rule")
		}
	}
	mode := modeOf(g.spec.origin)
	if name := options["mode"]; name != nil {
		text, _ := name.(string)
		if mode, err = g.offer.modeNamed(text); err != nil {
			return s, 0, err
		}
	} else if mode == nil || g.offer.check(mode) != nil {
		mode = g.lastMode()
	}
	s = g.own(mode)
	if level, err = readLevelOption(mode, options); err == nil && options["seed"] != nil {
		var seed uint32
		seed, err = game.ReadSeed(options["seed"])
		s = g.page.spec(message.KindOwn, g.origin(mode, seed), 0)
	}
	return s, level, cmp.Or(err, readDuel(&s.origin, options))
}

func readLevelOption(mode *game.Mode, options map[string]any) (level int, err error) {
	var r jsonlite.Reader
	switch v := r.Value("level", options["level"]); {
	case mode == game.Puzzle && options["seed"] != nil:
		r.Value("seed", nil).Fail("cannot be given for a puzzle, which has its own")
	case v.Any() == nil:
	case mode != game.Puzzle:
		v.Fail(`needs the mode "puzzle"`)
	default:
		level = int(v.Integer(1, math.MaxInt32))
	}
	if r.Problem != "" {
		err = message.Refuse(message.CodeBadOption, r.Problem)
	}
	return level, err
}
