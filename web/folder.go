package web

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/accrete-game/accrete/game/skin"
	"github.com/accrete-game/accrete/web/picture"
)

// SkinOfFolder makes a skin of the pictures among a folder's files, titled after the folder.
func SkinOfFolder(folder string, files []string) (skin.Skin, error) {
	pictures := PicturesAmong(files)
	if len(pictures) == 0 {
		return skin.Skin{}, errors.New("it holds no " + SkinFile + " and no JPEG, PNG, WebP, GIF or SVG pictures")
	}
	if len(pictures) > skin.MaxTiers {
		return skin.Skin{}, fmt.Errorf("it holds %d pictures, and the limit is %d, one for each size of piece; take some out",
			len(pictures), skin.MaxTiers)
	}
	s := skin.Skin{Title: words(folder)}
	for _, file := range pictures {
		s.Tiers = append(s.Tiers, skin.Tier{Name: NameOfPicture(file), Image: url.PathEscape(file)})
	}
	return s, nil
}

// PicturesAmong picks the pictures from the names of files, in natural order: 2 comes before 10, and
// case and accents do not count. Hidden files are left out.
func PicturesAmong(files []string) []string {
	pictures := slices.DeleteFunc(slices.Clone(files), func(name string) bool {
		return strings.HasPrefix(name, ".") || !picture.HasPictureName(name)
	})
	natural := collate.New(language.Und, collate.Numeric, collate.Loose)
	slices.SortStableFunc(pictures, func(a, b string) int { return natural.CompareString(stem(a), stem(b)) })
	return pictures
}

func stem(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

var (
	// place is the number that puts a file in order, as in "03 Tom".
	place = regexp.MustCompile(`^\d+([ ._)-]+|$)`)
	// byDevice matches the names that cameras and apps give, which may hold a date.
	byDevice = regexp.MustCompile(`(?i)^(img|dsc[nf]?|pxl|mvimg|p|image|photo|screen ?shot|whatsapp image|signal)?[ _-]*\d{4}|^[0-9a-f-]{32,}`)
)

// NameOfPicture turns "03 señor_tom.JPG" into "Señor tom". A name that a camera gave is no name.
func NameOfPicture(file string) string {
	name := place.ReplaceAllString(stem(file), "")
	if byDevice.MatchString(name) || !strings.ContainsFunc(name, unicode.IsLetter) {
		return ""
	}
	return words(name)
}

// words makes the name of a file fit to show.
func words(name string) string {
	parts := strings.FieldsFunc(norm.NFC.String(strings.ToValidUTF8(name, " ")), func(r rune) bool {
		return r == '_' || r == '-' || unicode.IsSpace(r) || unicode.IsControl(r)
	})
	letters := []rune(strings.Join(parts, " "))
	if len(letters) > 0 {
		letters[0] = unicode.ToTitle(letters[0])
	}
	return strings.TrimSpace(string(letters[:min(len(letters), skin.MaxName)]))
}
