package save_test

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/apptest"
	"github.com/accrete-game/accrete/wasm/internal/save"
)

var write = flag.String("write", "", "write a fixture of today's storage to this file")

var grand = save.Want{Mode: game.Grand, AnySeed: true}

func keeper(b *apptest.Browser) (k *save.Keeper, codes *[]string) {
	codes = new([]string)
	return save.New(b.NewTab(), func(code, _ string) { *codes = append(*codes, code) }), codes
}

func play(s *save.Slot, drops int) {
	for range drops {
		for range 60 {
			s.Session.Step()
		}
		s.Session.Drop(float32(s.Session.Game().Drops() * 37 % 100))
		s.Moved()
	}
}

// stored returns a browser that holds a game of five drops, and a setting.
func stored(t testing.TB) *apptest.Browser {
	b := apptest.NewBrowser()
	k, _ := keeper(b)
	play(k.NewSlot(record.NewSession(game.Grand, 7), 0), 5)
	k.SetLastMode(game.Grand)
	k.Update(func(p *profile.Profile) {
		if err := p.Set("muted", true, b.Date()); err != nil {
			t.Fatal(err)
		}
	})
	return b
}

func TestTheStorageOfEveryReleaseOpens(t *testing.T) {
	if *write != "" {
		text, _ := json.MarshalIndent(stored(t).Shared.Values, "", "\t")
		if err := os.WriteFile(*write, append(text, '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	files, _ := filepath.Glob("testdata/v*.json")
	if len(files) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, file := range files {
		b := apptest.NewBrowser()
		text, _ := os.ReadFile(file)
		if err := json.Unmarshal(text, &b.Shared.Values); err != nil {
			t.Fatal(err)
		}
		k, codes := keeper(b)
		s := k.Resume(grand)
		if s == nil || s.Session.Game().Drops() != 5 || s.Session.Game().Seed() != 7 {
			t.Errorf("%s: its game did not resume; notices: %v", file, *codes)
		}
		if k.LastMode() != game.Grand || k.Profile().Setting("muted") != true {
			t.Errorf("%s: its mode or its setting was lost", file)
		}
	}
}

func TestAKillBetweenAnyTwoWritesLeavesAWholeGame(t *testing.T) {
	for writes := range 18 {
		b := stored(t)
		k, _ := keeper(b)
		s := k.Resume(grand)
		b.Shared.Writes = writes
		safe := 5
		for range 7 {
			if play(s, 1); b.Shared.Writes > 0 {
				safe++
			}
			s.Checkpoint() // a stage at a time, with moves in between
		}
		b.Shared.Writes = -1
		k, codes := keeper(b)
		if s = k.Resume(grand); s == nil || s.Session.Game().Drops() < safe || len(*codes) > 0 {
			t.Errorf("killed after %d writes, the game of %d drops did not resume; notices: %v", writes, safe, *codes)
		}
	}
}

func TestUnreadableDataIsSetAsideUntouched(t *testing.T) {
	half := func(s string) string { return s[:len(s)/2] }
	for name, c := range map[string]struct {
		key    string
		change func(string) string
		code   string
	}{
		"head cut short":  {"game:", func(s string) string { return s[:len(s)-4] }, save.Damaged},
		"head empty":      {"game:", func(string) string { return "" }, save.Damaged},
		"head newer":      {"game:", func(s string) string { return "2" + s[1:] }, save.Newer},
		"board cut short": {"board:", half, save.Damaged},
		"board not ours":  {"board:", func(string) string { return "<html>" }, save.Damaged},
		"profile cut":     {"profile", half, save.Damaged},
		"profile newer":   {"profile", func(s string) string { return strings.Replace(s, `"version":1`, `"version":2`, 1) }, save.Newer},
	} {
		t.Run(name, func(t *testing.T) {
			b := stored(t)
			var bad string
			for key, value := range b.Shared.Values {
				if strings.HasPrefix(key, c.key) {
					bad = c.change(value)
					b.Shared.Values[key] = bad
				}
			}
			for _, want := range [][]string{{c.code}, nil} {
				k, codes := keeper(b)
				if resumed := k.Resume(grand) != nil; resumed != (c.key == "profile") || !slices.Equal(*codes, want) {
					t.Errorf("resumed is %v and the notices are %v, want %v", resumed, *codes, want)
				}
				k.Update(func(*profile.Profile) {})
			}
			if !slices.Contains(slices.Collect(maps.Values(b.Shared.Values)), bad) {
				t.Error("the unreadable value is gone")
			}
		})
	}
}

func TestUnreadableScoresStayWhereTheyCannotBeMoved(t *testing.T) {
	b := stored(t)
	b.Shared.Values["profile"], b.Shared.Full = "{", true
	k, _ := keeper(b)
	if k.Update(func(*profile.Profile) {}) || b.Shared.Values["profile"] != "{" {
		t.Error("the unreadable profile was written over")
	}
}

func TestAGameThatItsTabPlayedOnIsNotRemovedByAnother(t *testing.T) {
	b := apptest.NewBrowser()
	one, _ := keeper(b)
	two, _ := keeper(b)
	first := one.NewSlot(record.NewSession(game.Grand, 7), 0)
	play(first, 2)
	second := two.Resume(grand)
	play(first, 2)
	play(second, 1)
	if got := one.Resume(grand).Session.Game().Drops(); got != 4 {
		t.Errorf("the first tab resumes %d drops, want 4", got)
	}
	if got := two.Resume(grand).Session.Game().Drops(); got != 3 {
		t.Errorf("the second tab resumes %d drops, want 3", got)
	}
}

func TestANewSeedEveryDayDoesNotFillTheStore(t *testing.T) {
	b := apptest.NewBrowser()
	k, _ := keeper(b)
	for seed := range uint32(100) {
		play(k.NewSlot(record.NewSession(game.Grand, seed), 0), 1)
	}
	if len(b.Shared.Values) > 40 || k.Resume(save.Want{Mode: game.Grand, Seed: 90}) == nil {
		t.Errorf("the store has %d keys, or a recent game is gone", len(b.Shared.Values))
	}
}

func TestNoNumberOfLinksPushesOutThePlayersOwnGame(t *testing.T) {
	b := stored(t)
	k, _ := keeper(b)
	for link := range uint64(40) {
		play(k.NewSlot(record.NewSession(game.Grand, 1), link+1), 1)
	}
	if k.Resume(grand) == nil {
		t.Error("the player's own game is gone")
	}
}

func FuzzHead(f *testing.F) {
	b := stored(f)
	key := b.Shared.Keys()[1]
	f.Add(b.Shared.Values[key])
	f.Fuzz(func(t *testing.T, text string) {
		fresh := apptest.NewBrowser()
		maps.Copy(fresh.Shared.Values, b.Shared.Values)
		fresh.Shared.Values[key] = text
		k, _ := keeper(fresh)
		k.Resume(grand)
		if !slices.Contains(slices.Collect(maps.Values(fresh.Shared.Values)), text) {
			t.Error("reading a save lost it")
		}
	})
}
