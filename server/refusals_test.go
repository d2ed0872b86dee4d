package server

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/game/scenetest"
	"github.com/accrete-game/accrete/server/servertest"
)

func TestOnlyATrueFinishedUnassistedGameIsTaken(t *testing.T) {
	r := start(t, newFile(t))
	honest := servertest.Finished(record.ModeOrigin(game.Classic, 1), 1)
	r.send("Ace", honest.Text())
	edited := func(from *record.Record, edit func(*record.Record)) string {
		changed := *from
		changed.Log = slices.Clone(from.Log)
		edit(&changed)
		return changed.Text()
	}
	scene := func(text string) string {
		return servertest.Finished(record.SceneOrigin(scenetest.Read(t, text)), 1).Text()
	}
	begun := func() *record.Session { return servertest.Drop(record.NewSession(game.Classic, 2), 1, 5) }
	undone, hinted := begun(), begun()
	undone.Undo()
	hinted.Assist()

	for what, c := range map[string]struct{ record, code string }{
		"a typed score":     {edited(honest, func(r *record.Record) { r.Tally.Score = 999_999 }), "false-claim"},
		"another board":     {edited(honest, func(r *record.Record) { r.Hash++ }), "false-claim"},
		"a claimed end":     {edited(begun().Record(), func(r *record.Record) { r.Tally.Over = true }), "false-claim"},
		"too quick a drop":  {edited(honest, func(r *record.Record) { r.Log[1].Step = r.Log[0].Step + 1 }), "illegal-move"},
		"other rules":       {edited(honest, func(r *record.Record) { r.Rules++ }), "other-rules"},
		"an unfinished one": {begun().Record().Text(), "unfinished"},
		"an undo":           {servertest.Play(undone, 1).Record().Text(), "assisted"},
		"a hint":            {servertest.Play(hinted, 1).Record().Text(), "assisted"},
		"Avalanche":         {servertest.Drop(record.NewSession(game.Avalanche, 1), 1, 2).Record().Text(), "not-ranked"},
		"a custom board":    {scene(`{"mode": "classic", "bodies": [{"x": 50, "y": 20, "tier": 4}]}`), "not-ranked"},
		"a plain scene":     {record.SceneOrigin(scenetest.Read(t, `{"bodies": []}`)).Begin().Record().Text(), "not-ranked"},
		"an edited level":   {scene(strings.Replace(servertest.Contest, "[0, 0, 1", "[4, 4, 1", 1)), "not-ranked"},
		"a level with aids": {scene(strings.Replace(servertest.Contest, `"aids": []`, `"aids": ["reserve"]`, 1)), "not-ranked"},
		"the campaign":      {servertest.Finished(record.SceneOrigin(r.level.Numbered(1)), 1).Text(), "not-ranked"},
	} {
		if a := r.Send("Ace", c.record); a.Status != http.StatusUnprocessableEntity || a.Code != c.code {
			t.Errorf("%s: got %d %s, want 422 %s", what, a.Status, a.Text, c.code)
		}
	}
	if list := r.Get("/api/scores?board=classic"); len(list.Scores) != 1 || list.Scores[0].Score != honest.Tally.Score {
		t.Errorf("the list is %s", list.Text)
	}
}

func TestALevelIsRankedUnderTheOwnersTitleWithAnySeedThatItAllows(t *testing.T) {
	unseeded := strings.Replace(servertest.Contest, `"seed": 7,`, "", 1)
	level := scenetest.Read(t, unseeded)
	r := start(t, newFile(t), func(c *Config) { c.Rankings.Level = level })
	renamed := scenetest.Read(t, strings.Replace(unseeded, "Quick one", "Visit my site", 1)).Attempt(99)
	sent := r.send("Ace", servertest.Finished(record.SceneOrigin(renamed), 1).Text())
	kept, err := record.Parse(r.Get("/api/scores/" + sent.ID).Record)
	must(t, err)
	if sent.Board != record.SceneOrigin(level).Ranking() || kept.Mode.Level.Title != "Quick one" || kept.Seed != 99 || record.Verify(kept).Err != nil {
		t.Errorf("%s has a game of %q with seed %d", sent.Board, kept.Mode.Level.Title, kept.Seed)
	}
}

func TestADailyIsTakenWhileItsDayIsAnywhereOnEarthAndADayMore(t *testing.T) {
	r := start(t, newFile(t))
	played := servertest.Finished(record.ModeOrigin(game.Daily, 20270106), 1).Text()
	first := time.Date(2027, 1, 6, 0, 0, 0, 0, time.FixedZone("Kiritimati", 14*60*60))
	last := time.Date(2027, 1, 7, 23, 59, 59, 0, time.FixedZone("Baker Island", -12*60*60))
	for _, outside := range []time.Time{first.Add(-time.Second), last.Add(time.Second)} {
		r.setTime(outside)
		r.want(r.Send("Ace", played), http.StatusUnprocessableEntity, "wrong-day")
	}
	for _, inside := range []time.Time{first, last} {
		r.setTime(inside)
		r.want(r.Remove("Ace", r.send("Ace", played).ID), http.StatusNoContent, "")
	}
	r.setTime(time.Date(2027, 2, 1, 0, 0, 0, 0, time.UTC))
	r.want(r.Send("Ace", servertest.Finished(record.ModeOrigin(game.Daily, 20270150), 1).Text()), http.StatusUnprocessableEntity, "wrong-day")
}

func TestAfterTheClosingTimeTheRankingStandsStill(t *testing.T) {
	until := wednesday.Add(time.Hour)
	r, hand := start(t, newFile(t), func(c *Config) { c.Rankings.Until = until }), new(uint64)
	early := r.scoring(1, hand)
	r.send("Ace", early)
	if list := r.Get("/api/scores?board=grand"); list.Closed || !list.Until.Equal(until) {
		t.Errorf("before: %s", list.Text)
	}
	r.setTime(until)
	r.want(r.Send("Bit", r.scoring(4, hand)), http.StatusUnprocessableEntity, "closed")
	r.want(r.Send("Ace", early), http.StatusOK, "")
	r.wantList("", "1 Ace 1")
	if list := r.Get("/api/scores?board=grand"); !list.Closed {
		t.Errorf("after: %s", list.Text)
	}
}

func TestABadRequestIsToldItsFault(t *testing.T) {
	r := start(t, newFile(t))
	played := r.contest(1).Text()
	post := func(body string) servertest.Answer { return r.Do(http.MethodPost, "/api/scores", []byte(body)) }
	for _, c := range []struct {
		servertest.Answer
		status int
		cause  string
	}{
		{post(``), 400, "JSON object"},
		{post(`[]`), 400, "JSON object"},
		{post(`{"name": 7}`), 400, "name: must be a string"},
		{post(`{"name": "Ace"}`), 400, "player: must be a secret"},
		{r.Send("", played), 400, "name: must not be empty"},
		{r.Send("\u200b\u3164 ", played), 400, "name: must not be empty"},
		{r.Send(strings.Repeat("a", 41), played), 400, "at most 40 characters"},
		{r.Send("\x1b[2J", played), 400, "U+001B"},
		{r.Send("a\x00", played), 400, "U+0000"},
		{r.Send("a\u202eb", played), 400, "U+202E"},
		{r.Send("Ace", "12345"), 400, "record: there is no record"},
		{r.Send("Ace", played[:40]), 400, "record: "},
		{r.Send("Ace", played+strings.Repeat(" ", 140_000)), 413, "larger than the limit"},
		{r.Get("/api/scores"), 400, "board: must be one of classic, grand, orbit, daily-20270106, " + r.board},
		{r.Get("/api/scores?board=avalanche"), 400, "board: "},
		{r.Get("/api/scores?board=daily-20270231"), 400, "board: "},
		{r.Get("/api/scores?board=level-0123456789abcdef"), 400, "board: "},
		{r.Get("/api/scores?board=grand&period=year"), 400, "period: "},
		{r.Get("/api/scores?board=grand&limit=0"), 400, "limit: "},
		{r.Get("/api/scores?board=grand&limit=1001"), 400, "limit: "},
		{r.Get("/api/scores?board=grand&around=%00"), 404, "no such entry"},
		{r.Get("/api/scores/%ff"), 404, "no such entry"},
		{r.Get("/api/score"), 404, "the API has no"},
		{r.Do(http.MethodPut, "/api/scores", nil), 405, "POST, GET"},
		{r.Do(http.MethodDelete, "/api/scores/1", []byte(`{}`)), 400, "player: "},
	} {
		if c.Status != c.status || c.Code == "" || !strings.Contains(c.Message, c.cause) {
			t.Errorf("got %d %s, want %d and %q", c.Status, c.Text, c.status, c.cause)
		}
	}
}

func FuzzSend(f *testing.F) {
	r := start(f, newFile(f), behindProxy)
	f.Add([]byte(`{"name": "Ace", "player": "a secret", "record": "` + r.contest(1).Text() + `"}`))
	sent := 0
	f.Fuzz(func(t *testing.T, body []byte) {
		sent++
		a := from(r.Client, sent).Do(http.MethodPost, "/api/scores", body)
		if !slices.Contains([]int{200, 201, 400, 409, 413, 422}, a.Status) || (a.Status < 400) != (a.Code == "") {
			t.Errorf("got %d %s %s", a.Status, a.Message, a.Text)
		}
	})
}
