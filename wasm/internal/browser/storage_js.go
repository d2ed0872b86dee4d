package browser

import (
	"syscall/js"

	"github.com/accrete-game/accrete/wasm/internal/shelf"
)

// The other side of this file is web/src/engine/database.ts and store.ts.

// decide takes the keys and values of the rows, or null for the keys if none has
// changed, and a checkpoint or null. It returns the writes.
func decide(args []js.Value) any {
	var rows shelf.Rows
	if !args[0].IsNull() {
		rows = shelf.Rows{}
		for i, key := range stringsOf(args[0]) {
			rows[key] = bytesFrom(args[1].Index(i))
		}
	}
	writes := current.Decide(rows, bytesFrom(args[2]))
	return []any{entriesOf(writes.Rows), entriesOf(writes.Checkpoints)}
}

// end takes null, or whether the browser is out of room and the cause.
func end(args []js.Value) any {
	if refusal := args[0]; refusal.IsNull() {
		current.End(nil)
	} else {
		current.End(&shelf.Refusal{Full: refusal.Get("full").Bool(), Cause: refusal.Get("cause").String()})
	}
	return settle()
}

// bytesFrom returns nil for anything but a Uint8Array.
func bytesFrom(array js.Value) []byte {
	if !array.InstanceOf(js.Global().Get("Uint8Array")) {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// entriesOf lists each key with its bytes, or with null to delete it.
func entriesOf(rows shelf.Rows) (entries []any) {
	for key, data := range rows {
		value := js.Null()
		if data != nil {
			value = js.Global().Get("Uint8Array").New(len(data))
			js.CopyBytesToJS(value, data)
		}
		entries = append(entries, []any{key, value})
	}
	return entries
}

// store is Web Storage, behind methods that never throw.
type store struct{ value js.Value }

func (s store) Keys() []string             { return stringsOf(s.value.Call("keys")) }
func (s store) Set(key, value string) bool { return s.value.Call("set", key, value).Bool() }
func (s store) Remove(key string)          { s.value.Call("remove", key) }

func (s store) Get(key string) (string, bool) {
	value := s.value.Call("get", key)
	if value.IsNull() {
		return "", false
	}
	return value.String(), true
}
