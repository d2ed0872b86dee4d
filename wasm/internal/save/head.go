package save

import (
	"encoding/base64"
	"encoding/binary"
	"strings"

	"github.com/accrete-game/accrete/game"
)

const headVersion = "1"

// head is what a save says of itself, before its journal.
type head struct {
	time   int64 // of the last move, in milliseconds since 1970
	seed   uint32
	origin uint64
}

func (h head) append(dst []byte) []byte {
	for _, n := range [...]uint64{uint64(h.time), uint64(h.seed), h.origin} {
		dst = binary.AppendUvarint(dst, n)
	}
	return dst
}

var errNoHead = &game.Error{Code: game.Altered, Message: "it does not begin as a save does"}

func parseHead(text string) (h head, journal []byte, err error) {
	switch version, rest, ok := strings.Cut(text, " "); {
	case ok && version == headVersion:
		journal, err = base64.StdEncoding.DecodeString(rest)
	case ok && version > headVersion && version[0] <= '9':
		err = &game.Error{Code: game.Newer, Message: "a newer release saved it"}
	}
	var numbers [3]uint64
	for i := 0; i < len(numbers) && err == nil; i++ {
		n, size := binary.Uvarint(journal)
		if size <= 0 {
			return h, nil, errNoHead
		}
		numbers[i], journal = n, journal[size:]
	}
	return head{int64(numbers[0]), uint32(numbers[1]), numbers[2]}, journal, err
}
