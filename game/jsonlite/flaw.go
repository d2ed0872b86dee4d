package jsonlite

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Flaw is a mistake that people make when they write JSON by hand, and that
// parsers either explain badly or let pass.
type Flaw struct {
	Code   string // stable, so that it can be told in any language
	Cause  string
	Offset int // in bytes
}

// The codes of a [Flaw].
const (
	Comment       = "json-comment"
	TrailingComma = "json-comma"
	WrongQuotes   = "json-quotes"
	HugeNumber    = "json-number"
	KeyTwice      = "json-twice"
)

// FindFlaw returns the first flaw of a text, or nil. It is no parser: a text
// with no flaw may still not be JSON.
func FindFlaw(text string) *Flaw {
	var (
		open     []keySet // for each object and array that is open
		comma    = -1     // the offset of the last token, if that is a comma
		quoted   string   // the last string, with its quotes
		quotedAt int
	)
	for at, end := 0, 1; at < len(text); at, end = end, end+1 {
		switch c := text[at]; {
		case c == ' ' || c == '\n' || c == '\r' || c == '\t':
			continue
		case c == ',':
			comma = at
			continue
		case c == '"':
			end = endOfString(text, at)
			quoted, quotedAt = text[at:end], at
		case c == ':' && len(open) > 0 && quoted != "" && open[len(open)-1].repeats(quoted):
			return &Flaw{KeyTwice, `the key "` + printable(quoted[1:max(len(quoted)-1, 1)]) + `" is given twice`, quotedAt}
		case c == '{' || c == '[':
			if open = append(open, keySet{}); len(open) > maxDepth {
				return nil
			}
		case (c == '}' || c == ']') && comma >= 0:
			return &Flaw{TrailingComma, "JSON allows no comma after the last item", comma}
		case c == '}' || c == ']':
			open = open[:max(len(open)-1, 0)]
		case '0' <= c && c <= '9':
			for end < len(text) && strings.IndexByte("0123456789.eE+-", text[end]) >= 0 {
				end++
			}
			if isHuge(text[at:end]) {
				return &Flaw{HugeNumber, "the number " + printable(text[at:end]) + " is too large", at}
			}
		case strings.HasPrefix(text[at:], "//") || strings.HasPrefix(text[at:], "/*") || c == '#' && len(open) > 0:
			return &Flaw{Comment, "JSON allows no comments", at}
		case len(open) == 0:
			return nil // not JSON at all, which the parser says best
		case startsWithWrongQuote(text[at:]):
			return &Flaw{WrongQuotes, `JSON needs straight double quotes ("), not curly or single ones`, at}
		}
		comma = -1
	}
	return nil
}

// maxDepth is far beyond anything that we read.
const maxDepth = 1000

func endOfString(text string, start int) int {
	for at := start + 1; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at++
		case '"':
			return at + 1
		}
	}
	return len(text)
}

// isHuge goes by the count of digits, so it passes a number just over the largest float64.
func isHuge(number string) bool {
	const mostDigits = 309
	mantissa, exponent := number, ""
	for i := range len(number) {
		if number[i]|0x20 == 'e' {
			mantissa, exponent = number[:i], strings.TrimPrefix(number[i+1:], "+")
		}
	}
	whole, _, _ := strings.Cut(mantissa, ".")
	power, _ := Digits(exponent, 10)
	return whole != "0" && !strings.HasPrefix(exponent, "-") && len(whole)+int(power) > mostDigits
}

func startsWithWrongQuote(text string) bool {
	c, _ := utf8.DecodeRuneInString(text)
	return slices.Contains([]rune{'\'', '‘', '’', '“', '”', '„', '«', '»', '＂'}, c)
}

// keySet holds the keys of an object. Most objects are small, and need no map.
type keySet struct {
	few   [8]string
	count int
	more  map[string]bool
}

// repeats adds a key, and reports whether it was there.
func (s *keySet) repeats(key string) bool {
	if slices.Contains(s.few[:s.count], key) {
		return true
	}
	if s.count < len(s.few) {
		s.few[s.count] = key
		s.count++
		return false
	}
	if s.more == nil {
		s.more = map[string]bool{}
	}
	repeated := s.more[key]
	s.more[key] = true
	return repeated
}

// Position gives an offset in a text as "line:column", both from 1.
func Position(text string, offset int) string {
	before := text[:offset]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return strconv.Itoa(strings.Count(before, "\n")+1) + ":" + strconv.Itoa(utf8.RuneCountInString(line)+1)
}
