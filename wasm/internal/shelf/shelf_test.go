package shelf_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/apptest"
	"github.com/accrete-game/accrete/wasm/internal/shelf"
)

// tab is a shelf with its connection.
type tab struct {
	*shelf.Shelf
	browser *apptest.Browser
	db      *apptest.Connection
	told    []string
}

func open(b *apptest.Browser) *tab {
	t := &tab{browser: b}
	t.Shelf = shelf.New(b.NewTab(), func(err error) { t.told = append(t.told, game.Code(err)) })
	t.db = b.Connect(t.Shelf)
	return t.sync()
}

func (t *tab) sync() *tab {
	for t.Due() {
		t.db.Transact()
	}
	return t
}

// play stores a game of a few drops, with its checkpoint.
func (t *tab) play(id string, kind shelf.Kind, drops int) *record.Session {
	s := record.NewSession(game.Grand, 1)
	for s.Game().Drops() < drops {
		s.Drop(float32(s.Steps() % 100))
		s.Step()
	}
	t.Put(&shelf.Game{ID: id, Kind: kind, Slot: shelf.SlotOf(kind, s.Origin(), "", 0), At: t.browser.Time().Millis, Record: s.Record()})
	t.PutCheckpoint(id, s.Checkpoint(nil))
	t.sync()
	return s
}

func (t *tab) importFile(text string) (err error) {
	t.Import(text, func(result error) { err = result })
	t.sync()
	return err
}

func TestCheckpointsGoFirstWhenTheBrowserIsFull(t *testing.T) {
	b := apptest.NewBrowser()
	tab := open(b)
	tab.play("a", shelf.Own, 20)
	b.Quota = b.Size() + 10
	tab.play("b", shelf.PlayedOn, 20)
	if games := len(open(b).Unfinished()); games != 2 || len(b.Checkpoints) != 0 || tab.told != nil {
		t.Errorf("%d games and %d checkpoints are stored, and the player was told %v", games, len(b.Checkpoints), tab.told)
	}
}

func TestTheBudgetTakesCheckpointsThenOtherGamesAndNeverTheOwn(t *testing.T) {
	b := apptest.NewBrowser()
	tab := open(b)
	s := tab.play("own", shelf.Own, 3)
	for i := range 20 {
		tab.play(strconv.Itoa(i), shelf.PlayedOn, 1)
		tab.PutCheckpoint(strconv.Itoa(i), make([]byte, 1<<20))
	}
	if tab.sync(); len(tab.Unfinished()) != 21 || b.Size() > shelf.Budget || b.Checkpoints["0"] != nil || b.Checkpoints["19"] == nil {
		t.Errorf("%d games take %d bytes, with %d checkpoints", len(tab.Unfinished()), b.Size(), len(b.Checkpoints))
	}
	for i := range 20 {
		tab.Put(&shelf.Game{ID: "large" + strconv.Itoa(i), Kind: shelf.Challenge, Rival: make([]int, 1<<20), At: b.Time().Millis, Record: s.Record()})
	}
	if tab.sync(); b.Size() > shelf.Budget || len(b.Checkpoints) > 0 || tab.Find("own") == nil || tab.Find("0") != nil || tab.Find("large19") == nil {
		t.Errorf("%d bytes are stored, or the wrong games went", b.Size())
	}
}

func TestClosedGamesAreNotRememberedForEver(t *testing.T) {
	b := apptest.NewBrowser()
	tab := open(b)
	for i := range 150 {
		tab.play(strconv.Itoa(i), shelf.Own, 1)
		tab.Delete(strconv.Itoa(i))
	}
	if tab.sync(); len(b.Rows) != 100 || len(b.Checkpoints) != 0 {
		t.Errorf("%d rows and %d checkpoints stay", len(b.Rows), len(b.Checkpoints))
	}
}

func TestWhatALaterReleaseStoredPassesThroughUntouched(t *testing.T) {
	b := apptest.NewBrowser()
	zen := *game.Grand
	zen.Name = "zen"
	writer := open(b)
	writer.Put(&shelf.Game{ID: "mode", Kind: shelf.Own, Record: record.NewSession(&zen, 1).Record()})
	writer.play("kind", "level", 2)
	b.Rows["game:layout"], b.Rows["feats"] = []byte{2, 9, 9}, []byte("sun")
	b.Rows["profile"] = []byte(`{"accrete":"profile","version":3}`)
	later, checkpoints := maps.Clone(b.Rows), maps.Clone(b.Checkpoints)

	tab := open(b)
	tab.play("layout", shelf.Own, 2)
	tab.UpdateProfile(func(p *profile.Profile) { _ = p.Set("muted", true, b.Time()) })
	tab.sync()
	elsewhere := apptest.NewBrowser()
	if err := open(elsewhere).importFile(tab.Export()); err != nil {
		t.Fatal(err)
	}
	for key, row := range later {
		travels := key != "profile" && !strings.HasPrefix(key, "checkpoint:")
		if !bytes.Equal(b.Rows[key], row) || travels && !bytes.Equal(elsewhere.Rows[key], row) {
			t.Errorf("%s was changed, or did not travel", key)
		}
	}
	if !bytes.Equal(b.Checkpoints["kind"], checkpoints["kind"]) || len(tab.Unfinished()) != 1 || tab.Unreadable() != "" {
		t.Errorf("a checkpoint is gone, %d games are listed, or this was set aside: %s", len(tab.Unfinished()), tab.Unreadable())
	}
}

func TestDamagedRowsAreSetAsideOnce(t *testing.T) {
	b := apptest.NewBrowser()
	open(b).play("a", shelf.Own, 2)
	b.Rows["game:a"], b.Rows["profile"] = b.Rows["game:a"][:40], []byte(`{"accrete":`)
	first, second := open(b), open(b)
	var aside []map[string]string
	if err := json.Unmarshal([]byte(second.Unreadable()), &aside); err != nil || len(aside) != 2 || len(first.told) != 2 || second.told != nil {
		t.Errorf("set aside %v (%v), and told %v and then %v", aside, err, first.told, second.told)
	}
}

func TestATabStoresItsGameAgainInADatabaseThatWasCleared(t *testing.T) {
	b := apptest.NewBrowser()
	tab := open(b)
	tab.UpdateProfile(func(p *profile.Profile) { _ = p.Set("muted", true, b.Time()) })
	tab.play("a", shelf.Own, 2)
	b.Rows, b.Checkpoints, b.Revision = shelf.Rows{}, shelf.Rows{}, b.Revision+1
	tab.play("a", shelf.Own, 3)
	back := open(b)
	if g := back.InSlot("own grand"); g == nil || g.Tally.Assisted || back.Profile().Settings()["muted"] != true {
		t.Errorf("the game is %+v, and the settings are %v", g, back.Profile().Settings())
	}
}

func TestAFileCannotMakeACustomBoardThePlayersOwnGame(t *testing.T) {
	forger, s := open(apptest.NewBrowser()), record.SceneOrigin(&game.Scene{Mode: game.Grand}).Begin()
	s.Drop(50)
	forger.Put(&shelf.Game{ID: "a", Kind: shelf.Scene, Slot: "own grand", Record: s.Record()})
	if err := open(apptest.NewBrowser()).importFile(forger.Export()); game.Code(err) != game.Damaged {
		t.Errorf("the import gave %v", err)
	}
}

var update = flag.Bool("update", false, "write testdata/v2.json, unless a release has")

// testdata/v2.json holds a database, a note and an export of storage version 2.
func TestStorageOfVersion2Opens(t *testing.T) {
	type fixture struct {
		Rows, Checkpoints shelf.Rows
		Notes             map[string]string
		Export            string
	}
	if *update {
		b := apptest.NewBrowser()
		tab := open(b)
		tab.play("own", shelf.Own, 3)
		tab.play("deleted", shelf.Seeded, 2)
		tab.Delete("deleted")
		tab.SetLastMode(game.Grand)
		tab.UpdateProfile(func(p *profile.Profile) { _ = p.Set("muted", true, b.Time()) })
		tab.sync()
		b.Blocked = true
		tab.play("noted", shelf.Challenge, 4)
		tab.Leave()
		text, _ := json.MarshalIndent(fixture{b.Rows, b.Checkpoints, b.Shared.Values, tab.Export()}, "", "\t")
		if err := os.WriteFile("testdata/v2.json", append(text, '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var f fixture
	text, _ := os.ReadFile("testdata/v2.json")
	if err := json.Unmarshal(text, &f); err != nil {
		t.Fatal(err)
	}
	b, imported := apptest.NewBrowser(), open(apptest.NewBrowser())
	b.Rows, b.Checkpoints, b.Shared.Values, b.Clock = f.Rows, f.Checkpoints, f.Notes, b.Clock.AddDate(1, 0, 0)
	if err := imported.importFile(f.Export); err != nil {
		t.Fatal(err)
	}
	for _, tab := range []*tab{open(b), imported} {
		own, noted := tab.InSlot("own grand"), tab.InSlot("challenge grand 1 0")
		if len(tab.Unfinished()) != 2 || own.Tally.Drops != 3 || noted.Tally.Drops != 4 || tab.Profile().Settings()["muted"] != true {
			t.Fatalf("it opens as %s", tab.Export())
		}
		if back := record.Resume(own.Record, f.Checkpoints["own"]).Run(record.MaxSteps); back.Game().Hash() != own.Hash {
			t.Error("the game resumes on another board")
		}
	}
}

func FuzzImport(f *testing.F) {
	source := open(apptest.NewBrowser())
	source.play("a", shelf.Own, 2)
	f.Add(source.Export())
	f.Fuzz(func(t *testing.T, text string) {
		b := apptest.NewBrowser()
		tab := open(b)
		s := tab.play("a", shelf.Own, 3)
		_ = tab.importFile(text)
		if own := open(b).InSlot("own grand"); own == nil || own.Log.Common(s.Log()) != len(s.Log()) {
			t.Errorf("after the import the own game is %+v", own)
		}
	})
}

func FuzzWebStorage(f *testing.F) {
	var stored map[string]string
	text, _ := os.ReadFile("testdata/v1.json")
	if err := json.Unmarshal(text, &stored); err != nil {
		f.Fatal(err)
	}
	f.Add(stored["game:grand:myeddhc11"], stored["board:grand:myeddhc11"], stored["profile"])
	f.Fuzz(func(t *testing.T, head, board, other string) {
		b := apptest.NewBrowser()
		b.Shared.Values = map[string]string{"game:x": head, "board:x": board, "profile": other, "unsaved:x": other}
		if tab := open(b); b.Shared.Values["game:x"] != "" || len(b.Rows) == 0 || len(open(b).told) > 0 {
			t.Errorf("it was neither migrated nor set aside for good: %v", tab.told)
		}
	})
}

// It is stored at a Daily's first drop and at an achievement, while the board runs.
func TestStoringTheProfileOfALifetimeRedoesNoneOfItsGames(t *testing.T) {
	b := apptest.NewBrowser()
	const games = 5000
	played := 0
	play := func(p *profile.Profile) {
		played++
		p.NotePlayed(strconv.Itoa(played), game.Grand, &game.Tally{Drops: 200})
	}
	earlier := open(b)
	for range games {
		earlier.UpdateProfile(play)
	}
	earlier.sync()

	tab := open(b)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	tab.UpdateProfile(play)
	tab.sync()
	runtime.ReadMemStats(&after)
	if made, stored := after.Mallocs-before.Mallocs, open(b).Profile().Totals(game.Grand).Games; made > games/10 || stored != games+1 {
		t.Errorf("one more game took %d allocations, and %d are stored", made, stored)
	}
}
