package record

import (
	"encoding/base64"
	"net/url"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
)

const page = "https://example.com/games/accrete/index.html"

func wrapped(text string, width int, lineBreak string) string {
	var lines []string
	for ; len(text) > width; text = text[width:] {
		lines = append(lines, text[:width])
	}
	return strings.Join(append(lines, text), lineBreak)
}

func TestLinkOpensAsChatAppsAndMailLeaveIt(t *testing.T) {
	text := play(NewSession(game.Grand, 1), 60).Record().Text()
	if !regexp.MustCompile(`^AcrR[\w-]*[-_][\w-]*A$`).MatchString(text) {
		t.Fatalf("the text is not URL-safe with a letter last, or has no mark to escape: %s", text)
	}
	link := page + "#r=" + text
	for name, given := range map[string]string{
		"clean":                link,
		"without r=":           page + "#" + text,
		"wrapped":              wrapped(link, 72, "\r\n"),
		"quoted in a reply":    "> > " + wrapped(link, 49, "\n> > "),
		"quoted-printable":     wrapped(strings.Replace(link, "=", "=3D", 1), 75, "=\r\n"),
		"in angle brackets":    "<" + link + ">",
		"with a full stop":     link + ".",
		"in a sentence":        "Beat 100% of this: " + link + " and tell me, ok?",
		"in Japanese":          "これ「" + link + "」です。",
		"in Markdown":          "[" + link[:60] + "…](" + strings.NewReplacer("_", `\_`, "-", `\-`).Replace(link) + ")",
		"percent-encoded":      strings.NewReplacer("-", "%2D", "_", "%5f").Replace(url.QueryEscape(link)),
		"wrapped and encoded":  url.QueryEscape(wrapped(link, 72, " \n")),
		"behind two redirects": "https://example.org/?u=" + url.QueryEscape("https://example.net/?to="+url.QueryEscape(link)+"&v=1") + "&id=2",
		"tracked before":       page + "?utm_source=chat&fbclid=IwAcrRx0#r=" + text,
		"tracked after":        link + "?utm_source=chat&utm_medium=x",
		"tracked in fragment":  page + "#utm_source=chat&r=" + text + "&ref=1",
		"with break points":    wrapped(link, 30, "\u200b"),
	} {
		if r, err := Parse(given); err != nil || r.Text() != text {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestLinkCutAnywhereSaysSo(t *testing.T) {
	text := play(NewSession(game.Grand, 1), 10).Record().Text()
	for n := range len(text) {
		_, err := Parse(page + "#r=" + text[:n])
		wantCode(t, text[:n], err, game.CutShort)
	}
	_, err := Parse(page + "#r=" + text[:80] + "... is the link that I told you about" + strings.Repeat(" and so on", 20))
	wantCode(t, "cut by an ellipsis", err, game.CutShort)
}

func TestLinkAlteredAnywhereSaysSo(t *testing.T) {
	text := play(NewSession(game.Grand, 1), 10).Record().Text()
	for i := range text {
		other := "B"
		if text[i] == 'B' {
			other = "C"
		}
		_, err := Parse(page + "#r=" + text[:i] + other + text[i+1:])
		wantCode(t, "altered at "+text[:i], err, game.Altered)
	}
	_, err := Parse(strings.ToLower(page + "#r=" + text))
	wantCode(t, "in lower case", err, game.Altered)
}

func TestOtherTextIsNotARecord(t *testing.T) {
	for _, text := range []string{"", "hello", page, page + "#rules", "%", "\xff%f"} {
		_, err := Parse(text)
		wantCode(t, text, err, game.NotARecord)
	}
}

func TestNewerRecordSaysSo(t *testing.T) {
	r := NewSession(game.Grand, 1).Record()
	_, err := Parse(base64.RawURLEncoding.EncodeToString(recordKind.seal(nil, formatVersion+1, r.append)))
	wantCode(t, "a newer format", err, game.Newer)
	r.Mode = &game.Mode{Name: "zen", Rules: game.Grand.Rules}
	_, err = Parse(r.Text())
	wantCode(t, "a newer mode", err, game.Newer)
}

func TestRecordPastALimitIsRefusedBeforeAnyReplay(t *testing.T) {
	long, busy := NewSession(game.Grand, 1).Record(), NewSession(game.Grand, 1).Record()
	long.Tally.Steps = MaxSteps + 1
	busy.Log = slices.Repeat(game.Log{{Kind: game.Drop}}, MaxMoves+1)
	heavy, stored := begin(t, plainScene).Record(), NewSession(game.Grand, 1).Record()
	heavy.Scene.Bodies = slices.Repeat(heavy.Scene.Bodies, MaxBodies)
	stored.Board, stored.Above = make([]game.Placement, MaxBodies+1), make([]uint16, MaxBodies+1)
	for what, text := range map[string]string{
		"steps": long.Text(), "moves": busy.Text(), "bodies": heavy.Text(), "stored bodies": stored.Text(), "size": strings.Repeat("A", MaxBytes+1),
	} {
		_, err := Parse(text)
		wantCode(t, what, err, game.TooLarge)
	}
}

// A move can take one byte of a link, and 32 of memory.
func TestAFloodOfMovesIsRefusedUnread(t *testing.T) {
	solo, duel := NewSession(game.Grand, 1).Record(), duelOf(game.Versus, 0).Record()
	solo.Log = slices.Repeat(game.Log{{Kind: game.Drop}}, 4*MaxMoves)
	duel.Log = slices.Repeat(game.Log{{Kind: game.Assist}}, 4*MaxMoves)
	for what, text := range map[string]string{"drops": solo.Text(), "actions that are no drops": duel.Text()} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Parse(text)
		runtime.ReadMemStats(&after)
		wantCode(t, what, err, game.TooLarge)
		if bytes := int(after.TotalAlloc - before.TotalAlloc); bytes > 4*len(text) {
			t.Errorf("%s: %d bytes of text took %d of memory", what, len(text), bytes)
		}
	}
}

func TestCustomBoardIsChargedForItsContactsAndNotForItsRest(t *testing.T) {
	const steps, budget = 600, 100_000
	ball := `{"x": 5, "y": 5, "r": 1}`
	for scene, code := range map[string]string{
		`{"bodies": [` + ball + `]}`: "",
		`{"width": 10, "gravity": 9000, "sleep": false, "bodies": [` + strings.Repeat(ball+",", 39) + ball + `]}`: game.TooLarge,
	} {
		p := NewReplay(wait(begin(t, scene), steps).Record())
		p.budget = budget // more than bodies times steps
		p.Check(steps + 1)
		wantCode(t, scene[:20], p.Verdict().Err, code)
	}
}

func TestRecordCannotSmuggleInABoardThatNoSceneCouldBe(t *testing.T) {
	r := begin(t, plainScene).Record()
	r.Scene.Bodies[0].R = 0.01
	_, err := Parse(r.Text())
	wantCode(t, "a speck in the opening", err, game.Altered)

	r = NewSession(game.Grand, 1).Record()
	r.Rules, r.Board, r.Above = game.Grand.Version-1, make([]game.Placement, 200), make([]uint16, 200)
	_, err = Parse(r.Text())
	wantCode(t, "a heap to play on from", err, game.Altered)
}

func TestLinkOfThreeHundredDropsIsUnderTwoThousandCharacters(t *testing.T) {
	// A slow player who swaps every time, and a fuller board than play can reach.
	r := NewSession(game.Grand, game.MaxSeed).Record()
	for i := range 300 {
		r.Log = append(r.Log, game.Action{Step: i * 600, Kind: game.Swap}, game.Action{Step: (i + 1) * 600, Kind: game.Drop, X: 96})
	}
	for range 70 {
		r.Board, r.Above = append(r.Board, game.Placement{X: 90, Y: 120}), append(r.Above, 0)
	}
	r.Tally.Steps, r.Tally.Score, r.Tally.Drops, r.Tally.Dealt = 180_000, 5000, 300, 305
	if n := len(page + "#r=" + r.Text()); n >= 2000 {
		t.Errorf("the link has %d characters", n)
	}
}

func FuzzParse(f *testing.F) {
	text := play(NewSession(game.Grand, 1), 3).Record().Text()
	f.Add(text)
	f.Add("<" + url.QueryEscape(page+"#r="+wrapped(text, 20, "=\n> ")) + ">.")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Parse(text); err != nil && game.Code(err) == "" {
			t.Errorf("an error with no code: %v", err)
		}
	})
}

// FuzzPayload gets past the checksum, as anyone who forges a record does.
func FuzzPayload(f *testing.F) {
	for _, s := range []*Session{
		play(NewSession(game.Classic, 1), 4), play(NewSession(game.Avalanche, 1), 1),
		wait(begin(f, plainScene), 9), play(begin(f, modeScene), 2), play(begin(f, levelScene), 2),
		play(NewSession(game.Orbit, 1), 3), duelOf(game.Versus, 3), duelOf(game.TimedVersus, 1),
	} {
		r := s.Record()
		f.Add(r.append(nil))
		r.Rules--
		f.Add(r.append(nil))
	}
	f.Fuzz(func(_ *testing.T, payload []byte) {
		r, err := recordKind.decode(payload)
		if err != nil {
			return
		}
		if p := NewReplay(r); p.Check(300) {
			p.Seek(100)
			p.Aim(p.Shown().Seats() - 1)
			p.Shown().AppendState(nil)
			s := play(p.End(), 2)
			s.Undo()
			s.Pace()
			s.Game().Aim(50)
			s.Record().Text()
		}
	})
}
