package save

import (
	"encoding/base64"
	"strconv"
	"strings"

	"github.com/accrete-game/accrete/game"
)

const headVersion = 1

// head is the part of a save that is written at every move.
type head struct {
	time    int64 // of the last move, in milliseconds since 1970
	seed    uint32
	origin  uint64
	journal []byte
}

func (h head) appendText(dst []byte) []byte {
	for _, n := range [...]uint64{headVersion, uint64(h.time), uint64(h.seed), h.origin} {
		dst = append(strconv.AppendUint(dst, n, 10), ' ')
	}
	return base64.StdEncoding.AppendEncode(dst, h.journal)
}

func parseHead(text string) (head, error) {
	var numbers [4]uint64
	for i := range numbers {
		field, rest, _ := strings.Cut(text, " ")
		n, err := strconv.ParseUint(field, 10, 64)
		if err != nil {
			return head{}, &game.Error{Code: "altered", Message: "it does not begin as a save does"}
		}
		if i == 0 && n > headVersion {
			return head{}, &game.Error{Code: "newer", Message: "a newer release saved it"}
		}
		numbers[i], text = n, rest
	}
	journal, err := base64.StdEncoding.DecodeString(text)
	return head{int64(numbers[1]), uint32(numbers[2]), numbers[3], journal}, err
}
