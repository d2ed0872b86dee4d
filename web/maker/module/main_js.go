// The maker's module gives its page the export's own code: the order and names of pictures, their
// limits, the making of a site, and the reading of one. It runs in a worker. The other side is
// ../worker/main.ts, and ../jobs.ts has the types of what passes between them.
package main

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"syscall/js"
	"testing/fstest"

	"github.com/accrete-game/accrete/game/skin"
	"github.com/accrete-game/accrete/web"
	"github.com/accrete-game/accrete/web/picture"
)

// A request holds the arguments of every job. Files come beside it, by name.
type request struct {
	Names    []string
	Size     int64
	Skin     any
	Scene    string
	Address  string
	HasScene bool
}

type (
	object = map[string]any
	files  = map[string][]byte
)

var jobs = map[string]func(request, files) (object, files, error){
	"limits": limits, "arrange": arrange, "check": check, "embed": embed, "make": makeSite, "open": open,
}

func main() {
	js.Global().Get("bridge").Set("run", js.FuncOf(func(_ js.Value, args []js.Value) any {
		text, out, err := run(args[0].String(), args[1].String(), fromJS(args[2]))
		if err != nil {
			return object{"error": err.Error()}
		}
		return object{"json": string(text), "files": toJS(out)}
	}))
	select {}
}

func run(job, arguments string, in files) ([]byte, files, error) {
	var r request
	if err := json.Unmarshal([]byte(arguments), &r); err != nil {
		return nil, nil, err
	}
	value, out, err := jobs[job](r, in)
	if err != nil {
		return nil, nil, err
	}
	text, err := json.Marshal(value)
	return text, out, err
}

// fromJS reads an array of names with their bytes, and toJS writes one.
func fromJS(entries js.Value) files {
	in := files{}
	for i := range entries.Length() {
		name, array := entries.Index(i).Index(0).String(), entries.Index(i).Index(1)
		in[name] = make([]byte, array.Length())
		js.CopyBytesToGo(in[name], array)
	}
	return in
}

func toJS(out files) (entries []any) {
	for name, data := range out {
		array := js.Global().Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(array, data)
		entries = append(entries, []any{name, array})
	}
	return entries
}

func limits(request, files) (object, files, error) {
	return object{"tiers": skin.MaxTiers, "name": skin.MaxName, "side": skin.TierSide, "head": picture.HeadBytes, "bytes": skin.MaxFileBytes}, nil, nil
}

func arrange(r request, _ files) (object, files, error) {
	pictures := []object{}
	for _, file := range web.PicturesAmong(r.Names) {
		pictures = append(pictures, object{"file": file, "name": web.NameOfPicture(file)})
	}
	return object{"pictures": pictures}, nil, nil
}

// check says what is wrong with a picture. If only its format is, the browser may still read it.
func check(r request, in files) (object, files, error) {
	verdict := object{"drawing": picture.IsSVG(in["head"])}
	if err := picture.Check(r.Size, in["head"]); errors.Is(err, picture.ErrLimit) {
		return nil, nil, err
	} else if err != nil {
		verdict["problem"] = err.Error()
	}
	return verdict, nil, nil
}

func (r request) address() (web.Address, error) {
	if r.Address == "" {
		return "", nil
	}
	return web.ParseAddress(r.Address)
}

func embed(r request, _ files) (object, files, error) {
	address, err := r.address()
	return object{"lines": address.EmbedLines(r.HasScene)}, nil, err
}

const publishing = `This is a whole website. It runs from any web host, but not from a folder on your own disk.

Netlify: drop this zip, or its folder, on the page for deploying by hand.
GitHub Pages: put these files in a repository, and choose its branch under Settings > Pages.
itch.io: make a project of the kind HTML, upload this zip, and mark it as played in the browser.

To change the game, open this zip in the maker again.

These two lines show the game on another page:

`

// gameZip is the name under which the game's own site comes. No path of a skin is empty.
const gameZip = ""

func makeSite(r request, in files) (object, files, error) {
	var custom web.Custom
	s, err := skin.Read(r.Skin)
	if err != nil {
		return nil, nil, err
	}
	if custom.Address, err = r.address(); err != nil {
		return nil, nil, err
	}
	if r.Scene != "" {
		custom.Scene = []byte(r.Scene)
	}
	if custom.Skin, err = web.PackSkin(context.Background(), s, asFS(in).Open); err != nil {
		return nil, nil, err
	}
	game, err := web.ReadZip(in[gameZip])
	if err != nil {
		return nil, nil, err
	}
	site, err := game.Customized(custom)
	if err != nil {
		return nil, nil, err
	}
	site["README.txt"] = []byte(publishing + custom.Address.EmbedLines(r.Scene != "") + "\n")
	archive, err := site.Zip()
	return object{}, files{"site.zip": archive}, err
}

// open takes one zip, or the files that were in it.
func open(_ request, in files) (object, files, error) {
	var source fs.FS = asFS(in)
	if data := in["site.zip"]; data != nil {
		var err error
		if source, err = zip.NewReader(bytes.NewReader(data), int64(len(data))); err != nil {
			return nil, nil, errors.New("it is not a zip, or it is damaged")
		}
	}
	site, err := web.Reopen(source)
	return object{"skin": json.RawMessage(site.Skin.JSON()), "scene": string(site.Scene), "address": site.Address}, site.Files, err
}

func asFS(in files) fstest.MapFS {
	all := fstest.MapFS{}
	for name, data := range in {
		all[name] = &fstest.MapFile{Data: data}
	}
	return all
}
