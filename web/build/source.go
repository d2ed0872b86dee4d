package build

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/accrete-game/accrete/web"
)

// Root returns the folder that this program was compiled from: a checkout, or Go's module cache.
func Root() (string, error) {
	_, file, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(file), "..", "..")
	if _, err := os.Stat(filepath.Join(root, "go.mod")); err != nil || !filepath.IsAbs(root) {
		return "", errors.New("this command has no game built in, and cannot find the sources that it " +
			"was compiled from: build it with make build")
	}
	return root, nil
}

// Own returns the site that belongs to this program. That is the one built in, if there is one. A
// program from "go install" builds it once and caches it. One from a checkout builds it afresh,
// since the sources may have changed. It says on progress when it builds.
func Own(ctx context.Context, progress io.Writer) (web.Site, error) {
	site, err := web.BuiltIn()
	if game, _ := site.Split(); err != nil || len(game) > 0 {
		return game, err
	}
	return part{"game", Site, web.Best}.make(ctx, progress)
}

// OwnMaker is [Own] for the maker, which makes sites of that game.
func OwnMaker(ctx context.Context, game web.Site, progress io.Writer) (web.Site, error) {
	site, err := web.BuiltIn()
	if _, maker := site.Split(); err != nil || len(site) > 0 {
		return maker, err
	}
	build := func(ctx context.Context, root string) (web.Site, error) { return Maker(ctx, root, game) }
	maker, err := part{"maker", build, web.Quick}.make(ctx, progress)
	// Its module is large and seldom fetched, and is not worth half a minute of compression.
	return maker.Compressed(web.Quick), err
}

// A part is the game or the maker.
type part struct {
	name   string
	build  func(ctx context.Context, root string) (web.Site, error)
	effort web.Effort // for the copy that is cached
}

func (p part) make(ctx context.Context, progress io.Writer) (web.Site, error) {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		return p.cached(ctx, info.Main, progress)
	}
	root, err := Root()
	if err != nil {
		return nil, err
	}
	fmt.Fprintln(progress, "Building the", p.name, "from", root)
	return p.build(ctx, root)
}

func (p part) cached(ctx context.Context, release debug.Module, progress io.Writer) (web.Site, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256([]byte(release.Sum))
	dir := filepath.Join(cache, "accrete", fmt.Sprintf("%s-%x-%s", release.Version, sum[:6], p.name))
	if site, err := web.ReadExport(dir); err == nil {
		return site, nil
	}

	fmt.Fprintf(progress, "Building the %s with Go. This happens once; it is kept in %s\n", p.name, dir)
	root, err := Root()
	if err != nil {
		if root, err = download(ctx, release); err != nil {
			return nil, err
		}
	}
	site, err := p.build(ctx, root)
	if err != nil {
		return nil, err
	}
	site = site.Compressed(p.effort)
	if err := errors.Join(os.RemoveAll(dir), site.ExportDir(dir)); err != nil {
		fmt.Fprintln(progress, "The", p.name, "could not be kept, and will be built again next time:", err)
	}
	return site, nil
}

// download fetches the sources of a release again, for when the module cache has been cleaned.
func download(ctx context.Context, release debug.Module) (string, error) {
	out, err := goCommand(ctx, os.TempDir(), nil, "mod", "download", "-json", release.Path+"@"+release.Version)
	if err != nil {
		return "", err
	}
	var downloaded struct{ Dir string }
	err = json.Unmarshal([]byte(out), &downloaded)
	return downloaded.Dir, err
}
