// Package web holds the game as a static site, and the ways to deliver it: served over HTTP, or
// exported to a folder or a zip. Package build makes the site from the sources in this folder.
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

// The two files whose names never change.
const (
	Index  = "index.html"
	Script = "accrete.js"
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

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
