// Package skin reads, checks and writes a skin file, which gives the game its
// owner's title, colours, pictures and sounds. It also derives a whole palette
// from the file's two colours.
//
// The game, the export and the maker all read a skin here. A skin changes what
// is seen and heard, and never the simulation or a record.
package skin

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/accrete-game/accrete/game/jsonlite"
)

// The limits of a skin.
const (
	MaxTiers       = 11       // Grand's ladder; other modes use its first few
	MaxName        = 40       // characters of the title, or of a tier's name
	MaxDescription = 200      // characters
	MaxPath        = 2000     // characters
	MaxSkinBytes   = 1 << 20  // of the skin file itself
	MaxFileBytes   = 64 << 20 // of a picture or a sound
	MaxPixels      = 120e6    // of a picture as it is given
)

// The longest side, in pixels, at which each kind of picture is kept.
const (
	TierSide     = 512 // of the square from the picture's middle
	LogoSide     = 768
	DropperSide  = 256
	BackdropSide = 1600
	IconSide     = 512
)

// A Skin is a skin file. The zero Skin is the game as it ships: whatever is
// left empty stays ours. A file is named by a path relative to the skin file,
// or by a URL.
type Skin struct {
	Title       string
	Description string // a sentence for the exported page and its link preview
	Logo        string // shown in place of the title
	Icon        string // what the exported page's icons are made from
	Backdrop    string // fills the board behind the pieces
	Dropper     string // holds the next piece, in place of the saucer
	Music       string
	Colors      Colors
	Sounds      Sounds
	Tiers       []Tier // from the smallest
}

// A Tier is the look and sound of one size of piece.
type Tier struct {
	Name  string
	Image string
	Sound string // heard when a merge makes this tier
	Color Color  // of the rim around its picture
}

// Sounds are what is heard at a drop, at a merge into a tier that has no sound
// of its own, and at the end of a game.
type Sounds struct{ Drop, Merge, Over string }

// Read checks a parsed skin file. Its error names the place and the cause.
func Read(parsed any) (Skin, error) {
	var (
		r jsonlite.Reader
		s Skin
	)
	root := r.Root("skin", parsed)
	readFields(root, s.fields(), "colors", "sounds", "tiers")
	if colors := root.Key("colors"); colors.Present() {
		readFields(colors, s.Colors.fields())
	}
	if sounds := root.Key("sounds"); sounds.Present() {
		readFields(sounds, s.Sounds.fields())
	}
	if tiers := root.Key("tiers"); tiers.Present() {
		for i := range tiers.Len(MaxTiers) {
			var tier Tier
			readFields(tiers.Index(i), tier.fields())
			s.Tiers = append(s.Tiers, tier)
		}
	}
	if r.Problem != "" {
		return Skin{}, errors.New(r.Problem)
	}
	return s, nil
}

// Branded reports whether the skin makes the game its owner's, so that our name is shown nowhere.
func (s *Skin) Branded() bool {
	return s.Title != "" || s.Logo != "" || slices.ContainsFunc(s.Tiers, func(t Tier) bool { return t.Name != "" || t.Image != "" })
}

// JSON writes the skin file on one line, without what is empty.
func (s *Skin) JSON() []byte {
	var w jsonlite.Writer
	w.Open('{')
	writeFields(&w, s.fields())
	if s.Colors != (Colors{}) {
		writeObject(w.Key("colors"), s.Colors.fields())
	}
	if s.Sounds != (Sounds{}) {
		writeObject(w.Key("sounds"), s.Sounds.fields())
	}
	if len(s.Tiers) > 0 {
		w.Key("tiers").Open('[')
		for i := range s.Tiers {
			writeObject(&w, s.Tiers[i].fields())
		}
		w.Close(']')
	}
	w.Close('}')
	return w.Text
}

// A field is a key whose value is a string: a colour, a file, or else words.
type field struct {
	key     string
	text    *string
	longest int // characters
	color   *Color
	kind    Kind
	side    int
}

func words(key string, text *string, longest int) field {
	return field{key: key, text: text, longest: longest}
}

func file(key string, path *string, kind Kind, side int) field {
	return field{key: key, text: path, longest: MaxPath, kind: kind, side: side}
}

func (s *Skin) fields() []field {
	return []field{
		words("title", &s.Title, MaxName),
		words("description", &s.Description, MaxDescription),
		file("logo", &s.Logo, Picture, LogoSide),
		file("icon", &s.Icon, Disc, IconSide),
		file("backdrop", &s.Backdrop, Picture, BackdropSide),
		file("dropper", &s.Dropper, Picture, DropperSide),
		file("music", &s.Music, Sound, 0),
	}
}

func (c *Colors) fields() []field {
	return []field{{key: "accent", color: &c.Accent}, {key: "background", color: &c.Background}}
}

func (s *Sounds) fields() []field {
	return []field{file("drop", &s.Drop, Sound, 0), file("merge", &s.Merge, Sound, 0), file("over", &s.Over, Sound, 0)}
}

func (t *Tier) fields() []field {
	return []field{
		words("name", &t.Name, MaxName),
		file("image", &t.Image, Disc, TierSide),
		file("sound", &t.Sound, Sound, 0),
		{key: "color", color: &t.Color},
	}
}

// readFields reads an object that has these fields, and may have some other keys.
func readFields(object jsonlite.Value, fields []field, others ...string) {
	var keys []string
	for _, f := range fields {
		keys = append(keys, f.key)
	}
	object.Object(append(keys, others...)...)
	for _, f := range fields {
		if v := object.Key(f.key); v.Present() {
			f.read(v)
		}
	}
}

func (f field) read(v jsonlite.Value) {
	text := strings.TrimSpace(v.Text())
	switch length := utf8.RuneCountInString(text); {
	case text == "":
	case f.color != nil:
		var ok bool
		if *f.color, ok = ParseColor(text); !ok {
			v.Refuse(`a colour such as "#d4a017"`)
		}
	case length > f.longest:
		v.Fail("must have at most " + strconv.Itoa(f.longest) + " characters, got " + strconv.Itoa(length))
	case !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' }):
		v.Refuse("one line of text")
	case f.kind != "" && IsURL(text) && !isFetchable(text):
		v.Refuse("a path relative to the skin file, or an http or https URL")
	default:
		*f.text = text
	}
}

func writeObject(w *jsonlite.Writer, fields []field) {
	w.Open('{')
	writeFields(w, fields)
	w.Close('}')
}

func writeFields(w *jsonlite.Writer, fields []field) {
	for _, f := range fields {
		switch {
		case f.color != nil && *f.color != 0:
			w.Key(f.key).String(f.color.String())
		case f.text != nil && *f.text != "":
			w.Key(f.key).String(*f.text)
		}
	}
}
