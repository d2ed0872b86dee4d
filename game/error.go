package game

// An Error is a refusal of bad input, by this package or one below it. The
// code is stable, so that a player can be told in their own language; the
// message gives the place and the cause in English.
type Error struct {
	Code    string
	Message string
}

func (e *Error) Error() string { return e.Message }

// The codes of an [Error].
const (
	BadScene    = "bad-scene"
	BadMode     = "bad-mode"
	BadSeed     = "bad-seed"
	BadSetting  = "bad-setting"
	NotARecord  = "not-a-record"
	NotAProfile = "not-a-profile"
	CutShort    = "cut-short"    // the end of a record is missing
	Altered     = "altered"      // a record is not as it was written
	Damaged     = "damaged"      // a profile is not as it was written
	Newer       = "newer"        // written by a later release
	TooLarge    = "too-large"    // past a limit
	OtherRules  = "other-rules"  // cannot be simulated again; may well be true
	IllegalMove = "illegal-move" // a record holds a move that the rules refuse
	FalseClaim  = "false-claim"  // a record's moves do not give its result
)

// Code returns the code of an [Error], or "" for any other error.
func Code(err error) string {
	// Not errors.As: it would link reflection into the browser's module.
	for err != nil {
		switch e := err.(type) { //nolint:errorlint // unwrapped by this loop
		case *Error:
			return e.Code
		case interface{ Unwrap() error }:
			err = e.Unwrap()
		default:
			return ""
		}
	}
	return ""
}
