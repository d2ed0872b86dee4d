package record

import (
	"encoding/base64"
	"strings"

	"github.com/accrete-game/accrete/game"
)

// marker begins the text of every record.
const marker = "AcrR"

// Text returns the record as URL-safe text. A link is a page's address, "#r="
// and this text.
func (r *Record) Text() string {
	version := byte(formatVersion)
	if r.solverHash {
		version = 1
	}
	return base64.RawURLEncoding.EncodeToString(recordKind.seal(nil, version, r.append))
}

// Parse reads a record's text, or a link or a message that holds it, as chat
// apps and mail leave them. It checks the limits, not the moves: see [Verify].
func Parse(text string) (*Record, error) {
	if len(text) > MaxBytes {
		return nil, tooLarge(len(text), MaxBytes, "bytes")
	}
	text = clean(text)
	encoded := longestRun(text)
	if encoded == "" {
		return nil, missingMarker(text)
	}
	// The envelope knows its length, so what follows it does no harm, and
	// whole groups of the alphabet always decode.
	data, _ := base64.RawURLEncoding.DecodeString(encoded[:len(encoded)&^3])
	payload, version, err := recordKind.open(data)
	if err != nil {
		return nil, err
	}
	r, err := recordKind.decode(payload)
	if err == nil {
		r.solverHash, err = version == 1, r.withinLimits()
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

// clean undoes what happens to a link on its way.
func clean(text string) string {
	// A link is encoded again by each redirector that wraps it.
	const wrappers = 4
	text = strings.Map(dropFiller, text)
	for range wrappers {
		text = unescape(text)
	}
	return strings.Map(dropFiller, text)
}

// longestRun returns the longest run of base64 that begins with the marker. A
// message may show a link shortened before it gives it whole, and a tracking
// parameter may hold anything.
func longestRun(text string) (longest string) {
	for run := range strings.FieldsFuncSeq(text, outsideAlphabet) {
		if at := strings.Index(run, marker); at >= 0 && len(run)-at > len(longest) {
			longest = run[at:]
		}
	}
	return longest
}

// missingMarker says what is wrong with cleaned text that has no marker.
func missingMarker(text string) error {
	const shortestRecord = 64 // characters; no heading's anchor is as long
	switch _, fragment, found := strings.Cut(text, "#r"); {
	case found && strings.HasPrefix(marker, fragment):
		return recordKind.cutShort()
	case found && len(fragment) >= shortestRecord:
		return recordKind.altered()
	}
	return refusal(game.NotARecord, "there is no record in this text or link")
}

// dropFiller removes what gets into a link on its way: line breaks with their
// quote marks and soft "=", Markdown's escapes, and invisible break points.
func dropFiller(c rune) rune {
	switch c {
	case ' ', '\t', '\r', '\n', '>', '=', '\\', '+', '\u00a0', '\u00ad', '\u200b', '\u2028', '\u2060', '\ufeff':
		return -1
	}
	return c
}

func outsideAlphabet(c rune) bool {
	inside := 'A' <= c && c <= 'Z' || 'a' <= c && c <= 'z' || '0' <= c && c <= '9' || c == '-' || c == '_'
	return !inside
}

// unescape decodes each well-formed %XX, and leaves any other percent sign.
func unescape(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	const digits = "0123456789abcdef0123456789ABCDEF"
	out := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+2 < len(text) {
			if high, low := strings.IndexByte(digits, text[i+1]), strings.IndexByte(digits, text[i+2]); min(high, low) >= 0 {
				c, i = byte(high%16<<4|low%16), i+2
			}
		}
		out = append(out, c)
	}
	return string(out)
}
