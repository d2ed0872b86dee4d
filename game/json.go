package game

import "github.com/accrete-game/accrete/game/jsonlite"

// ParseJSON parses a text that a person may have written, with the platform's
// parser. A common mistake is refused with the code of its [jsonlite.Flaw], and
// a message that begins with its line and column. Any other error is the parser's.
func ParseJSON(text string, parser func(string) (any, error)) (any, error) {
	if flaw := jsonlite.FindFlaw(text); flaw != nil {
		return nil, &Error{flaw.Code, jsonlite.Position(text, flaw.Offset) + ": " + flaw.Cause}
	}
	return parser(text)
}
