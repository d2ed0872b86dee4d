package jsonlite

import "strconv"

// Digits reads a whole number of up to 32 bits that is nothing but digits of a base.
func Digits(text string, base int) (n uint32, ok bool) {
	wide, err := strconv.ParseUint(text, base, 32)
	if err != nil {
		return 0, false
	}
	return uint32(wide), true
}
