package save

import (
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
)

const profileKey = "profile"

// Profile returns the scores and settings. Change them through [Keeper.Update].
func (k *Keeper) Profile() *profile.Profile { return k.profile }

// Update takes in what other tabs have stored, applies change and stores the
// result. It reports whether the store now holds the whole profile.
func (k *Keeper) Update(change func(*profile.Profile)) bool {
	stored, writable := k.readProfile()
	change(k.profile)
	k.text = k.profile.AppendJSON(k.text[:0])
	return string(k.text) == stored || writable && k.set(profileKey, k.text)
}

// SyncProfile follows another tab's write. If that write crossed one of ours,
// it stores both.
func (k *Keeper) SyncProfile() {
	if k.shared.Has(profileKey) {
		k.Update(func(*profile.Profile) {})
	}
}

// ParseProfile reads the text of an exported or stored profile.
func (k *Keeper) ParseProfile(text string) (*profile.Profile, error) {
	tree, err := k.host.ParseJSON(text)
	if err != nil {
		return nil, &game.Error{Code: game.NotAProfile, Message: "not an Accrete profile: " + err.Error()}
	}
	return profile.Read(tree)
}

// readProfile merges the stored profile into ours. It returns the stored text,
// and whether writing over it would lose nothing.
func (k *Keeper) readProfile() (text string, writable bool) {
	text, ok := k.shared.Get(profileKey)
	if !ok {
		return "", true
	}
	stored, err := k.ParseProfile(text)
	if err != nil {
		return text, k.setAside(err, "the stored scores and settings", profileKey)
	}
	k.profile.Merge(stored)
	return text, true
}
