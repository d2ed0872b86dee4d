package message

// SkinInfo is what the page needs of a skin file.
type SkinInfo struct {
	Title string
	// Of the first few tiers. Any may be "".
	Names []string
	// It has a name or pieces of its own, so nothing speaks of ours.
	Branded bool
	Files   []SkinFile
	// The limits of each file.
	MaxFileBytes, MaxPixels int
}

// SkinFile is a picture or a sound that a skin names.
type SkinFile struct {
	// Such as "tiers[2].image".
	Place string
	// Relative to the skin file.
	Href string
	// "sound", "picture", or "disc" for a picture that is cropped to the square in its middle.
	Kind string
	// The longest side at which a picture is kept, in pixels.
	Side int
}

// SkinPicture is a picture that has been decoded.
type SkinPicture struct {
	Place         string
	Width, Height int
}

// HostColors are the host page's custom properties, each as #rrggbb or "".
type HostColors struct {
	Accent, Background, Panel, Text string
}

// Palette is a skin.Palette, with each colour as #rrggbb.
type Palette struct {
	Dark                              bool
	Background, Panel, Key, Well, Lip string
	Text, Soft, Caption, Title        string
	Accent, OnAccent, AccentLip       string
	Frame, Danger, Outline            string
}
