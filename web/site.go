// Package web holds the game as a static site, and the ways to deliver it: served over HTTP, or
// exported to a folder or a zip. Package build makes the site from the sources in this folder.
//
// The maker runs this package in a browser, where serving and compressing are left out.
package web

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Version is the release that this source belongs to.
const Version = "0.1.0"

// The files whose names never change. Every site has the first two.
const (
	Index     = "index.html"
	Script    = "accrete.js"
	SkinFile  = "skin.json"
	SceneFile = "scene.json"
	MakerPage = "maker.html"
)

// Site is the game's files by name. It is flat: no name has a folder.
type Site map[string][]byte

// Names lists the files in order.
func (s Site) Names() []string {
	return slices.Sorted(maps.Keys(s))
}

// AddHashed stores data under name with a hash of the data before the extension, and returns that
// name. Such a file never changes, so it can be cached for ever and never meets a script of
// another release.
func (s Site) AddHashed(name string, data []byte) string {
	ext := path.Ext(name)
	name = strings.TrimSuffix(name, ext) + "-" + digest(data)[:10] + ext
	s[name] = data
	return name
}

var hashedName = regexp.MustCompile(`-[0-9a-f]{10}\.`)

func isHashed(name string) bool {
	return hashedName.MatchString(name)
}

// hashedAs returns the name that AddHashed gave to a file, or "".
func (s Site) hashedAs(name string) string {
	for hashed := range s {
		if isHashed(hashed) && hashedName.ReplaceAllString(hashed, ".") == name {
			return hashed
		}
	}
	return ""
}

// remove deletes a file and its compressed copies.
func (s Site) remove(name string) {
	delete(s, name)
	for _, e := range encodings {
		delete(s, name+e.suffix)
	}
}

// With returns the files of both sites.
func (s Site) With(other Site) Site {
	both := maps.Clone(s)
	maps.Copy(both, other)
	return both
}

// MakerPrefix begins the name of each of the maker's files, and of no other.
const MakerPrefix = "maker"

// Split parts the game's files from the maker's.
func (s Site) Split() (game, maker Site) {
	game, maker = Site{}, Site{}
	for name, data := range s {
		if strings.HasPrefix(name, MakerPrefix) {
			maker[name] = data
		} else {
			game[name] = data
		}
	}
	return game, maker
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
