package skin

// Colors are the two colours that an owner picks. Either may be none.
type Colors struct{ Accent, Background Color }

// A Palette colours every surface. Text and Soft have a contrast of at least
// 4.5 with Background, Panel, Key and Well, and so has OnAccent with Accent.
type Palette struct {
	Dark bool // whether the text is light

	Background Color
	Panel      Color // cards
	Key        Color // buttons
	Well       Color // what is sunk into a card or the background
	Lip        Color // under a button
	Text, Soft Color // text, and captions
	Caption    Color // what is written straight on the background
	Title      Color // the accent, made legible on the background

	Accent, OnAccent Color
	AccentLip        Color
	Outline          Color // around digits in the accent
	Frame            Color // around the board and cards
	Danger           Color
}

const (
	gold Color = 0xffffc53d // the accent, if only a background is given
	red  Color = 0xfff0304f

	// WCAG's levels of contrast: for shapes, for text, and for text that is easy to read.
	visible, legible, easy = 3, 4.5, 7
)

// Palette derives every other colour. A missing background is a shade of the
// accent, and only then does it matter whether the player prefers the dark.
func (c Colors) Palette(preferDark bool) Palette {
	p := Palette{Accent: c.Accent, Background: c.Background}
	if p.Accent == 0 {
		p.Accent = gold
	}
	switch {
	case p.Background != 0:
	case preferDark:
		p.Background = p.Accent.Mix(0xff0c0c10, .88)
	default:
		p.Background = p.Accent.Mix(white, .86)
	}

	back := p.Background
	ink, paper := back.poles()
	surface := func(c Color) Color { return c.toward(paper, easy, ink) }
	if p.Dark = back.Dark(); p.Dark {
		p.Panel = surface(back.Mix(white, .07))
		p.Key = surface(p.Panel.Mix(white, .12))
		p.Well = p.Panel.Mix(black, .38)
		p.Lip = p.Panel.Mix(black, .6)
		if Contrast(p.Well, back) < 1.1 { // nothing is darker than black
			p.Well = surface(back.Mix(white, .13))
		}
	} else {
		tint := p.Accent.On(back, visible)
		p.Panel = back.Mix(white, .78)
		p.Key = back.Mix(white, .93)
		p.Well = surface(back.Mix(white, .45))
		if Contrast(p.Well, back) < 1.1 { // nor paler than white
			p.Well = surface(back.Mix(tint, .14))
		}
		if Contrast(p.Panel, back) < 1.04 {
			p.Panel = back.Mix(tint, .05)
		}
		p.Lip = back.Mix(p.Accent, .25).Mix(black, .25)
	}
	surfaces := []Color{back, p.Panel, p.Key, p.Well}
	p.Text = back.Mix(ink, .8).toward(ink, easy, surfaces...)
	p.Soft = back.Mix(ink, .62).toward(ink, legible, surfaces...)

	p.OnAccent = white
	if !p.Accent.Dark() {
		p.OnAccent = p.Accent.Mix(black, .8).toward(black, easy, p.Accent)
	}
	p.AccentLip = p.Accent.Mix(black, .35)
	p.Outline = p.Accent.Mix(black, .8)
	if p.Accent.Dark() {
		p.Outline = white
	}
	p.Frame = p.Accent.On(back, visible)
	p.Danger = red.On(back, visible)
	return p.Over(back)
}

// Over returns the palette with its cards and buttons as they are, on another background.
func (p Palette) Over(background Color) Palette {
	p.Background, p.Caption, p.Title = background, p.Soft.On(background, legible), p.Accent.On(background, legible)
	return p
}

// rims differ most between neighbouring tiers, in lightness as well as in hue.
var rims = [MaxTiers]Color{
	0xffe8384f, 0xff35c9f5, 0xffff9a1f, 0xff8a4df0, 0xff35c24f, 0xffff8fd4,
	0xff2450dd, 0xffb5e632, 0xff96592b, 0xff0b8f8a, 0xffffd91f,
}

// RimOf returns the colour of the rim around a tier's picture.
func (s *Skin) RimOf(tier int) Color {
	if tier < len(s.Tiers) && s.Tiers[tier].Color != 0 {
		return s.Tiers[tier].Color
	}
	return rims[tier]
}
