package jsonlite

import (
	"encoding/json"
	"testing"
)

func TestHandWrittenMistakesAreNamedWhereTheyStand(t *testing.T) {
	for text, want := range map[string]string{
		"{\n  // the pile\n  \"bodies\": []}":                           "2:3 " + Comment,
		`/* a pile */ {"bodies": []}`:                                   "1:1 " + Comment,
		"{\"bodies\": [] # none\n}":                                     "1:15 " + Comment,
		"{\"bodies\": [{\"x\": 1},\r\n]}":                               "1:21 " + TrailingComma,
		`{"bodies": [],}`:                                               "1:14 " + TrailingComma,
		`{"é": 1, “bodies”: []}`:                                        "1:10 " + WrongQuotes,
		`{'bodies': []}`:                                                "1:2 " + WrongQuotes,
		`{"gravity": -1e999}`:                                           "1:14 " + HugeNumber,
		`{"bodies": [{"x": 1}], "bodies": []}`:                          "1:24 " + KeyTwice,
		`{"a":1,"b":1,"c":1,"d":1,"e":1,"f":1,"g":1,"h":1,"i":1,"i":1}`: "1:56 " + KeyTwice,

		`{"a": {"a": "// “it's\" ,]"}, "b": [{"a": 1e-999}, {"a": 1e300}]}`: "",
		`<html><a href='//x'>`: "",
	} {
		got := ""
		if flaw := FindFlaw(text); flaw != nil {
			got = Position(text, flaw.Offset) + " " + flaw.Code
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func FuzzFindFlaw(f *testing.F) {
	f.Add(`{"a": [1, 2e3, "\"", {"b": null}], "c": true}`)
	f.Fuzz(func(t *testing.T, text string) {
		flaw := FindFlaw(text)
		if flaw == nil {
			return
		}
		Position(text, flaw.Offset)
		if json.Unmarshal([]byte(text), new(any)) == nil && flaw.Code != KeyTwice {
			t.Errorf("sound JSON has the flaw %+v", flaw)
		}
	})
}
