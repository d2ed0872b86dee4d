//go:build wide

package hosting

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/web"
)

const installModule = "github.com/accrete-game/accrete"

func installFile(t *testing.T, file string, data []byte) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644)); err != nil {
		t.Fatal(err)
	}
}

// installOrigin commits the checkout as it stands to a new repository, tagged as a release, and
// returns its URL.
func installOrigin(t *testing.T) string {
	t.Helper()
	origin := t.TempDir()
	harness.Exec(t, origin, nil, "git", "init", "--quiet", "--initial-branch=main")
	for _, args := range [][]string{{"add", "--all"}, {"commit", "--quiet", "--message=Release"}, {"tag", "v" + web.Version}} {
		harness.Exec(t, harness.Root(), []string{"GIT_CONFIG_GLOBAL=" + os.DevNull}, "git", slices.Concat([]string{
			"--git-dir", filepath.Join(origin, ".git"), "-c", "user.name=test", "-c", "user.email=test@example.com",
		}, args)...)
	}
	return "file://" + origin
}

// wantInstalled has a command export, serve and check the game from an empty folder. What it
// exports must be, byte for byte, what this checkout builds.
func wantInstalled(t *testing.T, program string, env ...string) {
	t.Helper()
	dir := t.TempDir()
	if got := harness.Exec(t, dir, env, program, "--version"); got != "accrete v"+web.Version+"\n" {
		t.Errorf("--version: %q", got)
	}
	harness.Exec(t, dir, env, program, "export", "site")
	exported, err := web.ReadExport(filepath.Join(dir, "site"))
	if err != nil || !maps.EqualFunc(exported.Plain(), harness.Site(t), bytes.Equal) {
		t.Errorf("it exports %v (%v), want %v", exported.Plain().Names(), err, harness.Site(t).Names())
	}

	harness.Exec(t, dir, env, program, "export", "site", "--maker")
	if exported, err = web.ReadExport(filepath.Join(dir, "site")); err != nil || exported[web.MakerPage] == nil {
		t.Errorf("with --maker it exports %v (%v)", exported.Names(), err)
	}

	address := harness.Start(t, dir, env, program, "serve", "--addr", "127.0.0.1:0")
	if !address.Scan() {
		t.Fatal("serve printed no address")
	}
	response, err := http.Get(address.Text() + web.Script)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK || !response.Uncompressed {
		t.Errorf("serve answers %s, compressed: %t", response.Status, response.Uncompressed)
	}

	if got := harness.Exec(t, dir, env, program, "check", "--timeout", "2m"); !strings.Contains(got, "PASS") || strings.Contains(got, "Building") {
		t.Errorf("check printed:\n%s", got)
	}
}

func TestMakeInstallAndMakeDistWorkFromAFreshClone(t *testing.T) {
	clone, prefix, dist := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "dist")
	harness.Exec(t, clone, nil, "git", "clone", "--quiet", installOrigin(t), ".")
	harness.Exec(t, clone, nil, "make", "install", "dist", "PREFIX="+prefix)
	if changed := harness.Exec(t, clone, nil, "git", "status", "--porcelain"); changed != "" {
		t.Errorf("building changed the clone:\n%s", changed)
	}
	// What is installed must not need the clone.
	if err := errors.Join(os.Rename(filepath.Join(clone, "dist"), dist), os.RemoveAll(clone)); err != nil {
		t.Fatal(err)
	}
	archive := func(platform string) string { return filepath.Join(dist, "accrete-"+web.Version+"-"+platform) }

	t.Run("make install", func(t *testing.T) { wantInstalled(t, filepath.Join(prefix, "bin", "accrete")) })
	t.Run("this platform's archive", func(t *testing.T) {
		dir := t.TempDir()
		harness.Exec(t, dir, nil, "tar", "-xzf", archive(runtime.GOOS+"-"+runtime.GOARCH+".tar.gz"))
		wantInstalled(t, filepath.Join(dir, "accrete"))
	})
	t.Run("the other archives", func(t *testing.T) {
		for platform, magic := range map[string]string{
			"linux-amd64-avx2": "\x7fELF", "linux-arm64": "\x7fELF", "darwin-amd64": "\xcf\xfa\xed\xfe", "darwin-arm64": "\xcf\xfa\xed\xfe",
		} {
			if !strings.HasPrefix(harness.Exec(t, dist, nil, "tar", "-xzOf", archive(platform+".tar.gz"), "accrete"), magic) {
				t.Errorf("%s holds no program for it", platform)
			}
		}
		if program, err := fs.ReadFile(installZip(t, archive("windows-amd64.zip")), "accrete.exe"); !bytes.HasPrefix(program, []byte("MZ")) {
			t.Errorf("the zip holds no program for Windows (%v)", err)
		}
	})
	t.Run("the site's zip in a portal's frame", func(t *testing.T) {
		files := http.FileServerFS(installZip(t, filepath.Join(dist, "accrete-site-"+web.Version+".zip")))
		portal := httptest.NewServer(http.StripPrefix("/html/123", files))
		defer portal.Close()
		p := harness.Open(t, harness.Options{
			HTML: `<iframe src="` + portal.URL + `/html/123/index.html" width="800" height="450"></iframe>`, NoWait: true, Width: 820,
			Init: `dropInFrameAndTellTop()`,
		})
		p.Until(`window.dropped`)
	})
	tarball := filepath.Join(dist, "accrete-game-"+web.Version+".tgz")
	t.Run("the npm tarball in Vite 8 with React", func(t *testing.T) { wantViteRecipe(t, tarball) })
	t.Run("the npm tarball in Vite 7 with React", func(t *testing.T) { wantViteRecipe(t, tarball, "vite@7.3.8") })
}

func installZip(t *testing.T, file string) fs.FS {
	t.Helper()
	archive, err := zip.OpenReader(file)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	dir := t.TempDir()
	if err := os.CopyFS(dir, archive); err != nil {
		t.Fatal(err)
	}
	return os.DirFS(dir)
}

func TestGoInstallBuildsTheGameOnceAndKeepsIt(t *testing.T) {
	home := t.TempDir()
	setting := func(name string) string { return strings.TrimSpace(harness.Exec(t, home, nil, "go", "env", name)) }
	// A module cache of its own keeps this made-up release out of the real one, which feeds it.
	env := []string{
		"GOMODCACHE=" + filepath.Join(home, "modules"), "GOFLAGS=-modcacherw",
		"GOPROXY=file://" + filepath.Join(setting("GOMODCACHE"), "cache", "download") + "," + setting("GOPROXY"),
		"GOCACHE=" + setting("GOCACHE"), "XDG_CACHE_HOME=" + filepath.Join(home, "cache"),
		"GOBIN=" + home, "GOPRIVATE=" + installModule,
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url." + installOrigin(t) + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + installModule,
	}
	t.Cleanup(func() { harness.Exec(t, home, env, "go", "clean", "-modcache") })
	program := filepath.Join(home, "accrete")
	wantBuild := func() {
		t.Helper()
		if got := harness.Exec(t, home, env, program, "export", "site.zip"); !strings.Contains(got, "happens once") {
			t.Errorf("the first use printed %q", got)
		}
	}

	harness.Exec(t, home, env, "go", "install", installModule+"/cmd/accrete@v"+web.Version)
	wantBuild()
	wantInstalled(t, program, env...)

	// A command that cannot tell where its sources lie fetches them, and a damaged copy is rebuilt.
	harness.Exec(t, home, append(env, "CGO_ENABLED=0"), "go", "install", "-trimpath", installModule+"/cmd/accrete@v"+web.Version)
	kept, err := filepath.Glob(filepath.Join(home, "cache", "accrete", "*", web.Script))
	if err != nil || len(kept) != 1 {
		t.Fatalf("the cache holds %v (%v)", kept, err)
	}
	installFile(t, kept[0], []byte("cut short"))
	wantBuild()
}

func TestFirstLoadIsWithinItsWeight(t *testing.T) {
	weights, _ := harness.FirstLoad(t)
	if total := weights[len(weights)-1]; total.Gzip > 1_250_000 {
		t.Errorf("over 1.25 MB gzipped: %+v", weights)
	}
}
