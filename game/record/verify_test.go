package record

import (
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
)

func TestRecordReplaysToTheSameBits(t *testing.T) {
	sessions := []*Session{
		NewSession(game.Classic, 1),
		wait(begin(t, plainScene), 50),
		play(begin(t, modeScene), 10),
		wait(play(NewSession(game.Daily, 20270102), 200), 400),
	}
	for _, m := range game.Modes {
		sessions = append(sessions, play(NewSession(m, game.MaxSeed), 40))
	}
	// The last step may have moves of its own.
	last := play(NewSession(game.Grand, 2), 5)
	last.Drop(50)
	last.Swap()

	for _, s := range append(sessions, last) {
		g, r := s.Game(), parse(t, s.Record().Text())
		want := Verdict{Winner: game.NoSeat, Score: g.Score(), Drops: g.Drops(), Assisted: g.Assisted(), Over: g.Over(), Hash: g.Hash(), Stats: g.Stats()}
		if got := Verify(r); got != want {
			t.Errorf("%s: the verdict is %+v, want %+v", g.Mode().Name, got, want)
		}
		opened := checked(t, r).End()
		wantSame(t, play(opened, 3).Game(), play(s, 3).Game())
		if opened.Record().Text() != s.Record().Text() {
			t.Errorf("%s: played on, the opened game has another record", g.Mode().Name)
		}
	}
}

// drop returns a record's nth drop, to be forged.
func drop(r *Record, n int) *game.Action {
	moves, _ := movesOf(r.Log)
	return &r.Log[slices.Index(r.Log, moves[n].Action)]
}

func TestFalseRecordIsRefusedWithTheReason(t *testing.T) {
	finished := wait(play(NewSession(game.Classic, 3), 2000), 10)
	if !finished.Game().Over() {
		t.Fatal("random play did not lose")
	}
	short := play(NewSession(game.Classic, 3), 20)
	for _, c := range []struct {
		of           *Session
		forge        func(r *Record)
		code, reason string
	}{
		{short, func(r *Record) { r.Tally.Score++ }, game.FalseClaim, "claims a score of"},
		{short, func(r *Record) { r.Seed++ }, game.FalseClaim, ""},
		{short, func(r *Record) { r.Hash++ }, game.FalseClaim, "not the board"},
		{short, func(r *Record) { r.Board[0].X++ }, game.FalseClaim, "not the board"},
		{short, func(r *Record) { r.Tally.Over = true }, game.FalseClaim, "not the board"},
		{short, func(r *Record) { drop(r, 1).Step = 29 }, game.IllegalMove, "move 2, at step 29, is a drop inside the cooldown"},
		{short, func(r *Record) { drop(r, 1).Step = 0 }, game.IllegalMove, "inside the cooldown"},
		{short, func(r *Record) { drop(r, 0).X = 1 }, game.IllegalMove, "aimed into a wall"},
		{short, func(r *Record) { drop(r, 19).Step = r.Tally.Steps + 1 }, game.IllegalMove, "after the end of the record"},
		{finished, func(r *Record) { r.Log = append(r.Log, game.Action{Step: r.Tally.Steps, Kind: game.Drop, X: 50}) }, game.IllegalMove, "after the end of the game"},
		{play(NewSession(game.Avalanche, 1), 2), func(r *Record) { r.Log = slices.Insert(r.Log, 1, game.Action{Kind: game.Swap}) }, game.IllegalMove, "swap"},
		{begin(t, plainScene), func(r *Record) { r.Log = game.Log{{Kind: game.Drop, X: 30}} }, game.IllegalMove, "no piece"},
		{begin(t, modeScene), func(r *Record) { r.Tally.Assisted = false }, game.FalseClaim, ""},
	} {
		r := c.of.Record()
		r.Log = slices.Clone(r.Log)
		c.forge(r)
		err := Verify(parse(t, r.Text())).Err
		if game.Code(err) != c.code || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("got %q (%v), want %q (%s)", game.Code(err), err, c.code, c.reason)
		}
	}
}

func TestScoreShownIsTheReplaysNotTheClaim(t *testing.T) {
	s := play(NewSession(game.Grand, 3), 20)
	r := s.Record()
	r.Tally.Score = 1_000_000
	p := checked(t, r)
	if want := s.Game().Score(); p.Verdict().Score != want || p.End().ScoreAfter(0, 20) != want || p.End().Game().Score() != want {
		t.Errorf("the verdict is %+v, want a score of %d", p.Verdict(), want)
	}
}

func TestRecordOfOtherRulesOpensWithItsBoardAndIsPlayedOnUnverified(t *testing.T) {
	for _, s := range []*Session{play(NewSession(game.Grand, 8), 30), wait(begin(t, plainScene), 20)} {
		r := s.Record()
		r.Rules++
		p := checked(t, r)
		wantCode(t, "the verdict", p.Verdict().Err, game.OtherRules)
		opened := p.End()
		wantSnapshot(t, opened.Game(), s.Game())
		for range 8 {
			opened.Drop(50)
			s.Drop(50)
			if wait(opened, 30).Game().Next() != wait(s, 30).Game().Next() {
				t.Fatal("other pieces are coming")
			}
		}
		if opened.Game().Verified() || !s.Game().Verified() {
			t.Error("only the opened game is unverified")
		}
		wantCode(t, "its own record", Verify(parse(t, opened.Record().Text())).Err, game.OtherRules)
	}
}

func TestRecordOfAModeThatHadOtherNumbersOpens(t *testing.T) {
	// Once, Classic had a larger box, smaller pieces, more tiers and a longer timer.
	old := *game.Classic
	old.Width, old.Height = 150, 150
	old.Radii, old.DropTiers = []float32{2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5}, 8
	scene := &game.Scene{Mode: &old, Seed: 1}
	for i := range 60 {
		scene.Bodies = append(scene.Bodies, game.Placement{X: float32(8 + i%10*14), Y: float32(8 + i/10*14), Tier: game.Tier(i % 8)})
	}
	r := SceneOrigin(scene).Begin().Record()
	r.Tally.Score, r.Tally.Next[0], r.Above[0] = 1234, 7, 2*game.DangerSteps

	r.Rules = game.Grand.Version - 1
	s := checked(t, r).End()
	if g := s.Game(); g.Score() != 1234 || len(g.Pieces()) != 60 || g.Next()[0] != game.Classic.Top() || !g.Assisted() {
		t.Errorf("it opens as %s", g.AppendState(nil))
	}
	wantSame(t, resume(t, wait(s, 10).Record(), nil).Game(), s.Game())

	for rules, code := range map[int]string{game.Grand.Version: game.Altered, game.Grand.Version + 1: game.Newer} {
		r.Rules = rules
		_, err := Parse(r.Text())
		wantCode(t, "under rules that are not older", err, code)
	}
}

func TestUndoGoesBackToBeforeTheDropAndMarksTheGame(t *testing.T) {
	s := NewSession(game.Grand, 4)
	var before []*game.Game
	for i := range game.UndoDepth + 3 {
		before = append(before, new(game.Game))
		before[i].CopyFrom(s.Game())
		before[i].Assist()
		s.Drop(float32(i * 9))
		wait(s, 45)
	}
	s.Swap()
	for i := range game.UndoDepth {
		if !s.Undo() {
			t.Fatalf("undo %d was refused", i+1)
		}
		wantSame(t, s.Game(), before[len(before)-1-i])
	}
	if s.Undo() || play(NewSession(game.Avalanche, 1), 2).Undo() {
		t.Error("an undo past the depth, or in Avalanche, was allowed")
	}
	if v := Verify(play(s, 10).Record()); v.Err != nil || !v.Assisted || v.Drops != 13 {
		t.Errorf("after the undos the verdict is %+v", v)
	}
}

func BenchmarkVerifyTenMinutes(b *testing.B) {
	s := tenMinutes()
	for b.Loop() {
		if v := Verify(parse(b, s.Record().Text())); v.Err != nil {
			b.Fatal(v.Err)
		}
	}
	b.ReportMetric(float64(s.Game().Drops()), "drops")
	b.ReportMetric(float64(len(s.Record().Text())), "characters")
}
