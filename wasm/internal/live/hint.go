package live

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/bot"
	"github.com/accrete-game/accrete/wasm/internal/message"
)

// hint is the bot's advice to a seat.
type hint struct {
	search *bot.Search
	asked  []func(float32, error)
	x      float32
	marked bool // x is shown
}

var errNoHint = message.Refuse(message.CodeUnavailable,
	"there is no drop to suggest: the game is over or has left the board, or its mode or page has no hints")

// CanHint reports whether there is a drop to suggest.
func (s *Seat) CanHint() bool {
	return s.CanMove() && s.Aids().Hint && s.Game.Held() != game.NoTier
}

// Hint marks the game as assisted, and starts a search whose result goes to done.
func (s *Seat) Hint(search *bot.Search, done func(float32, error)) {
	if !s.CanHint() {
		done(0, errNoHint)
		return
	}
	s.match.Assist()
	s.hint.search, s.hint.asked = search, append(s.hint.asked, done)
	if len(s.hint.asked) == 1 {
		search.Start(s.Game, bot.Hint)
	}
}

// Thinking reports whether [Seat.Think] has work to do.
func (s *Seat) Thinking() bool { return len(s.hint.asked) > 0 }

// Think searches a little for the hint.
func (s *Seat) Think() {
	h := &s.hint
	if !h.search.Run(searchSteps) {
		return
	}
	h.x, h.marked, s.stale = h.search.Move().X, true, true
	s.AimAt(h.x)
	s.match.out.Hint(message.Hint{X: h.x})
	s.answerHint(nil)
}

// renewHint discards advice about a board that is gone. A hint that is still
// owed is worked out for the new one.
func (s *Seat) renewHint() {
	if s.hint.marked = false; s.Thinking() && s.CanHint() {
		s.hint.search.Start(s.Game, bot.Hint)
	} else {
		s.answerHint(errNoHint)
	}
}

// Leave refuses a hint that is still owed, which was asked of this game alone.
func (s *Seat) Leave() { s.answerHint(errNoHint) }

func (s *Seat) answerHint(err error) {
	for _, done := range s.hint.asked {
		done(s.hint.x, err)
	}
	s.hint.asked = nil
}
