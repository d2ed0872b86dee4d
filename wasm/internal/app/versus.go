package app

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/input"
	"github.com/accrete-game/accrete/wasm/internal/message"
	"github.com/accrete-game/accrete/wasm/internal/view"
)

// This file has what only a match of two seats needs.

// standIn plays the seats of people in a demonstration.
const standIn = game.Normal

// origin is the start of a new game of a mode. A match is like the player's last.
func (g *games) origin(mode *game.Mode, seed uint32) record.Origin {
	if mode.Seats == 1 {
		return record.ModeOrigin(mode, seed)
	}
	o := record.VersusOrigin(mode, seed, game.Local, game.Easy)
	if last := g.shelf.InSlot(g.page.spec(message.KindOwn, o, 0).slot); last != nil && last.Mode.Seats > 1 {
		return record.VersusOrigin(last.Mode, seed, game.Local, last.Players[1])
	}
	return o
}

// readDuel changes an origin to the rival and the rule among a script's options.
func readDuel(o *record.Origin, options map[string]any) (err error) {
	var r jsonlite.Reader
	for _, key := range [...]string{"rival", "rule"} {
		switch v := r.Value(key, options[key]); {
		case v.Any() == nil || err != nil:
		case o.Mode.Seats == 1:
			v.Fail(`needs the mode "versus"`)
		case key == "rival":
			o.Players[1], err = game.RivalNamed(v.Text())
		default:
			o.Mode, err = game.VersusRule(v.Text())
		}
	}
	if r.Problem != "" {
		return message.Refuse(message.CodeBadOption, r.Problem)
	}
	return err
}

func (l library) Rivals() message.Rivals {
	next := l.games.origin(game.Versus, 0)
	rivals := message.Rivals{Rival: next.Players[1].String(), Rule: next.Mode.Rule}
	for who := range game.Online + 1 {
		wins, losses := l.games.shelf.Profile().Matches(who.String())
		rivals.Tallies = append(rivals.Tallies, message.Tally{Rival: who.String(), Wins: wins, Losses: losses})
	}
	return rivals
}

// playerAt is who has a seat now, which need not be who began the match.
func (t *table) playerAt(seat int) game.Player {
	switch who := t.match.Origin().Players[seat]; {
	case t.match.Replay() != nil, seat != t.mine && (who.IsBot() || t.match.Online()):
		return who
	case t.autoplay:
		return standIn
	}
	return game.Local
}

// seatTwo gives each seat its controller.
func (t *table) seatTwo() {
	for i, seat := range t.seats() {
		if who := t.playerAt(i); who.IsBot() {
			seat.SeatRival(who, t.autoplay)
		} else if who == game.Local {
			seat.SetController(&t.players[i^t.mine])
		}
	}
}

// isShared reports whether two people play at this screen.
func (t *table) isShared() bool {
	return t.match.Seats() > 1 && t.match.Replay() == nil && t.playerAt(1-t.mine) == game.Local
}

// unplug pauses a match in which someone was playing with that gamepad.
func (t *table) unplug(pad int) {
	if t.desk.Unplug(pad) && t.steerable() && t.match.Seats() > 1 && !t.autoplay {
		t.out.Notice(message.Notice{News: message.NewsPadUnplugged})
		t.out.Menu(message.Menu{Intent: message.MenuPause})
	}
	t.obey()
}

var deviceNames = [...]message.Device{
	input.NoDevice: message.DeviceNone, input.LeftKeys: message.DeviceLetters, input.RightKeys: message.DeviceArrows,
	input.Mouse: message.DeviceMouse, input.Fingers: message.DeviceTouch, input.FirstPad: message.DevicePad,
}

func (t *table) describeVersus() message.Versus {
	m, mode := t.match, t.seat.Game.Mode()
	v := message.Versus{
		Rule: mode.Rule, Mine: t.mine, Shared: t.isShared(), ToWin: mode.Wins, Count: m.Count(),
		Round: len(m.Rounds()) + 1, Winner: message.Count(m.Winner()), Decided: m.BetweenRounds() || m.Over(),
		Beside: t.arrangement(false), Inset: t.arrangement(true),
	}
	if rounds := m.Rounds(); v.Decided && len(rounds) > 0 {
		v.Round, v.RoundWinner = len(rounds), message.Count(rounds[len(rounds)-1])
	}
	if steps := m.RoundStepsLeft(); steps >= 0 {
		v.SecondsLeft = message.Some(secondsIn(steps))
	}
	for i, seat := range t.seats() {
		g := seat.Game
		v.Sides[i] = message.Side{
			Player: t.playerAt(i).String(), Device: deviceNames[min(t.desk.Device(i), input.FirstPad)],
			Score: g.Score(), Wins: m.Wins(i), Queued: g.Queued(), Danger: dangerOf(g),
			Next: comingIn(g), Reserve: message.Count(g.Reserve()), CanSwap: seat.CanMove() && g.CanSwap(),
		}
	}
	return v
}

func (t *table) arrangement(inset bool) message.Arrangement {
	width, height, boards := view.Arrange(t.seat.Game.Mode(), inset, t.mine)
	return message.Arrangement{Width: width, Height: height, Boards: [2]message.Rect{message.Rect(boards[0]), message.Rect(boards[1])}}
}

// finishedMatches lists the latest. None is the best, since a score is only that of the last round.
func (l library) finishedMatches() (games []message.FinishedGame) {
	for _, g := range l.shelf().Profile().Latest(game.Versus) {
		if r, err := record.Parse(g.Record); err == nil {
			games = append(games, message.FinishedGame{Score: g.Score, At: g.At, Assisted: g.Assisted, Record: g.Record, Rival: r.Players[1].String()})
		}
	}
	return games
}

func secondsIn(steps int) int { return (steps + physics.StepsPerSecond - 1) / physics.StepsPerSecond }
