// Package save keeps games and the profile in a key-value store that other
// tabs use at the same time, that may refuse any write, and whose contents
// may be damaged.
//
// A game lives in a [Slot] of two keys: a checkpoint, written now and then,
// and a short head with the moves since, written at every move. A slot has
// one writer for life. Whoever resumes a game moves it to a slot of their own
// at the first write, so two tabs never write one key. The profile is the one
// shared key, and is only ever merged into.
//
//	game:MODE:NAME   "1 ", then TIME, SEED and ORIGIN as varints, and the JOURNAL
//	board:MODE:NAME  CHECKPOINT
//	profile          the profile's JSON
//	mode             the mode played last
//	aside:TIME:KEY   what stood under KEY and could not be read
//
// Journals and checkpoints are those of package record. All bytes are in base64.
package save

import (
	"strconv"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
)

// Store is a key-value store of text.
type Store interface {
	Keys() []string
	Has(key string) bool
	Get(key string) (value string, ok bool)
	// Set reports whether the value was stored. It does not keep the slice.
	Set(key string, value []byte) bool
	Remove(key string)
}

// Host is what a [Keeper] needs of the browser.
type Host interface {
	// Stores returns the store that all tabs share, and the one that belongs
	// to this game in this tab.
	Stores() (shared, tab Store)
	// Date is the time in milliseconds since 1970.
	Date() int64
	Random() uint32
	ParseJSON(text string) (any, error)
}

// The codes of a [Keeper]'s notices.
const (
	CannotSave = "cannot-save"
	Damaged    = "stored-damaged"
	Newer      = "stored-newer"
)

const modeKey = "mode"

// Keeper is one game element's view of the store.
type Keeper struct {
	host        Host
	shared, tab Store
	notify      func(code, message string)
	warned      bool
	profile     *profile.Profile
	raw, text   []byte // scratch
}

// New reads the profile. Whatever the player should know goes to notify.
func New(host Host, notify func(code, message string)) *Keeper {
	k := &Keeper{host: host, notify: notify, profile: new(profile.Profile)}
	k.shared, k.tab = host.Stores()
	k.readProfile()
	return k
}

// LastMode returns the mode to start in.
func (k *Keeper) LastMode() *game.Mode {
	for _, store := range []Store{k.tab, k.shared} {
		name, _ := store.Get(modeKey)
		if mode, err := game.ModeNamed(name); err == nil {
			return mode
		}
	}
	return game.Classic
}

// SetLastMode remembers the mode for the next visit.
func (k *Keeper) SetLastMode(mode *game.Mode) {
	k.tab.Set(modeKey, []byte(mode.Name))
	k.set(modeKey, []byte(mode.Name))
}

// Refused tells the player, once, that nothing can be saved.
func (k *Keeper) Refused() {
	if !k.warned {
		k.warned = true
		k.notify(CannotSave, "the browser's storage is blocked or full, so this game cannot be saved")
	}
}

func (k *Keeper) set(key string, value []byte) bool {
	ok := k.shared.Set(key, value)
	if !ok {
		k.Refused()
	}
	return ok
}

// setAside moves unreadable values out of the way, unchanged. It reports
// whether all of them are safe.
func (k *Keeper) setAside(cause error, what string, keys ...string) bool {
	code := Damaged
	if game.Code(cause) == game.Newer {
		code = Newer
	}
	k.notify(code, what+" could not be read, and was set aside: "+cause.Error())
	prefix := "aside:" + strconv.FormatInt(k.host.Date(), 10) + ":"
	for _, key := range keys {
		if value, ok := k.shared.Get(key); ok && !k.set(prefix+key, []byte(value)) {
			return false
		}
	}
	for _, key := range keys {
		k.shared.Remove(key)
	}
	return true
}
