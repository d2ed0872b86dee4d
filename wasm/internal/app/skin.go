package app

import (
	"cmp"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/skin"
	"github.com/accrete-game/accrete/wasm/internal/message"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
)

// skins reads skin files for the page, which fetches what they name, and hands
// the result to the display.
type skins struct{ display *display }

func (s skins) read(text string) (skin.Skin, error) {
	parsed, err := game.ParseJSON(text, s.display.host.ParseJSON)
	var file skin.Skin
	if err == nil {
		file, err = skin.Read(parsed)
	}
	if err != nil {
		return file, message.Refuse(message.CodeBadSkin, err.Error())
	}
	return file, nil
}

func (s skins) ReadSkin(text string) (message.SkinInfo, error) {
	file, err := s.read(text)
	info := message.SkinInfo{Title: file.Title, MaxFileBytes: skin.MaxFileBytes, MaxPixels: skin.MaxPixels}
	for _, tier := range file.Tiers {
		info.Names = append(info.Names, tier.Name)
	}
	info.Branded = file.Branded()
	file.Icon = "" // which only an exported page uses
	for _, f := range file.Files() {
		info.Files = append(info.Files, message.SkinFile{Place: f.Place, Href: skin.Href(*f.Path), Kind: string(f.Kind), Side: f.Side})
	}
	return info, err
}

func (skins) WhyUnreadable(head string) string { return skin.Unreadable([]byte(head)) }

func (s skins) SetSkin(text string, pictures []message.SkinPicture, host message.HostColors) ([]message.Palette, error) {
	file, err := s.read(text)
	if err != nil {
		return nil, err
	}
	loaded := map[string]art.Picture{}
	for _, p := range pictures {
		loaded[p.Place] = art.Picture{Place: p.Place, Aspect: float32(max(p.Width, 1)) / float32(max(p.Height, 1))}
	}
	palettes := palettesOf(file.Colors, host)
	s.display.skin = art.NewSkin(&file, loaded, palettes)
	s.display.table.stale = true

	var shown []message.Palette
	for _, p := range palettes {
		p = p.Over(cmp.Or(colorOf(host.Background), file.Colors.Background, p.Background))
		shown = append(shown, message.Palette{
			Dark: p.Dark, Background: p.Background.String(), Panel: p.Panel.String(), Key: p.Key.String(),
			Well: p.Well.String(), Lip: p.Lip.String(), Text: p.Text.String(), Soft: p.Soft.String(),
			Accent: p.Accent.String(), OnAccent: p.OnAccent.String(), AccentLip: p.AccentLip.String(),
			Frame: p.Frame.String(), Danger: p.Danger.String(), Caption: p.Caption.String(), Title: p.Title.String(), Outline: p.Outline.String(),
		})
	}
	return shown, nil
}

// palettesOf returns a light and a dark palette, or none if nobody has chosen a
// colour. The host page's colours come before the skin's.
func palettesOf(colors skin.Colors, host message.HostColors) []skin.Palette {
	colors.Accent = cmp.Or(colorOf(host.Accent), colors.Accent)
	// Most text lies on a panel, so that is what it must suit.
	colors.Background = cmp.Or(colorOf(host.Panel), colorOf(host.Background), colors.Background)
	switch text := colorOf(host.Text); {
	case colors == skin.Colors{}:
		return nil
	case text != 0:
		both := colors.Palette(!text.Dark())
		return []skin.Palette{both, both}
	default:
		return []skin.Palette{colors.Palette(false), colors.Palette(true)}
	}
}

// colorOf gives none for "".
func colorOf(text string) skin.Color {
	c, _ := skin.ParseColor(text)
	return c
}
