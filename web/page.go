package web

import (
	"bytes"
	"cmp"
	_ "embed" // for the page's template
	"encoding/json"
	"fmt"
	"html"
	"html/template"
	"net/url"
	"slices"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/skin"
)

// Custom is what an owner changes about the site. The zero value changes nothing.
type Custom struct {
	Skin    *PackedSkin
	Scene   []byte // a scene file that the page opens with, already checked
	Address Address
	Server  Address // of the rankings; "./" for the server of the page itself
}

// An Address is the URL of the folder in which a site is published, with its last slash. Most chat
// apps show a link's picture only if it has a full address, and shared links lead to it. All that the
// game loads stays relative.
type Address string

// ParseAddress takes the URL of the folder or of its page.
func ParseAddress(text string) (Address, error) {
	base, err := url.Parse(text)
	if err != nil || (base.Scheme != "http" && base.Scheme != "https") || base.Host == "" {
		return "", fmt.Errorf("%q is not an address like https://example.com/game/", text)
	}
	folder := url.URL{Scheme: base.Scheme, Host: base.Host, Path: strings.TrimSuffix(base.Path, Index)}
	return Address(strings.TrimSuffix(folder.String(), "/") + "/"), nil
}

// EmbedLines returns the two lines that show a skinned site's game on another page. Without an
// address, they expect the site in a folder named game beside that page.
func (a Address) EmbedLines(hasScene bool) string {
	folder, start := html.EscapeString(cmp.Or(string(a), "game/")), `mode="grand"`
	if hasScene {
		start = `scene="` + folder + SceneFile + `"`
	}
	return `<script type="module" src="` + folder + Script + `"></script>` + "\n" +
		`<accrete-game skin="` + folder + SkinFile + `" ` + start + ` style="display: block; height: 40rem"></accrete-game>`
}

//go:embed page/index.html
var pageTemplate string

// A page is what index.html and the manifest say.
type page struct {
	Title, Description, PreviewAlt string
	Light, Dark                    skin.Color // the background in each theme
	DrawnIcon                      string     // an SVG file that serves as the icon, if any
	FirstMode                      string     // what a newcomer plays
	Address, Server                Address
}

var ourPage = page{
	Title:       "Accrete",
	Description: "Drop little worlds, merge two of a kind, and grow a pebble into a sun.",
	PreviewAlt:  "A pile of small smiling planets",
	FirstMode:   game.Grand.Name,
	Light:       0xfffdeedc, Dark: 0xff191233,
}

// Customized returns the game's site with its page, manifest and service worker written afresh.
// The site must have no skin and no scene yet.
func (s Site) Customized(c Custom) (Site, error) {
	site, p := s.With(nil), ourPage
	if c.Skin != nil {
		p = c.Skin.addTo(site)
	}
	if c.Scene != nil {
		site[SceneFile] = c.Scene
	}
	p.Address, p.Server = c.Address, c.Server
	site.replaceHashed("app.webmanifest", p.manifest(site))

	// The worker's bytes must change whenever any file does, so it holds a hash of a page that does not name it.
	site.remove(Index)
	oldWorker := site.hashedAs("offline.js")
	_, code, _ := bytes.Cut(site[oldWorker], []byte("\n"))
	site.remove(oldWorker)
	draft, err := p.html(site)
	if err != nil {
		return nil, err
	}
	site.AddHashed("offline.js", slices.Concat(releaseLine(site.Plain(), draft), code))
	site[Index], err = p.html(site)
	return site, err
}

func (s Site) replaceHashed(name string, data []byte) {
	s.remove(s.hashedAs(name))
	s.AddHashed(name, data)
}

// html fills in the template, in which {{file `page.css`}} is that file's name in the site, or nothing.
func (p page) html(site Site) ([]byte, error) {
	file := func(name string) string {
		if site[name] != nil {
			return name
		}
		return site.hashedAs(name)
	}
	parsed, err := template.New(Index).Funcs(template.FuncMap{"file": file}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = parsed.Execute(&out, p)
	return out.Bytes(), err
}

func (p page) manifest(site Site) []byte {
	type object = map[string]any
	icons := []object{
		{"src": site.hashedAs("icon-192.png"), "sizes": "192x192", "type": "image/png"},
		{"src": site.hashedAs("icon-512.png"), "sizes": "512x512", "type": "image/png", "purpose": "any maskable"},
	}
	if p.DrawnIcon != "" {
		icons = append(icons, object{"src": p.DrawnIcon, "sizes": "any", "type": "image/svg+xml"})
	}
	text, _ := json.MarshalIndent(object{ // cannot fail on strings
		"name": p.Title, "short_name": p.Title, "description": p.Description, "categories": []string{"games"},
		"start_url": "./", "scope": "./", "display": "standalone",
		"background_color": p.Dark.String(), "theme_color": p.Dark.String(), "icons": icons,
	}, "", "\t")
	return append(text, '\n')
}

// releaseLine is the service worker's first line, which tells it what to keep.
func releaseLine(site Site, page []byte) []byte {
	// These are read by link previews, installers and people, and not by a game that is offline.
	online := []string{site.hashedAs("preview.jpg"), site.hashedAs("icon-512.png"), site.hashedAs("licenses.txt")}
	hashed, fixed, content := []string{}, []string{Index}, page
	for _, name := range site.Names() {
		if !isHashed(name) {
			fixed, content = append(fixed, name), slices.Concat(content, site[name])
		} else if !slices.Contains(online, name) {
			hashed = append(hashed, name)
		}
	}
	facts, _ := json.Marshal(map[string]any{"name": Site{}.AddHashed("release", content), "hashed": hashed, "fixed": fixed}) // cannot fail on strings
	return fmt.Appendf(nil, "const RELEASE=%s;\n", facts)
}
