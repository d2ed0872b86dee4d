package app

import (
	"strconv"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/message"
)

// openAtFirst is how many levels need no stars. Each later one needs one more than
// the level before it, so a player of single stars may always leave two unsolved.
const openAtFirst = 3

// campaign is the levels of the Puzzles mode, which the page fetches when they are first wanted.
type campaign struct {
	levels  []campaignLevel // nil until then
	waiting []func(error)
	current int // the number of the level to go home to; 0 until one has been opened
}

type campaignLevel struct {
	origin  record.Origin
	hash    string
	chapter int
}

func starsToOpen(number int) int { return max(number-openAtFirst, 0) }

// withLevels runs then once the levels have come, or cannot.
func (g *games) withLevels(then func(error)) {
	if g.campaign.levels != nil {
		then(nil)
	} else if g.campaign.waiting = append(g.campaign.waiting, then); len(g.campaign.waiting) == 1 {
		g.out.WantLevels(message.WantLevels{})
	}
}

func (g *games) SetLevels(files map[string]any, failure string) {
	c := &g.campaign
	var err error
	if c.levels, err = readCampaign(files); err == nil && c.levels == nil {
		err = message.Refuse(message.CodeDownloadFailed, failure)
	}
	waiting := c.waiting
	c.waiting = nil
	for _, then := range waiting {
		then(err)
	}
}

// readCampaign takes the files of package campaign by their names.
func readCampaign(files map[string]any) (levels []campaignLevel, err error) {
	for i, name := range jsonlite.SortedKeys(files) {
		scene, err := game.ReadCampaignLevel(files[name], i+1)
		if err != nil {
			return nil, message.Refuse(message.CodeBadScene, name+": "+err.Error())
		}
		digits, _, _ := strings.Cut(name, "-")
		chapter, _ := jsonlite.Digits(digits, 10)
		origin := record.SceneOrigin(scene)
		levels = append(levels, campaignLevel{origin, origin.LevelHash(), int(chapter)})
	}
	return levels, nil
}

// puzzle names the game of a level, or with 0 of the one that the player has
// come to. Until the levels have come, it has no scene: see [games.openPuzzle].
func (g *games) puzzle(number int) spec {
	c := &g.campaign
	if c.levels == nil {
		return spec{kind: message.KindScene, origin: record.ModeOrigin(game.Puzzle, 0)}
	}
	if number == 0 {
		number = g.currentLevel()
	}
	return g.page.spec(message.KindScene, c.levels[number-1].origin, 0)
}

// currentLevel is the one that this element had in this tab, or else the one left
// unfinished last, or else the first that is unsolved.
func (g *games) currentLevel() int {
	c := &g.campaign
	_, tab := g.host.Stores()
	text, _ := tab.Get("level" + g.page.name())
	if n, _ := jsonlite.Digits(text, 10); c.current == 0 {
		c.current = int(n)
	}
	if 0 < c.current && c.current <= len(c.levels) {
		return c.current
	}
	for _, saved := range g.shelf.Unfinished() {
		for i, hash := 0, saved.LevelHash(); i < len(c.levels); i++ {
			if c.levels[i].hash == hash {
				return i + 1
			}
		}
	}
	for i, l := range c.levels {
		if g.shelf.Profile().Level(l.hash).Stars == 0 {
			return i + 1
		}
	}
	return 1
}

// notePuzzle makes the game on the table the one to go home to, if it is a level of the campaign.
func (g *games) notePuzzle() {
	if s := g.spec; s.kind == message.KindScene && s.origin.Mode.Name == game.Puzzle.Name {
		_, tab := g.host.Stores()
		g.campaign.current = s.origin.Mode.Level.Number
		tab.Set("level"+g.page.name(), strconv.Itoa(g.campaign.current))
		g.withLevels(func(error) {}) // the next one will be wanted
	}
}

// openPuzzle waits for the levels, and then has open put one on the table.
func (g *games) openPuzzle(number int, done func(error), open func(spec, func(error))) {
	t := g.startOpening(done)
	g.withLevels(func(err error) {
		if g.opening != t {
			return // it was overtaken
		}
		if g.opening = nil; err == nil && number > len(g.campaign.levels) {
			err = message.Refuse(message.CodeBadOption,
				"level: must be at most "+strconv.Itoa(len(g.campaign.levels))+", got "+strconv.Itoa(number))
		}
		if err == nil {
			open(g.puzzle(number), done)
			return
		}
		for _, mode := range g.offer.modes {
			if g.table.match == nil && mode != game.Puzzle { // a visitor still gets a game
				g.out.Report(err)
				g.mode = mode
				g.open(g.home(mode), g.table.autoplay, done)
				return
			}
		}
		done(err)
	})
}

// restartPuzzle begins a level afresh, be it open or not.
func (g *games) restartPuzzle(number int, done func(error)) {
	g.openPuzzle(number, done, func(s spec, done func(error)) {
		g.chooseMode(game.Puzzle)
		g.replace(s)
		done(nil)
	})
}

func (g *games) PlayLevel(number int, done func(error)) {
	if err := g.offer.check(game.Puzzle); err != nil {
		done(err)
		return
	}
	g.openPuzzle(number, done, func(s spec, done func(error)) {
		g.chooseMode(game.Puzzle)
		g.open(s, false, done)
	})
}

func (g *games) FetchCampaign(done func(error)) { g.withLevels(done) }

func (g *games) Campaign() (all []message.MapLevel) {
	g.save()
	current := g.currentLevel()
	for i, l := range g.campaign.levels {
		mode, saved := l.origin.Mode, g.find(g.puzzle(i+1))
		all = append(all, message.MapLevel{
			Level: levelOf(mode), Best: g.bestOf(l.hash), Chapter: l.chapter, Needs: starsToOpen(i + 1),
			Current: i+1 == current, InPlay: saved != nil && saved.InPlay(), Board: boardOf(mode, l.origin.Scene.Bodies),
		})
	}
	return all
}
