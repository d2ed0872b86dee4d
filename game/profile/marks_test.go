package profile_test

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
)

func TestALevelKeepsItsMostStarsFewestDropsAndBestScore(t *testing.T) {
	var a, b profile.Profile
	if !a.FinishLevel("ramp", profile.LevelResult{Stars: 3, Drops: 4, Score: 40}) ||
		!b.FinishLevel("ramp", profile.LevelResult{Stars: 1, Drops: 9, Score: 90}) ||
		b.FinishLevel("ramp", profile.LevelResult{Drops: 1, Score: 90}) {
		t.Error("a best score was not told from one that only equals it")
	}
	b.FinishLevel("pegs", profile.LevelResult{Score: 5})
	a.Import(reread(t, &b))
	if got := a.Level("ramp"); got != (profile.LevelResult{Stars: 3, Drops: 4, Score: 90}) || a.Level("pegs").Stars != 0 {
		t.Errorf("%+v and %+v", got, a.Level("pegs"))
	}
}

func TestEachMatchCountsOnceHoweverProfilesMeet(t *testing.T) {
	for seed := range 50 {
		var devices [3]profile.Profile
		won := map[int]bool{}
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 269), 5, 30).Example(seed) {
			match, at, from, to := n%10, &devices[n/10%3], &devices[n/30%3], &devices[n/90]
			won[match] = match%3 == 0
			at.FinishMatch("hard", strconv.Itoa(match), won[match])
			// What a closing tab leaves is only what the store lacks.
			to.Import(reread(t, from.Beyond(to)))
		}
		for i := range 6 {
			devices[(i+1)%3].Merge(&devices[i%3])
		}
		want := map[bool]int{}
		for _, w := range won {
			want[w]++
		}
		for _, p := range devices {
			if wins, losses := p.Matches("hard"); wins != want[true] || losses != want[false] {
				t.Fatalf("seed %d: %d wins and %d losses, want %v", seed, wins, losses, want)
			}
		}
	}
}

func TestScoresOfEarlierRulesStayListedAndAreNoBest(t *testing.T) {
	earlier := *game.Classic
	earlier.Version--
	var p profile.Profile
	p.Finish(played(&earlier, 1, 60), after(0))
	for i := range 2 * profile.Kept {
		if isBest := p.Finish(played(game.Classic, 1, 30-i), after(int64(1+i))); isBest != (i == 0) {
			t.Errorf("game %d: the best is %v", i, isBest)
		}
	}
	games := reread(t, &p).Games(game.Classic)
	if last := games[len(games)-1]; last.Drops != 60 || last.Under(game.Classic) || games[0].Drops != 30 {
		t.Errorf("listed %v", drops(games))
	}
}

// storedMarks has every group as it is stored. Once released, it is never written again.
//
//go:embed testdata/marks.json
var storedMarks string

func TestStoredMarksKeepTheirMeaning(t *testing.T) {
	p, err := read(storedMarks)
	if err != nil {
		t.Fatal(err)
	}
	d := p.Day(20270102)
	wins, losses := p.Matches("hard")
	progress, at := p.Progress(&profile.Achievements[0])
	got := fmt.Sprint(d.Attempts, d.First, d.Best, d.Par, p.Medals(), p.Level("00000000000000aa"),
		p.Totals(game.Daily), p.Scripted("second"), wins, losses, progress, at)
	const want = "2 {true false 850 100 [1 2 2 4 1 3 2 2 1 3] 1798891200000 false} 990 900 [0 0 1 0] {2 4 31} " +
		"{1 100 86 850 5 7} true 1 2 4 1798891200000"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestDamagedMarksAreRefusedByTheirPlace(t *testing.T) {
	for marks, place := range map[string]string{
		`[]`: "marks:", `{"stars":3}`: "marks.stars:", `{"stars":{"a":3}}`: "marks.stars.a:", `{"stars":{"a":[1.5]}}`: "marks.stars.a[0]:",
	} {
		_, err := read(`{"accrete":"profile","version":2,"games":[],"days":[],"settings":{},"marks":` + marks + `}`)
		if game.Code(err) != game.Damaged || !strings.Contains(err.Error(), place) {
			t.Errorf("%s gave %v", marks, err)
		}
	}
}
