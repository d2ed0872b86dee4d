package shelf

import (
	"encoding/base64"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
)

// setAside keeps values that cannot be read, as a JSON object. The row is named
// after its contents, so the same values never make a second.
func (s *Shelf) setAside(keys, values []string) {
	var w jsonlite.Writer
	w.Open('{')
	for i, key := range keys {
		w.Key(key).String(values[i])
	}
	w.Close('}')
	if key := asidePrefix + digest(string(w.Text)); s.known.rows[key] == nil {
		s.putRow(key, w.Text)
		s.report(&game.Error{Code: SetAside, Message: "some saved data could not be read, and was set aside: " + keys[0]})
	}
}

func (s *Shelf) setRowAside(key string, row []byte) {
	s.setAside([]string{"row:" + key}, []string{base64.StdEncoding.EncodeToString(row)})
	s.putRow(key, nil)
}

func (s *Shelf) asideKeys() (keys []string) {
	for _, key := range jsonlite.SortedKeys(s.known.rows) {
		if strings.HasPrefix(key, asidePrefix) {
			keys = append(keys, key)
		}
	}
	return keys
}

// retryAside recovers what an earlier release set aside and this one can read.
func (s *Shelf) retryAside() {
	for _, key := range s.asideKeys() {
		parsed, _ := s.host.ParseJSON(string(s.known.rows[key]))
		object, _ := parsed.(map[string]any)
		keys, values := jsonlite.SortedKeys(object), []string(nil)
		for _, name := range keys {
			value, _ := object[name].(string)
			values = append(values, value)
		}
		if s.recover(keys, values) {
			s.putRow(key, nil)
		}
	}
}

// recover stores what some values of Web Storage hold, and reports whether it could read them.
func (s *Shelf) recover(keys, values []string) bool {
	var head, board string
	for i, key := range keys {
		switch key = withoutAside(key); {
		case strings.HasPrefix(key, notePrefix):
			return s.recoverNote(values[i])
		case key == profileKey:
			return s.recoverProfileV1(values[i])
		case strings.HasPrefix(key, headPrefixV1):
			head = values[i]
		case strings.HasPrefix(key, boardPrefixV1):
			board = values[i]
		}
	}
	g, family := readGameV1(head, board)
	if g != nil {
		s.migrate(g, family)
	}
	return g != nil
}

// Unreadable returns the text of a file with all that was set aside, or "".
func (s *Shelf) Unreadable() string {
	var rows []string
	for _, key := range s.asideKeys() {
		rows = append(rows, string(s.known.rows[key]))
	}
	if rows == nil {
		return ""
	}
	return "[" + strings.Join(rows, ",\n") + "]\n"
}

// DeleteUnreadable deletes all that was set aside.
func (s *Shelf) DeleteUnreadable() {
	for _, key := range s.asideKeys() {
		s.putRow(key, nil)
	}
}
