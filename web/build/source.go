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
	if site, err := web.BuiltIn(); err != nil || len(site) > 0 {
		return site, err
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		return cached(ctx, info.Main, progress)
	}
	root, err := Root()
	if err != nil {
		return nil, err
	}
	fmt.Fprintln(progress, "Building the game from", root)
	return Site(ctx, root)
}

func cached(ctx context.Context, release debug.Module, progress io.Writer) (web.Site, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256([]byte(release.Sum))
	dir := filepath.Join(cache, "accrete", fmt.Sprintf("%s-%x", release.Version, sum[:6]))
	if site, err := web.ReadExport(dir); err == nil {
		return site, nil
	}

	fmt.Fprintf(progress, "Building the game with Go. This happens once; it is kept in %s\n", dir)
	root, err := Root()
	if err != nil {
		if root, err = download(ctx, release); err != nil {
			return nil, err
		}
	}
	site, err := Site(ctx, root)
	if err != nil {
		return nil, err
	}
	site = site.Compressed(web.Best)
	if err := errors.Join(os.RemoveAll(dir), site.ExportDir(dir)); err != nil {
		fmt.Fprintln(progress, "The game could not be kept, and will be built again next time:", err)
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
