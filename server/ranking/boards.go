package ranking

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/server/gate"
)

// A calendar day begins in UTC+14 and ends in UTC−12. A Daily is taken for one day more.
const (
	earliestZone = 14 * time.Hour
	latestZone   = -12 * time.Hour
	dailyGrace   = 24 * time.Hour
)

// notTaken refuses a well-formed score, for good.
func notTaken(code, format string, args ...any) error {
	return gate.Refuse(http.StatusUnprocessableEntity, code, format, args...)
}

// boardOf returns the board of a record, or says why it has none here.
func (k *Rankings) boardOf(r *record.Record) (string, error) {
	switch board := r.Ranking(); {
	case r.Scene != nil && (board == "" || !record.SameLevel(k.Level, r.Scene)):
		return "", notTaken("not-ranked", "the game was played on a custom board or a level that this server was not given")
	case board == "":
		return "", notTaken("not-ranked", "games of %s are not ranked", r.Mode.Name)
	default:
		return board, nil
	}
}

// mayRank holds a record's claims against the rules of the rankings. The replay then proves the claims.
func (k *Rankings) mayRank(r *record.Record, now time.Time) error {
	switch {
	case k.closed(now):
		return notTaken("closed", "this server took scores until %s", k.Until.UTC().Format(time.RFC3339))
	case r.Tally.Assisted:
		return notTaken("assisted", "the game was assisted, by an undo, a hint, the bot or a script")
	case !r.Replayable():
		return notTaken(game.OtherRules, "the game was played under version %d of the rules, and this server has version %d", r.Rules, r.Mode.Version)
	case !r.Tally.Over:
		return notTaken("unfinished", "the game is not finished")
	case r.Mode.Dated && !isRecent(r.Seed, now):
		return notTaken("wrong-day", "the game is that of the day %d, which is not today or yesterday anywhere on Earth", r.Seed)
	}
	return nil
}

func (k *Rankings) closed(now time.Time) bool { return !k.Until.IsZero() && now.After(k.Until) }

func isRecent(date uint32, now time.Time) bool {
	first, last := now.Add(latestZone-dailyGrace), now.Add(earliestZone)
	return game.IsDate(date) && game.DateSeed(first.UnixMilli()) <= date && date <= game.DateSeed(last.UnixMilli())
}

// checkBoard refuses the name of a board that this server does not have.
func (k *Rankings) checkBoard(board string) error {
	date, _ := strconv.ParseUint(board[strings.LastIndex(board, "-")+1:], 10, 32)
	if !game.IsDate(uint32(date)) {
		date = uint64(game.DateSeed(k.Now().UnixMilli()))
	}
	var boards []string
	for _, m := range game.Modes {
		boards = append(boards, record.ModeOrigin(m, uint32(date)).Ranking())
	}
	boards = slices.DeleteFunc(append(boards, k.levelBoard), func(name string) bool { return name == "" })
	if slices.Contains(boards, board) {
		return nil
	}
	return gate.Refuse(http.StatusBadRequest, "bad-board", "board: must be one of %s, got %.60q", strings.Join(boards, ", "), board)
}
