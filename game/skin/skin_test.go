package skin_test

import (
	"encoding/json"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/game/skin"
)

const full = `{"title":"Acme <Cats>","description":"Merge our cats.","logo":"logo.svg","icon":"icon.png",` +
	`"backdrop":"room.jpg","dropper":"paw.png","music":"https://example.com/tune.mp3",` +
	`"colors":{"accent":"#d4a017","background":"#000000"},"sounds":{"drop":"a.mp3","merge":"b.mp3","over":"c.mp3"},` +
	`"tiers":[{"name":"Kit","image":"kit.png"},{},{"name":"Zoé","image":"zoé 1.JPG","sound":"meow.mp3","color":"#ff0000"}]}`

func read(t *testing.T, text string) (skin.Skin, error) {
	t.Helper()
	var parsed any
	if err := json.Unmarshal([]byte(text), &parsed); err != nil {
		t.Fatal(err)
	}
	return skin.Read(parsed)
}

func TestASkinIsWrittenAsItWasRead(t *testing.T) {
	for _, text := range []string{full, `{}`} {
		s, err := read(t, text)
		if got := string(s.JSON()); err != nil || got != text {
			t.Errorf("read %s\nwrote %s, %v", text, got, err)
		}
	}
}

func TestFilesNamesEveryFileAndCanRenameIt(t *testing.T) {
	s, _ := read(t, full)
	var places []string
	for _, file := range s.Files() {
		places = append(places, file.Place)
		*file.Path = "renamed"
	}
	const want = "logo icon backdrop dropper music sounds.drop sounds.merge sounds.over tiers[0].image tiers[2].image tiers[2].sound"
	if got := strings.Join(places, " "); got != want {
		t.Errorf("got %s", got)
	}
	if got := strings.Count(string(s.JSON()), "renamed"); got != len(places) {
		t.Errorf("%d of %d files were renamed", got, len(places))
	}
}

func TestABadSkinIsRefusedWithThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		`[]`:                                      "skin: must be an object, got an array",
		`{"colours":{}}`:                          "colours: unknown key; the keys are title,",
		`{"title":7}`:                             "title: must be a string, got 7",
		`{"title":"a\nb"}`:                        "title: must be one line of text",
		`{"colors":{"accent":"gold"}}`:            `colors.accent: must be a colour such as "#d4a017", got "gold"`,
		`{"tiers":[{},"tom.jpg"]}`:                `tiers[1]: must be an object, got "tom.jpg"`,
		`{"tiers":[{"img":"a"}]}`:                 "tiers[0].img: unknown key; the keys are name, image, sound, color",
		`{"logo":"C:\\cats\\a.png"}`:              "logo: must be a path relative to the skin file",
		`{"sounds":{"drop":"file:///a"}}`:         "sounds.drop: must be a path relative to the skin file",
		`{"title":"` + repeat("é", 41) + `"}`:     "title: must have at most 40 characters, got 41",
		`{"tiers":[{}` + repeat(",{}", 11) + `]}`: "tiers: must have at most 11 items, got 12",
	} {
		if _, err := read(t, text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

var repeat = strings.Repeat

func TestAPathFindsItsFileWhateverItsName(t *testing.T) {
	base, _ := url.Parse("https://example.com/skins/skin.json")
	for path, want := range map[string]string{
		"cat #1?.JPG": "/skins/cat #1?.JPG", "100%.png": "/skins/100%.png", "my%20cat.png": "/skins/my cat.png",
		`cats\zoé.png`: "/skins/cats/zoé.png", "at 10:30.png": "/skins/at 10:30.png", "../a.png": "/a.png",
		"https://example.org/a.png?v=2": "/a.png",
	} {
		if got, err := base.Parse(skin.Href(path)); err != nil || got.Path != want {
			t.Errorf("%s leads to %v, %v; want %s", path, got, err, want)
		}
	}
}

func TestHEICIsNamedWithWhatToDo(t *testing.T) {
	if got := skin.Unreadable([]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00")); !strings.Contains(got, "HEIC") || !strings.Contains(got, "JPEG") {
		t.Errorf("got %q", got)
	}
	for _, head := range []string{"", "\x89PNG\r\n", "\x00\x00\x00\x1cftypavif"} {
		if got := skin.Unreadable([]byte(head)); got != "" {
			t.Errorf("%q: got %q", head, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(full)
	f.Add(`{"title":" a ","colors":{"accent":"#AbC"},"tiers":[],"logo":"%"}`)
	f.Fuzz(func(t *testing.T, text string) {
		var parsed any
		if json.Unmarshal([]byte(text), &parsed) != nil {
			return
		}
		s, err := skin.Read(parsed)
		if err != nil {
			return
		}
		if again, err := read(t, string(s.JSON())); err != nil || !reflect.DeepEqual(again, s) {
			t.Errorf("%+v came back as %+v, %v", s, again, err)
		}
		for _, file := range s.Files() {
			if _, err := url.PathUnescape(skin.Href(*file.Path)); err != nil && !skin.IsURL(*file.Path) {
				t.Error(err)
			}
		}
	})
}
