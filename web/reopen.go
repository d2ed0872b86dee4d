package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"path"
	"regexp"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/skin"
)

// A Reopened site is what its owner chose, read back for editing.
type Reopened struct {
	Skin    skin.Skin
	Files   Site // the skin's, as they are
	Scene   []byte
	Address Address
}

var previewAddress = regexp.MustCompile(`property="og:image" content="([^"]*/)`)

// Reopen reads a site that has a skin, or a skin with its files. They may lie in a folder, as they do
// in a zip that was unpacked and packed again.
func Reopen(files fs.FS) (Reopened, error) {
	r := Reopened{Files: Site{}}
	top, _ := fs.Glob(files, SkinFile) // fails only on a bad pattern
	below, _ := fs.Glob(files, "*/"+SkinFile)
	found := slices.Concat(top, below)
	if len(found) == 0 {
		return r, errors.New("it holds no " + SkinFile + ", so it is not a site with pictures of its own")
	}
	dir := path.Dir(found[0])
	_, parsed, err := readJSON(files, found[0], skin.MaxSkinBytes)
	if err != nil {
		return r, err
	}
	if r.Skin, err = skin.Read(parsed); err != nil {
		return r, err
	}
	open := Opener(func(name string) (fs.File, error) { return files.Open(path.Join(dir, name)) })
	for _, f := range r.Skin.Files() {
		if skin.IsURL(*f.Path) {
			continue
		}
		data, err := open.read(f, skin.MaxFileBytes)
		if err != nil {
			return r, err
		}
		*f.Path = r.Files.AddHashed("skin"+extensionOf(f, data), data)
	}
	if r.Scene, parsed, err = readJSON(files, path.Join(dir, SceneFile), game.MaxSceneBytes); err == nil {
		_, err = game.ReadScene(parsed)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return r, err
	}
	page, _ := readAtMost(files, path.Join(dir, Index), skin.MaxSkinBytes) // a skin alone has no page
	if match := previewAddress.FindSubmatch(page); match != nil {
		r.Address = Address(html.UnescapeString(string(match[1])))
	}
	return r, nil
}

func readAtMost(files fs.FS, name string, limit int64) ([]byte, error) {
	if info, err := fs.Stat(files, name); err == nil && info.Size() > limit {
		return nil, fmt.Errorf("%s is larger than the limit of %d MB", name, limit>>20)
	}
	return fs.ReadFile(files, name)
}

func readJSON(files fs.FS, name string, limit int64) (text []byte, parsed any, err error) {
	if text, err = readAtMost(files, name, limit); err != nil {
		return nil, nil, err
	}
	if text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text); err == nil {
		parsed, err = game.ParseJSON(string(text), func(string) (value any, err error) {
			err = json.Unmarshal(text, &value)
			return value, err
		})
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return text, parsed, err
}
