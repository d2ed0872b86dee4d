package profile_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
)

func TestMedalsTakeThreeQuartersNineTenthsAndAllOfPar(t *testing.T) {
	for score, want := range map[int]profile.Medal{
		0: profile.NoMedal, 674: profile.NoMedal, 675: profile.Bronze, 809: profile.Bronze,
		810: profile.Silver, 899: profile.Silver, 900: profile.Gold, 2000: profile.Gold,
	} {
		if got := profile.MedalFor(score, 900); got != want || profile.MedalFor(score, 0) != profile.NoMedal {
			t.Errorf("%d of 900 wins %d, want %d", score, got, want)
		}
	}
}

func TestABetterBotMovesNoOldMedal(t *testing.T) {
	var old, later profile.Profile
	old.NoteAttempt(20270102, "a", profile.Attempt{Ended: true, Score: 900, Drops: 100}, after(0))
	old.SetPar(20270102, 900, after(0))
	old.SetPar(20270102, 1100, after(-day))
	later.SetPar(20270102, 1200, after(day))
	later.Import(reread(t, &old))
	old.Import(&later)
	for _, p := range []*profile.Profile{&old, &later} {
		if d := p.Day(20270102); d.Par != 900 || d.Medal() != profile.Gold {
			t.Errorf("the day is %+v", d)
		}
	}
}

func TestADayFinishedBeforeAttemptsWereKeptHasHadItsFirst(t *testing.T) {
	var finished profile.Profile
	s := played(game.Daily, 20270102, 30)
	finished.Finish(s, after(0))
	unmarked, _, _ := strings.Cut(string(finished.AppendJSON(nil)), `,"marks"`)
	p, err := read(unmarked + "}")
	if err != nil {
		t.Fatal(err)
	}
	p.NoteAttempt(20270102, "a", profile.Attempt{Ended: true, Score: 5000}, after(1))
	if d := reread(t, p).Day(20270102); d.Attempts != 2 || d.First.Score != s.Game().Score() || d.Best != 5000 {
		t.Errorf("the day is %+v", d)
	}
}

func TestMedalsAndAStreakAcrossTheEndOfAYearCountAsTheyAreShown(t *testing.T) {
	var p profile.Profile
	for i := range int64(7) {
		now, id := after((i-6)*day), strconv.FormatInt(i, 10)
		p.NoteScripted(id) // as on a page with controls of its own
		p.SetPar(now.Date(), 100, now)
		p.NoteAttempt(now.Date(), id, profile.Attempt{Ended: true, Score: 100}, now)
		p.Finish(played(game.Daily, now.Date(), 1), now)
	}
	if earned := p.Achieve(nil, after(0)); !slices.Equal(earned, []string{"dailyMedal", "dailyGold", "dailyStreak"}) || len(p.Achieve(nil, after(1))) > 0 {
		t.Errorf("the medals %v and a streak of %d earned %v", p.Medals(), p.LongestStreak(), earned)
	}
}

func TestPuzzlesCountOnceEach(t *testing.T) {
	var p profile.Profile
	for i := range 24 {
		p.NoteSolved(strconv.Itoa(i%12), 3-i/12)
	}
	if earned := p.Achieve(nil, after(0)); !slices.Equal(earned, []string{"puzzleSome", "puzzleStars"}) {
		t.Errorf("twelve levels, won twice each, earned %v", earned)
	}
}

func TestTwoSunsEarnTheirAchievementOnlyByMerging(t *testing.T) {
	for gap, want := range map[float32]bool{58: true, 80: false} {
		scene := game.Scene{Mode: game.Grand, Bodies: []game.Placement{{X: 29, Y: 29, Tier: 10}, {X: 29, Y: 29 + gap, Tier: 10}}}
		g := scene.Start()
		g.Step()
		g.Step()
		var p profile.Profile
		if earned := p.Achieve(g, after(0)); len(earned) > 0 {
			t.Errorf("a custom board earned %v", earned)
		}
		if got := profile.TopsMerged(g) == 1; got != want {
			t.Errorf("with centres %v apart, merged is %v", gap, got)
		}
	}
}

func notePlayed(p *profile.Profile, id string, drops int) {
	p.NotePlayed(id, game.Grand, &game.Tally{Drops: drops, Score: 2214, Stats: game.Stats{Merges: 210, LongestChain: 4, Largest: 9}})
}

// lifetime has that many games.
func lifetime(games int64) *profile.Profile {
	p := new(profile.Profile)
	for i := range games {
		notePlayed(p, strconv.FormatInt(1<<62+i, 36), 231)
	}
	return p
}

func TestAProfileIsWrittenAlikeHoweverOftenItHasBeenWritten(t *testing.T) {
	names := []string{"a", "a b", "a!", "a\"", "ab", "", "é", "b"}
	for seed := range 50 {
		var often, once profile.Profile
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 999), 5, 30).Example(seed) {
			var other profile.Profile
			notePlayed(&once, names[n%len(names)], n)
			if notePlayed(&other, names[n%len(names)], n); n%5 == 0 {
				often.Merge(&other)
			} else {
				notePlayed(&often, names[n%len(names)], n)
			}
			often.AppendJSON(nil)
		}
		if got, want := string(often.AppendJSON(nil)), string(once.AppendJSON(nil)); got != want {
			t.Fatalf("seed %d:\n got %s\nwant %s", seed, got, want)
		}
	}
}

// BenchmarkStoreALifetime has a profile of 10,000 games.
func BenchmarkStoreALifetime(b *testing.B) {
	p := lifetime(10_000)
	text := p.AppendJSON(nil)
	b.Run("read", func(b *testing.B) {
		for b.Loop() {
			stored, _ := read(string(text))
			stored.AppendJSON(nil)
		}
		b.ReportMetric(float64(len(text))/10_000, "bytes/game")
	})
	b.Run("write", func(b *testing.B) {
		for drops := 1; b.Loop(); drops++ {
			notePlayed(p, "latest", drops)
			p.AppendJSON(make([]byte, 0, 2*len(text)))
		}
	})
}
