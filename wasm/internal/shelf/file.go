package shelf

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/game/profile"
)

// MaxFileBytes bounds a file to import. An export of a full shelf fits.
const MaxFileBytes = 2 * Budget

// rowsMember is the member of a file that holds rows, beside those of the profile.
const rowsMember = "shelf"

// serversMember is the page's to write and to read. It has secrets, so it must not pass through the profile.
const serversMember = "servers"

// A file is a profile and some rows, as JSON. An export is one, and so is what a
// closing tab leaves behind.
type file struct {
	profile *profile.Profile
	games   []*Game
	rows    Rows
}

func (f *file) text() string {
	var w jsonlite.Writer
	w.Open('{')
	f.profile.WriteMembers(&w)
	w.Key(rowsMember).Open('{')
	for _, g := range f.games {
		w.Key(gamePrefix + g.ID).String(base64.StdEncoding.EncodeToString(g.encode()))
	}
	for _, key := range jsonlite.SortedKeys(f.rows) {
		w.Key(key).String(base64.StdEncoding.EncodeToString(f.rows[key]))
	}
	w.Close('}')
	w.Close('}')
	return string(w.Text)
}

// travels reports whether a row that is no readable game goes into a file: what
// was set aside does, and whatever a later release has stored.
func travels(key string) bool {
	return key != profileKey && key != modeKey && !strings.HasPrefix(key, checkpointPrefix)
}

// readFile returns the games with the latest played first.
func (s *Shelf) readFile(text string) (f file, err error) {
	value, err := game.ParseJSON(text, s.parseJSON)
	if err != nil {
		return f, err
	}
	members, _ := value.(map[string]any)
	packed, hasRows := members[rowsMember]
	delete(members, rowsMember)
	delete(members, serversMember)
	if f.profile, err = profile.Read(value); err != nil || !hasRows {
		return f, err
	}

	var r jsonlite.Reader
	rows, shelf := Rows{}, r.Value(rowsMember, packed)
	for _, key := range shelf.Keys() {
		row, err := base64.StdEncoding.DecodeString(shelf.Key(key).Text())
		if err != nil || len(row) == 0 {
			shelf.Key(key).Refuse("base64")
		}
		if travels(key) {
			rows[key] = row
		}
	}
	read, damaged := newContents().decode(rows)
	if len(damaged) > 0 {
		shelf.Key(slices.Min(damaged)).Fail("is not a saved game")
	}
	if r.Problem != "" {
		return f, &game.Error{Code: game.Damaged, Message: "the file is damaged: " + r.Problem}
	}
	f.games, f.rows = read.latestFirst(func(*Game) bool { return true }), read.rows
	return f, nil
}

// Export returns the text of a file with everything of the player's. Finished
// games go too, so that a device which has them half played learns of their end.
func (s *Shelf) Export() string {
	f := file{profile: s.profile, rows: Rows{}}
	for _, g := range s.known.latestFirst(func(g *Game) bool { return g.InPlay() || g.Tally.Over }) {
		if s.InSlot(g.Slot) != g {
			g = g.changed()
			g.turn = 0
		}
		f.games = append(f.games, g)
	}
	for key, row := range s.known.rows {
		if travels(key) {
			f.rows[key] = row
		}
	}
	return f.text()
}

type importedFile struct {
	file
	done func(error)
}

// Import merges an exported file, and erases nothing. It calls done once the
// file is stored, or with the reason why nothing has changed.
func (s *Shelf) Import(text string, done func(error)) {
	f, err := s.readFile(text)
	if rows, _ := s.known.size(); err == nil && rows+base64.StdEncoding.DecodedLen(len(text)) > Budget {
		err = cannotSave("the file and the saved games together are over 16 MB")
	}
	if err != nil {
		done(err)
		return
	}
	s.pending.files, s.due = append(s.pending.files, &importedFile{f, done}), true
}

// mergeInto gives a game the slot that it had, unless a game in play has that
// here. A game that was deleted here comes back.
func (f *importedFile) mergeInto(c contents) {
	for _, hadSlot := range []bool{true, false} {
		for _, g := range f.games {
			if g.turn > 0 != hadSlot {
				continue
			}
			g = g.changed()
			g.Replaces, g.deletions = false, 0
			c.merge(g)
			if id, stored := c.locate(g); stored.Deleted() && g.InPlay() {
				c.games[id] = stored.changed()
				c.games[id].deletions++
				if len(stored.Log) == len(g.Log) {
					c.games[id].Board, c.games[id].Above = g.Board, g.Above
				}
			}
		}
	}
	for key, row := range f.rows {
		if c.rows[key] == nil && c.games[strings.TrimPrefix(key, gamePrefix)] == nil {
			c.rows[key] = row
		}
	}
}
