package jsonlite

// Digits reads a whole number of up to 32 bits that is nothing but digits of a base.
// The errors of package strconv's parsers would link its tables of Unicode.
func Digits(text string, base uint64) (n uint32, ok bool) {
	for _, c := range []byte(text) {
		digit := base
		switch letter := c | 0x20; {
		case '0' <= c && c <= '9':
			digit = uint64(c - '0')
		case 'a' <= letter && letter <= 'z':
			digit = uint64(letter-'a') + 10
		}
		next := uint64(n)*base + digit
		if digit >= base || next >= 1<<32 {
			return 0, false
		}
		n = uint32(next)
	}
	return n, text != ""
}
