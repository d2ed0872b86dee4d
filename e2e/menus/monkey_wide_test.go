//go:build wide

package menus

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/accrete-game/accrete/e2e/harness"
)

var (
	monkeySeed  = flag.Uint64("monkey.seed", 1, "the seed of the monkey's choices")
	monkeyMoves = flag.Int("monkey.moves", 12, "how many moves the monkey makes from each screen")
)

var (
	monkeyKeys = []string{
		" ", kb.Enter, kb.Escape, kb.Tab, kb.Backspace, kb.ArrowLeft, kb.ArrowRight, kb.ArrowUp, kb.ArrowDown,
		"p", "r", "z", "h", "c", "m",
	}
	monkeySizes = [][2]int{{320, 568}, {568, 320}, {300, 250}, {300, 400}, {640, 480}}
)

// A monkey uses the game at random. Its choices follow from its seed, though the game's timing does not.
type monkey struct {
	*harness.Page
	*rand.Rand
	t     *testing.T
	moves []string // since the last screen that it was put on
}

// sight is what the monkey knows of the page.
type sight struct {
	Screen        string
	Card          bool
	Drops         int // since the page loaded
	Errors        []string
	Width, Height float64
	Controls      []struct {
		Name string
		X, Y float64
	}
}

func (m *monkey) look() sight { return harness.Eval[sight](m.Page, `lookAround()`) }

func (m *monkey) note(format string, args ...any) {
	m.moves = append(m.moves, fmt.Sprintf(format, args...))
}

func (m *monkey) fail(format string, args ...any) {
	m.t.Fatalf("%s, with -monkey.seed=%d after:\n\t%s", fmt.Sprintf(format, args...), *monkeySeed, strings.Join(m.moves, "\n\t"))
}

// move makes one move, and checks what must hold after any.
func (m *monkey) move() {
	before := m.look()
	target, x, y := "nothing", m.Float64()*before.Width, m.Float64()*before.Height
	if len(before.Controls) > 0 && m.IntN(4) > 0 {
		control := before.Controls[m.IntN(len(before.Controls))]
		target, x, y = control.Name, control.X, control.Y
	}
	at := fmt.Sprintf("%s at %.0f, %.0f on %s", target, x, y, before.Screen)
	switch n := m.IntN(20); {
	case n < 5:
		m.note("tap %s", at)
		m.Tap(x, y)
	case n < 9:
		m.note("double tap %s", at)
		doubleTap(m.Page, x, y, n%2 == 0)
	case n < 11:
		m.note("hold %s", at)
		m.Touch("touchStart", x, y)
		time.Sleep(300 * time.Millisecond)
		m.Touch("touchEnd")
	case n < 17:
		key := monkeyKeys[m.IntN(len(monkeyKeys))]
		m.note("key %+q on %s", key, before.Screen)
		m.Key(key)
	case n < 19:
		size := monkeySizes[m.IntN(len(monkeySizes))]
		m.note("resize to %v", size)
		m.Resize(size[0], size[1], 1)
	default:
		m.note("reload")
		m.Reload()
	}
	after := m.look()
	if len(after.Errors) > 0 {
		m.fail("the game reported %q", after.Errors)
	}
	if before.Card && after.Drops > before.Drops {
		m.fail("a press on a card reached the board")
	}
}

// findTheWayBack presses only what a player can see, until a click drops a piece.
func (m *monkey) findTheWayBack() {
	ways := map[string]string{"replay": "leave", "over": "new-game", "paused": "menu"}
	for range 15 {
		switch now := m.look(); {
		case now.Card:
			m.note("back from %s", now.Screen)
			m.Press("back")
		case now.Screen == "playing":
			m.note("click the board")
			time.Sleep(550 * time.Millisecond) // a cooldown, or the rest of a double tap
			// Two players on one screen must both join, and may have done so by their keys.
			if m.Click(m.BoardPoint(0.3)); m.State().Mode == "versus" {
				m.Key("s" + kb.ArrowDown)
			}
			if m.look().Drops > now.Drops {
				return
			}
		default:
			m.note("%s from %s", ways[now.Screen], now.Screen)
			m.Press(ways[now.Screen])
		}
	}
	m.fail("there is no way back to play")
}

func TestAMonkeyBreaksNothingAndCanAlwaysPlayOn(t *testing.T) {
	p := harness.OpenPhone(t, harness.Options{
		Path: "/accrete/", Touch: true, Init: `listen(); spyOnSharing(); fakeShareSheet()`,
	})
	m := &monkey{Page: p, Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), t: t}
	tour(p, func(screen string) {
		m.moves = []string{"show " + screen}
		for range *monkeyMoves {
			m.move()
		}
		m.findTheWayBack()
	})
}
