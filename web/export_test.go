package web

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, dir, name, text string) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
}

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		must(t, err)
		files[entry.Name()] = string(data)
	}
	return files
}

func TestAnExportIsTheSameEveryTimeAndOverItself(t *testing.T) {
	site, module := release("one")
	once, twice := t.TempDir(), filepath.Join(t.TempDir(), "new", "folder")
	must(t, site.Compressed(Best).ExportDir(once), site.Compressed(Best).ExportDir(twice), site.Compressed(Best).ExportDir(twice))
	got := contents(t, twice)
	if !maps.Equal(got, contents(t, once)) {
		t.Error("the exports differ")
	}
	for _, name := range []string{Index, Script, module, module + ".gz", module + ".br"} {
		if got[name] == "" {
			t.Errorf("%s is missing", name)
		}
	}
}

func TestYesterdaysModuleStaysForOneRelease(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "notes-0123456789.txt", "mine")
	one, first := release("one")
	two, second := release("two")
	three, third := release("three")

	must(t, one.ExportDir(dir), two.ExportDir(dir), two.ExportDir(dir))
	if got := contents(t, dir); got[first] == "" || got[Script] != "load "+second {
		t.Errorf("after the second release: %v", got)
	}
	must(t, three.ExportDir(dir))
	if got := contents(t, dir); got[first] != "" || got[second] == "" || got[third] == "" || got["notes-0123456789.txt"] != "mine" {
		t.Errorf("after the third release: %v", got)
	}
}

// wantSameAs fails unless dir holds just what exporting the releases in turn leaves.
func wantSameAs(t *testing.T, dir string, releases ...Site) {
	t.Helper()
	clean := t.TempDir()
	for _, site := range releases {
		must(t, site.ExportDir(clean))
	}
	if got, want := contents(t, dir), contents(t, clean); !maps.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

// releaseOfLines is a release in which every file has line endings.
func releaseOfLines(name string) Site {
	site := Site{Index: []byte("<p>\n" + name + "\n")}
	site[Script] = []byte("load\n" + site.AddHashed("page.js", []byte(name+"\n")))
	return site
}

func TestAnExportGoesOnAfterGitChangedItsLineEndings(t *testing.T) {
	dir, one, two, three := t.TempDir(), releaseOfLines("one"), releaseOfLines("two"), releaseOfLines("three")
	for _, site := range []Site{one, one, two, three} {
		for name, text := range contents(t, dir) {
			put(t, dir, name, strings.ReplaceAll(strings.ReplaceAll(text, "\r", ""), "\n", "\r\n"))
		}
		must(t, site.ExportDir(dir))
	}
	for name, text := range contents(t, dir) {
		if three[name] == nil { // the release before stays as git left it
			put(t, dir, name, strings.ReplaceAll(text, "\r", ""))
		}
	}
	wantSameAs(t, dir, two, three)
}

func TestAnExportCleansUpAfterOneThatWasCutShort(t *testing.T) {
	one, two, three := releaseOfLines("one"), releaseOfLines("two"), releaseOfLines("three")
	for _, last := range two.Names() {
		// A folder in the place of its temporary file stops the export at that file.
		dir := t.TempDir()
		temp := filepath.Join(dir, ".accrete-"+last+".part")
		must(t, one.ExportDir(dir), os.MkdirAll(filepath.Join(temp, "full"), 0o755))
		if two.ExportDir(dir) == nil {
			t.Fatalf("the export went on past %s", last)
		}
		must(t, os.RemoveAll(temp))
		put(t, dir, filepath.Base(temp), "half")
		put(t, dir, ".accrete-1234567", "half, from the first release")

		must(t, three.ExportDir(dir))
		wantSameAs(t, dir, one, three)
	}
}

func TestAZipReplacesTheHalfThatAKilledExportLeft(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, ".accrete-game.zip.part", "half")
	must(t, releaseOfLines("one").ExportZip(filepath.Join(dir, "game.zip")))
	if got := contents(t, dir); len(got) != 1 || got["game.zip"] == "" {
		t.Errorf("the folder holds %d files", len(got))
	}
}

func TestAnExportChangesNothingWhenAFileIsInTheWay(t *testing.T) {
	one, _ := release("one")
	two, _ := release("two")
	for name, prepare := range map[string]func(dir string){
		"somebody's page": func(dir string) { put(t, dir, Index, "mine") },
		"our page, edited": func(dir string) {
			must(t, one.ExportDir(dir))
			put(t, dir, Index, "mine")
		},
		"a link": func(dir string) {
			put(t, dir, "home.html", "mine")
			must(t, os.Symlink("home.html", filepath.Join(dir, Index)))
		},
	} {
		dir := t.TempDir()
		prepare(dir)
		before := contents(t, dir)
		if err := two.ExportDir(dir); err == nil || !strings.Contains(err.Error(), Index) {
			t.Errorf("%s: got %v", name, err)
		}
		if !maps.Equal(contents(t, dir), before) {
			t.Errorf("%s: the folder changed", name)
		}
	}
}

func TestAnOldFileThatWasEditedIsNotDeleted(t *testing.T) {
	dir := t.TempDir()
	one, first := release("one")
	two, _ := release("two")
	three, _ := release("three")
	must(t, one.ExportDir(dir))
	put(t, dir, first, "mine")
	must(t, two.ExportDir(dir), three.ExportDir(dir))
	if contents(t, dir)[first] != "mine" {
		t.Error("it is gone")
	}
}

func TestALedgerCannotReachOutsideItsFolder(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "game")
	site, _ := release("one")
	must(t, os.Mkdir(dir, 0o755))
	put(t, outer, "mine", "mine")
	put(t, dir, ledgerName, `{"format": 1, "files": {"../mine": "`+digest([]byte("mine"))+`"}}`)
	must(t, site.ExportDir(dir))
	_, err := os.Stat(filepath.Join(outer, "mine"))
	must(t, err)
}

func TestAnUnreadableLedgerIsLeftAlone(t *testing.T) {
	site, _ := release("one")
	for text, cause := range map[string]string{`{"format": 1, "fi`: "damaged", `{"format": 2}`: "newer"} {
		dir := t.TempDir()
		put(t, dir, ledgerName, text)
		if err := site.ExportDir(dir); err == nil || !strings.Contains(err.Error(), cause) || len(contents(t, dir)) != 1 {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestOnlyAWholeExportIsReadBack(t *testing.T) {
	dir := t.TempDir()
	site, module := release("one")
	if _, err := ReadExport(dir); err == nil {
		t.Error("an empty folder was read")
	}
	must(t, site.ExportDir(dir))
	if got, err := ReadExport(dir); err != nil || !maps.EqualFunc(got, site, bytes.Equal) {
		t.Errorf("got %v, %v", got.Names(), err)
	}
	put(t, dir, module, "cut short")
	if _, err := ReadExport(dir); err == nil {
		t.Error("a damaged export was read")
	}
}

func TestAZipHasThePlainFilesAtItsRootAndReplacesAnEarlierOne(t *testing.T) {
	dir := t.TempDir()
	one, _ := release("one")
	two, _ := release("two")
	file := filepath.Join(dir, "a.zip")
	must(t, one.ExportZip(file), two.Compressed(Quick).ExportZip(file), two.ExportZip(filepath.Join(dir, "b.zip")))
	if got := contents(t, dir); got["a.zip"] != got["b.zip"] {
		t.Error("the zips differ")
	}
	archive, err := zip.OpenReader(file)
	must(t, err)
	defer archive.Close()
	for name, want := range two {
		if got, err := fs.ReadFile(archive, name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAZipWithSomebodysFileInItIsNotReplaced(t *testing.T) {
	dir := t.TempDir()
	site, _ := release("one")
	ours, err := site.Zip()
	must(t, err)
	original, err := zip.NewReader(bytes.NewReader(ours), int64(len(ours)))
	must(t, err)
	var extended bytes.Buffer
	archive := zip.NewWriter(&extended)
	must(t, archive.AddFS(original), archive.SetComment(original.Comment))
	_, err = archive.Create("mine.txt")
	must(t, err, archive.Close())

	for _, text := range []string{"not a zip", extended.String()} {
		put(t, dir, "a.zip", text)
		if err := site.ExportZip(filepath.Join(dir, "a.zip")); err == nil || contents(t, dir)["a.zip"] != text {
			t.Errorf("it was replaced (%v)", err)
		}
	}
}
