package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/skin"
	"github.com/accrete-game/accrete/web/picture"
)

// An Opener opens a file by its path from the skin file, with slashes.
type Opener func(name string) (fs.File, error)

// A PackedSkin is a skin whose files are ready to publish.
type PackedSkin struct {
	skin   skin.Skin              // names its files as files does
	files  Site                   // named by their content, so that no name of the owner's is published
	pixels map[string]*image.RGBA // of the raster pictures among them
}

// decoders bounds how many pictures are decoded at once, since a large one takes hundreds of megabytes.
var decoders = min(runtime.GOMAXPROCS(0), 4)

// PackSkin scales a skin's pictures down and drops their metadata. Drawings and sounds are taken as
// they are, and a file that is named by a URL stays where it is. It looks at every file before it
// decodes any, and its error names each one that cannot be used.
func PackSkin(ctx context.Context, s skin.Skin, open Opener) (*PackedSkin, error) {
	s.Tiers = slices.Clone(s.Tiers)
	p := &PackedSkin{skin: s, files: Site{}, pixels: map[string]*image.RGBA{}}
	files := slices.DeleteFunc(p.skin.Files(), func(f skin.File) bool { return skin.IsURL(*f.Path) })
	problems := make([]error, len(files))
	for i, f := range files {
		_, problems[i] = open.read(f, picture.HeadBytes)
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}

	var mu sync.Mutex
	var jobs sync.WaitGroup
	turns := make(chan struct{}, decoders)
	for i, f := range files {
		if turns <- struct{}{}; ctx.Err() != nil {
			return nil, ctx.Err()
		}
		jobs.Go(func() {
			defer func() { <-turns }()
			extension, data, pixels, err := open.pack(f)
			mu.Lock()
			defer mu.Unlock()
			*f.Path = p.files.AddHashed("skin"+extension, data)
			p.pixels[*f.Path], problems[i] = pixels, err
		})
	}
	jobs.Wait()
	return p, errors.Join(problems...)
}

// fileName turns a path in a skin file into a name for an [Opener].
func fileName(skinPath string) string {
	name, _ := url.PathUnescape(skin.Href(skinPath)) // Href leaves no bad escape
	return path.Clean(name)
}

// read checks one of a skin's files, and returns up to limit bytes of it.
func (open Opener) read(f skin.File, limit int64) (data []byte, err error) {
	name := fileName(*f.Path)
	defer func() {
		if onPath, ok := errors.AsType[*fs.PathError](err); ok {
			err = onPath.Err
		}
		if err != nil {
			err = fmt.Errorf("%s (%s): %w", name, f.Place, err)
		}
	}()
	file, err := open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	data = make([]byte, min(info.Size(), limit))
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, err
	}
	if f.Kind == skin.Sound {
		return data, checkSound(name, info.Size())
	}
	return data, picture.Check(info.Size(), data)
}

func checkSound(name string, size int64) error {
	if !strings.HasPrefix(fileTypes[strings.ToLower(path.Ext(name))].mime, "audio/") || size == 0 {
		return errors.New("it is not an MP3, M4A, AAC, Ogg, Opus, WAV, FLAC or WebM sound; save it as MP3")
	}
	if size > skin.MaxFileBytes {
		return fmt.Errorf("it is beyond the limit of %d MB for a sound", skin.MaxFileBytes>>20)
	}
	return nil
}

// extensionOf gives the extension of a sound or a drawing, and "" for a raster picture.
func extensionOf(f skin.File, data []byte) string {
	switch {
	case f.Kind == skin.Sound:
		return strings.ToLower(path.Ext(fileName(*f.Path)))
	case picture.IsSVG(data):
		return ".svg"
	}
	return ""
}

func (open Opener) pack(f skin.File) (extension string, data []byte, pixels *image.RGBA, err error) {
	data, err = open.read(f, skin.MaxFileBytes)
	if extension = extensionOf(f, data); err != nil || extension != "" {
		return extension, data, nil, err
	}
	if pixels, err = picture.Shrink(data, picture.Fit{Side: f.Side, Square: f.Kind == skin.Disc}); err != nil {
		return "", nil, nil, fmt.Errorf("%s (%s): %w", fileName(*f.Path), f.Place, err)
	}
	extension, data = picture.Encode(pixels)
	return extension, data, pixels, nil
}

// Notes tells the owner what may surprise them about the site that has this skin.
func (p *PackedSkin) Notes() (notes []string) {
	for _, f := range p.skin.Files() {
		if skin.IsURL(*f.Path) {
			notes = append(notes, f.Place+" is a URL, so it is not copied, scaled or kept for offline play.")
		}
	}
	if p.pieces()[0].Picture == nil {
		notes = append(notes, `The app's icons and the link preview show plain pieces. For a picture there, name a PNG or JPEG as "icon".`)
	}
	return notes
}

// A face is a picture that may stand for the game.
type face struct {
	file string
	rim  skin.Color
}

// faces lists them, the best first.
func (p *PackedSkin) faces() []face {
	accent := p.colors().Palette(true).Accent
	faces := []face{{p.skin.Icon, accent}}
	for i, tier := range slices.Backward(p.skin.Tiers) {
		faces = append(faces, face{tier.Image, p.skin.RimOf(i)})
	}
	return slices.DeleteFunc(append(faces, face{p.skin.Logo, accent}), func(f face) bool { return p.files[f.file] == nil })
}

// pieces returns what to draw in the icons and the link preview, the best first. With no raster
// picture, they are plain balls.
func (p *PackedSkin) pieces() (pieces []picture.Piece) {
	for _, f := range p.faces() {
		if p.pixels[f.file] != nil && (f.file != p.skin.Logo || pieces == nil) {
			pieces = append(pieces, picture.Piece{Picture: p.pixels[f.file], Rim: f.rim})
		}
	}
	if pieces == nil {
		pieces = append(pieces, picture.Piece{Rim: p.colors().Palette(true).Accent})
		for tier := range skin.MaxTiers - 1 {
			pieces = append(pieces, picture.Piece{Rim: p.skin.RimOf(skin.MaxTiers - 2 - tier)})
		}
	}
	return pieces
}

func (p *PackedSkin) colors() skin.Colors {
	return cmp.Or(p.skin.Colors, skin.Colors{Background: ourPage.Dark})
}

// addTo puts the skin's files in a site, with icons and a link preview in place of ours, and
// returns what the page is to say.
func (p *PackedSkin) addTo(site Site) page {
	maps.Copy(site, p.files)
	var text bytes.Buffer
	_ = json.Indent(&text, p.skin.JSON(), "", "\t") // it is valid
	site[SkinFile] = append(text.Bytes(), '\n')

	page := ourPage
	if p.skin.Branded() {
		page.Title = cmp.Or(p.skin.Title, "Drop & Merge") // as the game calls itself then
	}
	page.Description = cmp.Or(p.skin.Description, "Drop them in, merge two of a kind, and grow the largest of all.")
	if tiers := len(p.skin.Tiers); tiers > 0 && tiers <= len(game.Classic.Radii) { // Grand would show more of our worlds than of its pieces
		page.FirstMode = game.Classic.Name
	}
	page.PreviewAlt = "A pile of pieces from " + page.Title
	light, dark, pieces := p.colors().Palette(false), p.colors().Palette(true), p.pieces()
	if p.skin.Colors != (skin.Colors{}) {
		page.Light, page.Dark = light.Background, dark.Background
		site.AddHashed("colors.css", fmt.Appendf(nil,
			"html{background:%v;color:%v}@media (prefers-color-scheme:dark){html{background:%v;color:%v}}\n",
			light.Background, light.Text, dark.Background, dark.Text))
	}
	// A drawing is the browser's icon if it was named as that, or if there is nothing else.
	if faces := p.faces(); len(faces) > 0 && p.pixels[faces[0].file] == nil && (faces[0].file == p.skin.Icon || pieces[0].Picture == nil) {
		page.DrawnIcon = faces[0].file
	}
	site.replaceHashed("icon-192.png", picture.Icon(page.Title, pieces[0], 192, dark))
	site.replaceHashed("icon-512.png", picture.Icon(page.Title, pieces[0], 512, dark))
	site.replaceHashed("preview.jpg", picture.Preview(page.Title, pieces, dark))
	return page
}
