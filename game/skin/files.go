package skin

import (
	"strconv"
	"strings"

	"github.com/accrete-game/accrete/game/jsonlite"
)

// A Kind says how a file is used.
type Kind string

// The kinds of file.
const (
	Disc    Kind = "disc"    // a picture of which only the square in the middle is shown
	Picture Kind = "picture" // a picture that keeps its shape
	Sound   Kind = "sound"
)

// A File is a picture or a sound that a skin names.
type File struct {
	Place string  // such as "tiers[2].image"
	Path  *string // points into the skin, so that an export can rename the file
	Kind  Kind
	Side  int // the longest side at which a picture is kept, in pixels
}

// Files lists every file that the skin names.
func (s *Skin) Files() []File {
	var files []File
	add := func(parent string, fields []field) {
		for _, f := range fields {
			if f.kind != "" && *f.text != "" {
				files = append(files, File{Place: parent + f.key, Path: f.text, Kind: f.kind, Side: f.side})
			}
		}
	}
	add("", s.fields())
	add("sounds.", s.Sounds.fields())
	for i := range s.Tiers {
		add("tiers["+strconv.Itoa(i)+"].", s.Tiers[i].fields())
	}
	return files
}

// IsURL reports whether a path begins with a scheme or a host. A drive, as in
// C:\cats, counts as a scheme.
func IsURL(path string) bool {
	scheme, rest, found := strings.Cut(path, ":")
	return strings.HasPrefix(path, "//") ||
		found && !strings.Contains(scheme, "/") && !strings.Contains(scheme, `\`) &&
			(strings.HasPrefix(rest, "/") || strings.HasPrefix(rest, `\`) || isFetchable(path))
}

func isFetchable(url string) bool {
	for _, start := range [...]string{"https://", "http://", "//", "blob:", "data:"} {
		if strings.HasPrefix(url, start) {
			return true
		}
	}
	return false
}

// Href turns a path into a URL reference, so that a file called "cat #1.jpg"
// or "100%.png" is found. An escape such as %20 stays one, and so does a URL.
// Unescaping the result gives the file's name on a disk.
func Href(path string) string {
	if IsURL(path) {
		return path
	}
	const digits = "0123456789ABCDEF"
	var href []byte
	for i, c := range []byte(path) {
		switch {
		case c == '\\':
			href = append(href, '/')
		case c == '%' && !startsWithHexByte(path[i+1:]), c <= ' ', c == '#', c == '?', c == ':':
			href = append(href, '%', digits[c>>4], digits[c&15])
		default:
			href = append(href, c)
		}
	}
	return string(href)
}

func startsWithHexByte(s string) bool {
	_, isHex := jsonlite.Digits(s[:min(2, len(s))], 16)
	return len(s) >= 2 && isHex
}

// Unreadable says what to do about a picture in a format that not every
// browser shows, given its first 16 bytes. For any other it returns "".
func Unreadable(head []byte) string {
	has := func(at int, marks ...string) bool {
		for _, mark := range marks {
			if len(head) >= at && strings.HasPrefix(string(head[at:]), mark) {
				return true
			}
		}
		return false
	}
	const remedy = "; save it as JPEG or PNG"
	switch {
	case has(4, "ftyphei", "ftyphev", "ftypmif1", "ftypmsf1"):
		return "it is a HEIC picture, which most browsers cannot show" + remedy +
			" (on an iPhone, choose Settings > Camera > Formats > Most Compatible)"
	case has(0, "II*\x00", "MM\x00*"):
		return "it is a TIFF picture or a camera's raw file, which most browsers cannot show" + remedy
	case has(0, "8BPS"):
		return "it is a Photoshop file, which browsers cannot show" + remedy
	case has(0, "%PDF"):
		return "it is a PDF file, which is not a picture" + remedy
	}
	return ""
}
