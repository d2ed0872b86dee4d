package profile

import (
	"bytes"
	"math"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
)

// The limits of settings, far above what the menus use.
const (
	maxSettings    = 256
	maxSettingText = 1024 // bytes of a key or a value
)

// A setting has no meaning here: its key and value are the menus'.
type setting struct {
	key   string
	value any   // bool, float64 or string
	at    int64 // when it was set, in milliseconds since 1970
}

// Set changes a setting to a bool, a float64 or a string.
func (p *Profile) Set(key string, value any, now game.Instant) error {
	var r jsonlite.Reader
	if checkSetting(key, r.Value("a setting", value)); r.Problem != "" {
		return &game.Error{Code: game.BadSetting, Message: r.Problem}
	}
	at := now.Millis
	// A change made now wins, even over one from a device whose clock is ahead.
	if i, found := p.find(key); found {
		if p.settings[i].value == value {
			return nil
		}
		at = max(at, min(p.settings[i].at+1, maxMillis))
	}
	p.adopt(setting{key, value, at})
	return nil
}

// Settings returns each setting's value.
func (p *Profile) Settings() map[string]any {
	values := map[string]any{}
	for _, s := range p.settings {
		values[s.key] = s.value
	}
	return values
}

func checkSetting(key string, v jsonlite.Value) {
	if len(key) > maxSettingText {
		v.Fail("its key is too long")
	}
	switch value := v.Any().(type) {
	case bool:
	case float64:
		v.Number(-math.MaxFloat64, math.MaxFloat64)
	case string:
		if len(value) > maxSettingText {
			v.Fail("is too long")
		}
	default:
		v.Refuse("true, false, a number or a string")
	}
}

// find looks a key up in the settings, which are sorted by it.
func (p *Profile) find(key string) (at int, found bool) {
	for at < len(p.settings) && p.settings[at].key < key {
		at++
	}
	return at, at < len(p.settings) && p.settings[at].key == key
}

// adopt takes s unless the profile has a later value.
func (p *Profile) adopt(s setting) {
	switch i, found := p.find(s.key); {
	case found && s.supersedes(p.settings[i]):
		p.settings[i] = s
	case !found && len(p.settings) < maxSettings:
		p.settings = append(p.settings, s)
		copy(p.settings[i+1:], p.settings[i:])
		p.settings[i] = s
	}
}

// supersedes breaks a tie by value, so that the order of merges never matters.
func (s setting) supersedes(old setting) bool {
	if s.at != old.at {
		return s.at > old.at
	}
	var mine, theirs jsonlite.Writer
	mine.Any(s.value)
	theirs.Any(old.value)
	return bytes.Compare(mine.Text, theirs.Text) > 0
}
