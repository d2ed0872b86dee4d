package app

import (
	"slices"
	"testing"
)

func TestAReplayShowsTheGameThatWasPlayed(t *testing.T) {
	played := openGame(t, object{"mode": "grand"})
	played.playSome(10)
	middle, middleHash := played.game().Steps(), played.hash()
	played.wait(0.1)
	played.lose()

	r := openGame(t, nil)
	r.must("watch", played.must("record"))
	r.must("setSpeed", 16.0)
	r.wait(2)
	if got := r.game().Steps(); got < 16*115 || got > 16*120 {
		t.Errorf("two seconds at 16× showed %d steps", got)
	}
	r.rest()
	if r.hash() != played.hash() {
		t.Error("the replay ends on another board")
	}
	r.must("seek", float64(middle))
	if r.hash() != middleHash {
		t.Error("seeking back shows another board")
	}
	r.must("playOn")
	r.playSome(1)
	r.expectHud(object{"drops": 11.0, "assisted": true, "replay": nil, "best": 0.0})
}

func TestARecordIsCheckedInSlices(t *testing.T) {
	played := openGame(t, nil)
	played.playSome(10)
	r := openGame(t, nil)
	r.tick = 1
	r.app.Command(-1, "open", []any{played.must("record")})
	count := 0
	for ; r.collect()&NeedsWork != 0; count++ {
		r.app.Work()
	}
	if count < 5 || r.hash() != played.hash() {
		t.Errorf("opening took %d slices and gave %d drops", count, r.game().Drops())
	}
}

func TestAChallengeRunsBesideTheRivalsScoreAndIsSaved(t *testing.T) {
	rival := openGame(t, object{"seed": "4"})
	rival.playSome(12)
	rival.rest()
	link := "https://example.org/index.html#r=" + rival.must("record").(string)

	r := openGame(t, nil)
	r.must("challenge", link)
	r.expectHud(object{"seed": 4.0, "drops": 0.0, "kind": "challenge", "away": true})
	r.playSome(12)
	r = r.reload(nil)
	r.must("challenge", link)
	r.expectHud(object{"drops": 12.0})
	score := float64(rival.game().Score())
	if got := r.hud["rival"].(object); got["score"] != score || got["final"] != score || score == 0 {
		t.Errorf("the rival is %v, want %v twice", got, score)
	}
	r.must("restart", nil)
	r = r.reload(nil)
	r.must("challenge", link)
	r.expectHud(object{"seed": 4.0, "drops": 0.0})
}

func TestAnOpenedGameSetsNoBestScore(t *testing.T) {
	played := openGame(t, object{"mode": "grand"})
	played.lose()
	r := openGame(t, nil)
	r.must("open", played.must("record"))
	r.expectHud(object{"over": true, "score": float64(played.game().Score()), "best": 0.0})
}

func TestTheLastGameAskedForIsTheOneOnTheBoard(t *testing.T) {
	r := openGame(t, object{"seed": "1"})
	r.playSome(3)
	r.app.Command(-1, "open", []any{r.must("record")})
	r.must("restart", object{"seed": 2.0})
	r.rest()
	r.expectHud(object{"seed": 2.0})
	if !slices.ContainsFunc(r.heard("reply"), func(m object) bool { return m["id"] == -1.0 && m["code"] != nil }) {
		t.Error("the overruled open was not refused")
	}
}

func TestAChallengeOnACustomBoardStartsFromThatBoard(t *testing.T) {
	rival := openGame(t, object{"scene": object{"mode": "grand", "bodies": []any{object{"x": 50.0, "y": 40.0, "tier": 8.0}}}})
	opening := rival.hash()
	rival.playSome(2)
	r := openGame(t, nil)
	for _, name := range []string{"challenge", "restart"} {
		if r.must(name, object{"challenge": rival.must("record")}[name]); r.hash() != opening {
			t.Errorf("%s gave another opening", name)
		}
		r.playSome(1)
	}
}

func TestLoadingCanBeCancelled(t *testing.T) {
	played := openGame(t, nil)
	played.playSome(10)
	r := openGame(t, grand)
	r.tick = 1
	for id, name := range []string{"inspect", "watch"} {
		r.app.Command(-1-id, name, []any{played.must("record")})
	}
	r.app.Work()
	r.must("cancel")
	r.expectHud(object{"mode": "grand", "replay": nil})
	refused := slices.DeleteFunc(r.heard("reply"), func(reply object) bool { return reply["code"] != "overtaken" })
	if len(refused) != 2 || r.collect()&NeedsWork != 0 {
		t.Errorf("%d of two commands were refused, or the work goes on", len(refused))
	}
}

func TestAMistakeInHandWrittenJSONIsNamed(t *testing.T) {
	r := openGame(t, nil)
	for code, text := range map[string]string{
		"json-comment": `{"bodies": [] // none` + "\n}", "json-comma": `{"bodies": [],}`, "json-quotes": `{“bodies”: []}`,
		"json-number": `{"gravity": 1e999}`, "json-twice": `{"bodies": [], "bodies": []}`,
	} {
		scene, file := r.ask("followAttributes", attributes(object{"scene": true, "text": text})), r.ask("importFile", text)
		if scene["code"] != code || file["code"] != code {
			t.Errorf("%s gave %v as a scene, and %v as an import", text, scene, file)
		}
	}
}
