// Package campaign holds the levels of the Puzzles mode, a file each in levels.
//
// A file is named CHAPTER-PLACE-name.json, such as 1-02-the-ramp.json, and the
// levels are played in the order of their names. chapters.json names the
// chapters. The browser's module does not link this package: the page fetches
// the same files when the mode is first opened.
package campaign

import (
	"embed"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/accrete-game/accrete/game"
)

//go:embed levels/*.json
var files embed.FS

// A Level is one file of the campaign.
type Level struct {
	Name    string // of the file, without .json
	Chapter int    // from 1
	Scene   *game.Scene
}

// Levels reads the campaign, in order.
func Levels() (levels []Level, err error) {
	entries, err := files.ReadDir("levels")
	if err != nil {
		return nil, err
	}
	for i, entry := range entries {
		level, err := read(entry.Name(), i+1)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
		levels = append(levels, level)
	}
	return levels, nil
}

func read(file string, number int) (Level, error) {
	chapter, _, _ := strings.Cut(file, "-")
	level := Level{Name: strings.TrimSuffix(file, ".json")}
	text, err := files.ReadFile("levels/" + file)
	if err != nil {
		return level, err
	}
	if level.Chapter, err = strconv.Atoi(chapter); err != nil {
		return level, fmt.Errorf("the name must begin with its chapter's number: %w", err)
	}
	var value any
	if err = json.Unmarshal(text, &value); err != nil {
		return level, err
	}
	level.Scene, err = game.ReadCampaignLevel(value, number)
	return level, err
}
