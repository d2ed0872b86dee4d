package profile_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/record"
)

const day = 24 * 60 * 60 * 1000

// after gives a time in milliseconds from noon on 2 January 2027.
func after(millis int64) game.Instant { return game.Instant{Millis: 1798891200_000 + millis} }

// played is a short game: the more drops, the higher the score.
func played(m *game.Mode, seed uint32, drops int) *record.Session {
	s := record.NewSession(m, seed)
	for s.Game().Drops() < drops {
		s.Drop(10)
		s.Step()
	}
	return s
}

func read(text string) (*profile.Profile, error) {
	var tree any
	_ = json.Unmarshal([]byte(text), &tree) // what is not JSON is not a profile
	return profile.Read(tree)
}

func reread(t testing.TB, p *profile.Profile) *profile.Profile {
	t.Helper()
	text := string(p.AppendJSON(nil))
	again, err := read(text)
	if err != nil || string(again.AppendJSON(nil)) != text {
		t.Fatalf("%s does not read back: %v", text, err)
	}
	return again
}

func set(t testing.TB, p *profile.Profile, key string, value any, at game.Instant) {
	t.Helper()
	if err := p.Set(key, value, at); err != nil {
		t.Fatal(err)
	}
}

func drops(games []profile.Game) (counts []int) {
	for _, g := range games {
		counts = append(counts, g.Drops)
	}
	return counts
}

func TestBestAndLatestGamesOfEachModeAreKept(t *testing.T) {
	var p profile.Profile
	for i, n := range []int{40, 60, 50, 30, 20, 1, 2, 3, 4, 5} {
		if isBest := p.Finish(played(game.Grand, 1, n), after(int64(i))); isBest != (i < 2) {
			t.Errorf("game %d: the best is %v", i, isBest)
		}
	}
	p.Finish(played(game.Avalanche, 1, 2), after(0))
	best, latest := reread(t, &p).Best(game.Grand), p.Latest(game.Grand)
	if !slices.Equal(drops(best), []int{60, 50, 40, 30, 20}) || !slices.Equal(drops(latest), []int{5, 4, 3, 2, 1}) {
		t.Errorf("kept %v and %v", drops(best), drops(latest))
	}
	r, err := record.Parse(best[0].Record)
	if err != nil || record.Verify(r).Score != p.BestScore(game.Grand) {
		t.Errorf("the best game does not replay to the best score: %v", err)
	}
	if p.BestScore(game.Classic) != 0 || p.Latest(game.Avalanche)[0].Record != "" {
		t.Error("Classic has a score, or Avalanche a record")
	}
}

func TestAssistedGameIsKeptOutOfTheBestScores(t *testing.T) {
	var p profile.Profile
	s := played(game.Classic, 1, 20)
	s.Assist()
	if p.Finish(s, after(0)) || p.BestScore(game.Classic) != 0 || len(p.Best(game.Classic)) != 0 || len(p.Latest(game.Classic)) != 1 {
		t.Errorf("the profile is %s", p.AppendJSON(nil))
	}
}

func TestGameFinishedTwiceIsKeptOnce(t *testing.T) {
	var p profile.Profile
	s := played(game.Classic, 1, 20)
	p.Finish(s, after(0))
	p.Finish(s, after(day))
	if latest := p.Latest(game.Classic); len(latest) != 1 || latest[0].At != after(0).Millis {
		t.Errorf("kept %+v", latest)
	}
}

func TestGameJustFinishedIsKeptAmongThoseOfAClockThatIsAhead(t *testing.T) {
	var p profile.Profile
	for i := range profile.Kept {
		p.Finish(played(game.Grand, 1, 10+i), after(day+int64(i)*1000))
	}
	p.Finish(played(game.Grand, 1, 1), after(0))
	if latest := drops(p.Latest(game.Grand)); !slices.Contains(latest, 1) {
		t.Errorf("kept %v", latest)
	}
}

func TestScoresOfAModeThatHadMoreTiersStillOpen(t *testing.T) {
	p, _ := twoDevices(t)
	text := regexp.MustCompile(`"largest":\d+`).ReplaceAllString(string(p.AppendJSON(nil)), `"largest":15`)
	if got, err := read(text); err != nil || got.BestScore(game.Daily) != p.BestScore(game.Daily) {
		t.Errorf("%s gave %v", text, err)
	}
}

func TestStreakCountsDaysOnEnd(t *testing.T) {
	var p profile.Profile
	p.Finish(played(game.Daily, 20261229, 1), after(-4*day))
	p.Finish(played(game.Daily, 20261231, 1), after(-2*day))
	p.Finish(played(game.Daily, 20270101, 1), after(0)) // begun before midnight
	p.Finish(played(game.Daily, 20261230, 1), after(0)) // an old day's pieces
	p.Finish(played(game.Grand, 20270102, 1), after(0)) // not a Daily
	p.Finish(played(game.Daily, 20270103, 1), after(0)) // tomorrow's
	for now, want := range map[game.Instant]int{after(-day): 2, after(0): 2, after(day): 0} {
		if got := reread(t, &p).Streak(now); got != want {
			t.Errorf("on %d the streak is %d, want %d", now.Date(), got, want)
		}
	}
}

func twoDevices(t testing.TB) (a, b *profile.Profile) {
	a, b = new(profile.Profile), new(profile.Profile)
	a.Finish(played(game.Daily, 20270101, 20), after(-day))
	b.Finish(played(game.Daily, 20270102, 10), after(0))
	set(t, a, "lang", "<ja\"\n\u2028>", after(0))
	set(t, a, "music", 0.25, after(0))
	set(t, b, "music", 0.5, after(1))
	set(t, a, "muted", true, after(0))
	set(t, b, "muted", false, after(0))
	return a, b
}

func TestImportMergesAndNeverErases(t *testing.T) {
	a, b := twoDevices(t)
	ab, ba := reread(t, a), reread(t, b)
	ab.Merge(b)
	ba.Merge(a)
	ba.Merge(a)
	ba.Merge(new(profile.Profile))
	if x, y := ab.AppendJSON(nil), ba.AppendJSON(nil); string(x) != string(y) {
		t.Errorf("the order of merges matters:\n%s\n%s", x, y)
	}
	if len(ab.Best(game.Daily)) != 2 || ab.Streak(after(0)) != 2 || ab.Settings()["music"] != 0.5 || ab.Settings()["lang"] != a.Settings()["lang"] {
		t.Errorf("the result is %s", ab.AppendJSON(nil))
	}
}

func TestSettingChangedNowBeatsOneFromAClockThatIsAhead(t *testing.T) {
	var p profile.Profile
	set(t, &p, "muted", true, after(day))
	ahead := reread(t, &p)
	set(t, &p, "muted", false, after(0))
	if p.Merge(ahead); p.Settings()["muted"] != false {
		t.Error("the change was lost")
	}
	if err := p.Set("muted", []any{}, after(0)); game.Code(err) != game.BadSetting {
		t.Errorf("an array as a setting gave %v", err)
	}
}

func TestImportKeepsEveryGameThatEitherSideListed(t *testing.T) {
	var a, b profile.Profile
	for i := range 12 {
		a.Finish(played(game.Grand, 1, 30-i), after(int64(i)))
		b.Finish(played(game.Grand, 2, 30-i), after(day+int64(i)))
	}
	want := len(a.Games(game.Grand)) + len(b.Games(game.Grand))
	a.Import(&b)
	b.Merge(reread(t, &a))
	if len(a.Games(game.Grand)) != want || len(b.Games(game.Grand)) != want || want <= 2*profile.Kept {
		t.Errorf("%d and %d games are listed, want %d", len(a.Games(game.Grand)), len(b.Games(game.Grand)), want)
	}
}

func TestWhatALaterReleaseAddedPassesThrough(t *testing.T) {
	const later = `{"accrete":"profile","version":2,"games":[{"mode":"zen","seed":1,"score":2,"drops":3,"largest":4,"chain":5,` +
		`"assisted":false,"at":6,"record":"","medal":{"par":[7,null]}}],"days":[],"settings":{},"feats":["sun"]}`
	p, _ := twoDevices(t)
	other, err := read(later)
	if err != nil || string(other.AppendJSON(nil)) != later {
		t.Fatalf("it does not read back: %v", err)
	}
	p.Merge(other)
	p.Finish(played(game.Grand, 1, 1), after(0))
	if text := string(p.AppendJSON(nil)); !strings.Contains(text, `"medal":{"par":[7,null]}`) || !strings.Contains(text, `"feats":["sun"]`) {
		t.Errorf("the profile is %s", text)
	}
}

func TestForeignDamagedAndNewerDataAreToldApart(t *testing.T) {
	p, _ := twoDevices(t)
	with := func(old, other string) string { return strings.Replace(string(p.AppendJSON(nil)), old, other, 1) }
	for _, c := range [][3]string{
		{`[1]`, game.NotAProfile, ""},
		{`{"bodies": []}`, game.NotAProfile, ""},
		{`{"accrete": "profile", "version": 3, "anything": 1}`, game.Newer, ""},
		{`{"accrete": "profile"}`, game.Damaged, "version: must be a number"},
		{with(`"score":`, `"score":-`), game.Damaged, "games[0].score: must be at least 0"},
		{with(`"daily"`, `7`), game.Damaged, "games[0].mode"},
		{with(`"days":[`, `"days":["x",`), game.Damaged, "days[0]"},
		{with(`0.25`, `{}`), game.Damaged, "settings.music.value"},
	} {
		if _, err := read(c[0]); game.Code(err) != c[1] || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%.60s gave %q (%v), want %q (%s)", c[0], game.Code(err), err, c[1], c[2])
		}
	}
}

func FuzzImport(f *testing.F) {
	own, other := twoDevices(f)
	f.Add(string(other.AppendJSON(nil)))
	f.Add(storedMarks)
	f.Fuzz(func(t *testing.T, text string) {
		imported, err := read(text)
		if err != nil {
			return
		}
		p := reread(t, own)
		p.Import(imported)
		p.SetPar(20270102, 900, after(0))
		p.NoteAttempt(20270102, "next", profile.Attempt{}, after(0))
		if p.Achieve(nil, after(0)); p.Day(20270102).Par <= 0 {
			t.Error("the day has no par, and would have it worked out for ever")
		}
		if reread(t, p).BestScore(game.Daily) < own.BestScore(game.Daily) {
			t.Errorf("after the import the profile is %s", p.AppendJSON(nil))
		}
	})
}
