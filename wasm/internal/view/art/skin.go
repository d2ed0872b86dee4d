package art

import (
	"strconv"

	"github.com/accrete-game/accrete/game/skin"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// Skin is all the art that a board is drawn with.
type Skin struct {
	Sprites           [len(Sprites)]Sprite
	Light, Dark       Theme
	Rock              Rock
	Backdrop, Dropper Picture
}

// Picture is one of a skin's pictures, which the browser has decoded and holds
// under its place in the skin file. The zero Picture is none.
type Picture struct {
	Place  string
	Aspect float32 // its width over its height
}

// Stamp is a picture laid on a rectangle, whose half sides are W and H.
type Stamp struct {
	Place      string
	X, Y, W, H float32
	Opacity    float32
}

// Default is the skin that says nothing: our own worlds under our own sky.
var Default = NewSkin(&skin.Skin{}, nil, nil)

// NewSkin makes the art for a skin file. Pictures holds those that have loaded,
// by their place, and palettes is empty or the light and the dark one.
func NewSkin(file *skin.Skin, pictures map[string]Picture, palettes []skin.Palette) *Skin {
	s := &Skin{Light: dawn, Dark: night, Rock: slate, Backdrop: pictures["backdrop"], Dropper: pictures["dropper"]}
	if len(palettes) > 0 {
		s.Light, s.Dark = themeOf(&palettes[0]), themeOf(&palettes[1])
		s.Rock = rockOf(&palettes[0])
	}
	s.Light.covered, s.Dark.covered = s.Backdrop.Place != "", s.Backdrop.Place != ""
	for tier := range s.Sprites {
		s.Sprites[tier] = *Sprites[tier]
		if picture, ok := pictures["tiers["+strconv.Itoa(tier)+"].image"]; ok {
			s.Sprites[tier] = portrait(picture, file.RimOf(tier), tier)
			s.Light.plain, s.Dark.plain = true, true
		}
	}
	return s
}

// Theme returns the light or the dark theme.
func (s *Skin) Theme(dark bool) *Theme {
	if dark {
		return &s.Dark
	}
	return &s.Light
}

// ForIcons returns the skin with every rim wide enough to show in a small icon.
func (s *Skin) ForIcons() *Skin {
	icons := *s
	for i := range icons.Sprites {
		if sprite := &icons.Sprites[i]; sprite.rimShare > 0 {
			sprite.rimShare = iconRim
		}
	}
	return &icons
}

// BackdropStamps lays the backdrop, if there is one, over a whole sky. Some of
// the sky shows through, so that pieces and marks stand out from any picture.
func (s *Skin) BackdropStamps(width, height float32) []Stamp {
	if s.Backdrop.Place == "" {
		return nil
	}
	h := max(height, width/s.Backdrop.Aspect) / 2
	return []Stamp{{s.Backdrop.Place, width / 2, height / 2, h * s.Backdrop.Aspect, h, .75}}
}

// Fit returns the half sides of the picture at its largest within these.
func (p Picture) Fit(w, h float32) (fitW, fitH float32) {
	fitH = min(h, w/p.Aspect)
	return fitH * p.Aspect, fitH
}

func colorOf(c skin.Color) paint.Color { return paint.Color(c) & white }

const black, pale skin.Color = 0xff000000, 0xffffffff

// rockOf is slate with a tinge of the accent: too little for it to pass for a pebble.
func rockOf(p *skin.Palette) Rock {
	body := p.Accent.Mix(black|skin.Color(slate.Body), .88)
	return Rock{colorOf(body.Mix(black, .72)), colorOf(body.Mix(black, .35)), colorOf(body), colorOf(body.Mix(pale, .42))}
}

// themeOf paints the sky and the marks in shades of a palette.
func themeOf(p *skin.Palette) Theme {
	const visible = 3 // contrast
	high, middle := p.Panel.Mix(pale, .5), p.Panel
	if p.Dark {
		high, middle = p.Background.Mix(black, .5), p.Background.Mix(black, .25)
	}
	low, stone := middle.Mix(p.Accent, .2), p.Accent.Mix(0xff909090, .7)
	t := Theme{
		Mark: colorOf(p.Soft), Gold: colorOf(p.Accent.On(middle, visible)), Danger: colorOf(p.Danger),
		dark: p.Dark, high: colorOf(high), middle: colorOf(middle), low: colorOf(low),
		haze: [2]paint.Color{colorOf(p.Background), colorOf(low)},
		star: colorOf(p.Soft), stars: dawn.stars,
		Stone: [3]paint.Color{colorOf(stone.Mix(black, .6)), colorOf(stone.Mix(pale, .65)), colorOf(stone)},
		Tray:  [2]paint.Color{colorOf(p.Well), colorOf(p.Panel)},
	}
	for seat, c := range [...]skin.Color{p.Accent, p.Soft} {
		t.Hulls[seat] = Hull{colorOf(p.Frame.Mix(black, .35)), colorOf(c.Mix(pale, .4)), colorOf(c)}
	}
	for i := range t.clouds {
		t.clouds[i] = colorOf(low.Mix(p.Accent, .12).Mix(high, .3*float64(i)))
	}
	return t
}
