package ranking

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/server/gate"
	"github.com/accrete-game/accrete/server/store"
)

// openingDrops is how much of a game a copy shares with its original.
const openingDrops = 20

// idLetters spell no word and no number, so no spreadsheet changes an id, and a code is easy to read out.
const idLetters = "bcdfghjklmnpqrstvwxz"

const idLength = 16

// derive hashes the parts into letters. The purpose keeps one kind of id from giving away another.
// These ids are stored, so none may ever change.
func derive(purpose string, length int, parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "accrete %s %q", purpose, parts))
	letters := sum[:length]
	for i, b := range letters {
		letters[i] = idLetters[int(b)%len(idLetters)]
	}
	return string(letters)
}

func isID(text string) bool { return len(text) == idLength && strings.Trim(text, idLetters) == "" }

func playerOf(secret string) string { return derive("player", idLength, secret) }

// identify gives an entry the ids that follow from its game and its player, so that sending it
// again, to any server, names the same entry.
func identify(board, secret string, r *record.Record) store.Entry {
	var drops []string
	for _, a := range r.Log {
		if a.Kind == game.Drop {
			drops = append(drops, fmt.Sprint(a.Step, int(a.X*game.AimsPerUnit)))
		}
	}
	start := fmt.Sprint(board, " ", r.Seed)
	id := derive("entry", idLength, secret, start, strings.Join(drops, ","), fmt.Sprint(r.Tally.Score))
	claim := strings.ToUpper(derive("claim", 8, secret, id))
	return store.Entry{
		ID: id, Board: board, Player: playerOf(secret), Claim: claim[:4] + "-" + claim[4:],
		Opening: derive("opening", 24, start, strings.Join(drops[:min(len(drops), openingDrops)], ",")),
	}
}

func checkSecret(secret string) error {
	if secret == "" || len(secret) > maxSecret {
		return gate.BadRequest("player: must be a secret of 1 to %d bytes, got %d", maxSecret, len(secret))
	}
	return nil
}

// cleanName returns a name on one line, with single spaces. It keeps all that is text, markup
// included, and refuses what would steer a terminal or reorder the text around it.
func cleanName(name string) (string, error) {
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	refuse := func(format string, args ...any) (string, error) {
		refusal := gate.BadRequest("name: "+format, args...)
		refusal.Code = "bad-name"
		return "", refusal
	}
	if length := utf8.RuneCountInString(name); length > maxNameLength {
		return refuse("must have at most %d characters, got %d", maxNameLength, length)
	}
	visible := false
	for _, c := range name {
		if unicode.In(c, unicode.Cc, unicode.Bidi_Control) {
			return refuse("must not hold the control character %U", c)
		}
		visible = visible || !unicode.In(c, unicode.Z, unicode.M, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
	}
	if !visible {
		return refuse("must not be empty")
	}
	return name, nil
}
