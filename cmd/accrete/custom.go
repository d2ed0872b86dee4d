package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/skin"
	"github.com/accrete-game/accrete/web"
	"github.com/accrete-game/accrete/web/build"
	"github.com/accrete-game/accrete/web/picture"
)

// customFlags are how export and serve make the game the owner's.
type customFlags struct {
	Skin  string `placeholder:"PATH" help:"A skin file, or a folder of up to 11 pictures in natural order."`
	Scene string `placeholder:"FILE" help:"A scene for the page to open with."`
}

// read returns what the flags change about the site, and their scene if they have one.
func (f customFlags) read(ctx context.Context, std *streams) (custom web.Custom, scene *game.Scene, err error) {
	if f.Scene != "" {
		if custom.Scene, scene, err = readScene(std, f.Scene); err != nil {
			return custom, nil, fmt.Errorf("--scene: %w", err)
		}
	}
	if f.Skin != "" {
		if custom.Skin, err = packSkin(ctx, std, f.Skin); err != nil {
			return custom, nil, fmt.Errorf("--skin: %w", err)
		}
		for _, note := range custom.Skin.Notes() {
			fmt.Fprintln(std.err, note)
		}
	}
	return custom, scene, nil
}

// buildSite returns the game as it ships, and as the owner has it.
func buildSite(ctx context.Context, std *streams, custom web.Custom) (plain, site web.Site, err error) {
	if plain, err = build.Own(ctx, std.err); err != nil {
		return nil, nil, err
	}
	site, err = plain.Customized(custom)
	return plain, site, err
}

func packSkin(ctx context.Context, std *streams, path string) (*web.PackedSkin, error) {
	dir, read := filepath.Dir(path), readSkinFile
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		dir, read = path, readSkinFolder
	}
	s, err := read(std, path)
	if err != nil {
		return nil, err
	}
	return web.PackSkin(ctx, s, func(name string) (fs.File, error) {
		return os.Open(filepath.Join(dir, filepath.FromSlash(name)))
	})
}

func readSkinFile(std *streams, path string) (skin.Skin, error) {
	if picture.HasPictureName(path) {
		return skin.Skin{}, fmt.Errorf("%s is one picture; name the folder that holds the pictures, or a skin file", path)
	}
	text, err := std.readText(path, skin.MaxSkinBytes)
	if err != nil {
		return skin.Skin{}, err
	}
	value, err := parseJSON(path, text)
	if err != nil {
		return skin.Skin{}, err
	}
	s, err := skin.Read(value)
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return s, err
}

// readSkinFolder reads the folder's skin file if it has one, and otherwise takes its pictures.
func readSkinFolder(std *streams, dir string) (skin.Skin, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return skin.Skin{}, err
	}
	var files []string
	for _, entry := range entries {
		if !entry.IsDir() {
			files = append(files, entry.Name())
		}
	}
	if slices.Contains(files, web.SkinFile) {
		return readSkinFile(std, filepath.Join(dir, web.SkinFile))
	}
	whole, err := filepath.Abs(dir) // so that "." has a name
	if err != nil {
		return skin.Skin{}, err
	}
	s, err := web.SkinOfFolder(filepath.Base(whole), files)
	if err != nil {
		err = fmt.Errorf("%s: %w", dir, err)
	}
	return s, err
}
