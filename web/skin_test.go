package web

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"image"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/accrete-game/accrete/game/skin"
	"github.com/accrete-game/accrete/web/picture/picturetest"
)

const drawing = "<svg xmlns=\"http://www.w3.org/2000/svg\"><!-- as it is --></svg>\r\n"

// plainSite has the files of a built site, with nothing much in them.
func plainSite(t *testing.T) Site {
	t.Helper()
	site, _ := release("one")
	for name := range strings.FieldsSeq("page.js page.css icon-192.png icon-512.png preview.jpg licenses.txt offline.js") {
		site.AddHashed(name, []byte("\nour "+name))
	}
	site, err := site.Customized(Custom{})
	must(t, err)
	return site
}

func folderOf(files map[string][]byte) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	return folder
}

func customized(t *testing.T, s skin.Skin, files map[string][]byte, c Custom) Site {
	t.Helper()
	var err error
	c.Skin, err = PackSkin(t.Context(), s, folderOf(files).Open)
	must(t, err)
	site, err := plainSite(t).Compressed(Quick).Customized(c)
	must(t, err)
	return site
}

func publishedSkin(t *testing.T, site Site) skin.Skin {
	t.Helper()
	var parsed any
	must(t, json.Unmarshal(site[SkinFile], &parsed))
	s, err := skin.Read(parsed)
	must(t, err)
	return s
}

func decoded(t *testing.T, data []byte) image.Image {
	t.Helper()
	picture, _, err := image.Decode(bytes.NewReader(data))
	must(t, err)
	return picture
}

var (
	cats = skin.Skin{
		Title: "Acme Cats", Logo: "art/logo.svg", Backdrop: "room.JPG", Music: "https://example.com/tune.mp3",
		Colors: skin.Colors{Accent: 0xffd4a017, Background: 0xff0b3d2e},
		Tiers:  []skin.Tier{{Name: "Kit", Image: "100% kit #1.png", Sound: "meow.MP3"}, {}, {Name: "Tom", Image: "señor%20tom.jpg"}},
	}
	catFiles = map[string][]byte{
		"art/logo.svg": []byte(drawing), "meow.MP3": []byte("meow"), "room.JPG": picturetest.Photo(2000, 1000, 8),
		"100% kit #1.png": picturetest.Sticker(100, picturetest.TopLeft), "señor tom.jpg": picturetest.Photo(900, 600, 6),
	}
)

func TestASkinsFilesArePublishedSmallAndTellNothingPrivate(t *testing.T) {
	site := customized(t, cats, catFiles, Custom{})
	s := publishedSkin(t, site)
	for file, size := range map[string]image.Point{s.Backdrop: {800, 1600}, s.Tiers[0].Image: {100, 100}, s.Tiers[2].Image: {512, 512}} {
		if got := decoded(t, site[file]).Bounds().Size(); got != size {
			t.Errorf("%s is %v, want %v", file, got, size)
		}
	}
	if string(site[s.Logo]) != drawing || string(site[s.Tiers[0].Sound]) != "meow" || s.Music != cats.Music || s.Tiers[1] != (skin.Tier{}) {
		t.Errorf("what is to be left alone changed: %s", site[SkinFile])
	}
	for name, data := range site.Plain() {
		if bytes.Contains(data, []byte(picturetest.Address)) || bytes.Contains(data, []byte("señor")) {
			t.Errorf("%s holds the photo's place or its name", name)
		}
		if get(site, "/"+name).Code != 200 {
			t.Errorf("%s is not served", name)
		}
	}
	if policy := get(site, "/"+s.Logo).Header().Get("Content-Security-Policy"); policy != "sandbox" {
		t.Errorf("a drawing is served under the policy %q", policy)
	}
	if cats.Tiers[0].Image != "100% kit #1.png" {
		t.Error("the caller's skin was changed")
	}
}

func TestThePageItsIconsAndItsPreviewFollowTheSkin(t *testing.T) {
	site := customized(t, cats, catFiles, Custom{Scene: []byte("{}")})
	for name, wants := range map[string][]string{
		Index:                            {"<title>Acme Cats</title>", `og:title" content="Acme Cats"`, `content="#0b3d2e"`, `skin="skin.json" scene="scene.json"`, site.hashedAs("colors.css")},
		site.hashedAs("app.webmanifest"): {`"name": "Acme Cats"`, `"theme_color": "#0b3d2e"`, site.hashedAs("icon-512.png")},
		site.hashedAs("colors.css"):      {"background:#0b3d2e"},
		site.hashedAs("offline.js"):      {SkinFile, SceneFile, publishedSkin(t, site).Backdrop, site.hashedAs("colors.css"), "\nour offline.js"},
	} {
		for _, want := range wants {
			if !bytes.Contains(site[name], []byte(want)) {
				t.Errorf("%s lacks %s", name, want)
			}
		}
		if ours := regexp.MustCompile(`Accrete|worlds|planets|#191233`).Find(site[name]); ours != nil || site[name+".gz"] != nil {
			t.Errorf("%s still says %q, or kept its old copy", name, ours)
		}
	}
	for name := range plainSite(t) {
		if site[name] != nil && regexp.MustCompile(`^(icon|preview|app|offline)`).MatchString(name) {
			t.Errorf("our own %s is still there", name)
		}
	}
	// Tom is the largest, and upright he has the stored photo's bottom left at his top left.
	icon, preview := decoded(t, site[site.hashedAs("icon-512.png")]), decoded(t, site[site.hashedAs("preview.jpg")])
	if !picturetest.Near(icon.At(200, 200), picturetest.BottomLeft) || !picturetest.Near(icon.At(0, 0), cats.Colors.Background) {
		t.Errorf("the icon has %v on %v", icon.At(200, 200), icon.At(0, 0))
	}
	if preview.Bounds().Size() != image.Pt(1200, 630) || !picturetest.Near(preview.At(550, 400), picturetest.BottomLeft) {
		t.Errorf("the preview is %v, with %v", preview.Bounds(), preview.At(550, 400))
	}
}

func TestASkinOfDrawingsHasOneAsItsIcon(t *testing.T) {
	site := customized(t, skin.Skin{Tiers: []skin.Tier{{Image: "a.svg"}}}, map[string][]byte{"a.svg": []byte(drawing)}, Custom{})
	if want := `rel="icon" href="` + site.hashedAs("skin.svg"); !bytes.Contains(site[Index], []byte(want)) {
		t.Errorf("the page lacks %s", want)
	}
}

func TestATitleStaysText(t *testing.T) {
	const title = `"><script>{{.}}</script> & 猫's \`
	site := customized(t, skin.Skin{Title: title, Description: title}, nil, Custom{})
	var manifest struct{ Name, Description string }
	must(t, json.Unmarshal(site[site.hashedAs("app.webmanifest")], &manifest))
	if manifest.Name != title || manifest.Description != title || publishedSkin(t, site).Title != title {
		t.Errorf("got %+v and %s", manifest, site[SkinFile])
	}
	if page := string(site[Index]); strings.Contains(page, "<script>") || !strings.Contains(page, `<title>&#34;&gt;&lt;script&gt;{{.}}`) {
		t.Errorf("the page is %s", page)
	}
}

func TestTheWorkerChangesWithAnythingThatItKeeps(t *testing.T) {
	workers := map[string]bool{}
	for _, name := range []string{"Kit", "Tom"} {
		for _, scene := range []string{"{}", "{ }"} {
			workers[customized(t, skin.Skin{Tiers: []skin.Tier{{Name: name}}}, nil, Custom{Scene: []byte(scene)}).hashedAs("offline.js")] = true
		}
	}
	if len(workers) != 4 {
		t.Errorf("four sites have the workers %v", workers)
	}
}

func TestExportingAgainLeavesNothingOfTheEarlierSkin(t *testing.T) {
	dir, plain := t.TempDir(), plainSite(t)
	must(t, plain.ExportDir(dir), customized(t, cats, catFiles, Custom{}).ExportDir(dir), plain.ExportDir(dir))
	wantSameAs(t, dir, plain)
}

func TestEveryFileThatCannotBeUsedIsNamedAtOnce(t *testing.T) {
	s := skin.Skin{Music: "tune.html", Tiers: []skin.Tier{{Image: "a.HEIC"}, {Image: "gone.png"}}}
	_, err := PackSkin(t.Context(), s, folderOf(map[string][]byte{"a.HEIC": []byte(picturetest.HEIC), "tune.html": []byte("<p>")}).Open)
	for _, want := range []string{"a.HEIC (tiers[0].image): it is a HEIC", "gone.png (tiers[1].image): file does not exist", "tune.html (music): it is not an MP3"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestPackingStopsWhenItIsInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := PackSkin(ctx, cats, folderOf(catFiles).Open); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAZipOpensAgainAndMakesTheSameSkin(t *testing.T) {
	first := customized(t, cats, catFiles, Custom{Scene: []byte(`{"mode": "grand", "bodies": []}`), Address: "https://example.com/a&b/"})
	repacked := Site{"__MACOSX/cats/._skin.json": []byte("\x00")}
	for name, data := range first.Plain() {
		repacked["cats/"+name] = data
	}
	for _, site := range []Site{first, repacked} {
		data, err := site.Zip()
		must(t, err)
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		must(t, err)
		r, err := Reopen(archive)
		must(t, err)
		second := customized(t, r.Skin, r.Files, Custom{Scene: r.Scene, Address: r.Address})
		hashes := regexp.MustCompile(`-\w{10}\.(jpg|png|js|webmanifest)`)
		for _, name := range []string{Index, SkinFile, SceneFile} {
			if !bytes.Equal(hashes.ReplaceAll(first[name], nil), hashes.ReplaceAll(second[name], nil)) {
				t.Errorf("%s became %s", name, second[name])
			}
		}
	}
	if _, err := Reopen(folderOf(plainSite(t))); err == nil || !strings.Contains(err.Error(), "no skin.json") {
		t.Errorf("a site with no skin: got %v", err)
	}
}

func TestAFoldersPicturesAreTakenInNaturalOrderAndNamed(t *testing.T) {
	files := map[string]string{
		"0.gif": "", "1.png": "", "1 b.png": "B", "02 sen\u0303or_tom.JPG": "Señor tom", "9-lives.webp": "Lives", "10.svg": "", "100.png": "",
		"cat 2.png": "Cat 2", "Cat 10.png": "Cat 10", "Émile 50%25.jpeg": "Émile 50%25", "IMG_2041.JPG": "",
	}
	want := []string{"0.gif", "1.png", "1 b.png", "02 sen\u0303or_tom.JPG", "9-lives.webp", "10.svg", "100.png", "cat 2.png", "Cat 10.png", "Émile 50%25.jpeg", "IMG_2041.JPG"}
	s, err := SkinOfFolder("our-cats", append(slices.Sorted(maps.Keys(files)), ".DS_Store", "._1.png", "Thumbs.db", "notes.txt", "IMG_2041.MOV"))
	must(t, err)
	if s.Title != "Our cats" || len(s.Tiers) != len(want) {
		t.Fatalf("got %s", s.JSON())
	}
	for i, tier := range s.Tiers {
		if fileName(tier.Image) != want[i] || tier.Name != files[want[i]] {
			t.Errorf("%d is %+v, want %q named %q", i, tier, want[i], files[want[i]])
		}
	}
	for cause, names := range map[string][]string{"12 pictures, and the limit is 11": append(want, "a.png"), "no skin.json and no JPEG": {".DS_Store"}} {
		if _, err := SkinOfFolder("cats", names); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestThePreviewPictureGetsAFullAddress(t *testing.T) {
	for text, want := range map[string]string{
		"https://example.com":                     "https://example.com/preview-",
		"https://example.com/game":                "https://example.com/game/preview-",
		"https://example.com/game/index.html?a#b": "https://example.com/game/preview-",
		`https://example.com/"a&b/`:               "https://example.com/%22a&amp;b/preview-",
	} {
		address, err := ParseAddress(text)
		must(t, err)
		published, err := plainSite(t).Compressed(Quick).Customized(Custom{Address: address})
		if err != nil || !strings.Contains(string(published[Index]), `content="`+want) {
			t.Errorf("%s: got %s, %v", text, published[Index], err)
		}
		if !strings.Contains(string(published[Index]), ` share-url="`+strings.TrimSuffix(want, "preview-")+`">`) {
			t.Errorf("%s: shared links do not lead there", text)
		}
		if published[Index+".gz"] != nil || published[Index+".br"] != nil {
			t.Errorf("%s: the copies of the old page were kept", text)
		}
	}
	if _, err := ParseAddress("example.com/game"); err == nil {
		t.Error("an address with no scheme was taken")
	}
}
