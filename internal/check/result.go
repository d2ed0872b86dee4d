package check

import (
	"time"

	"github.com/accrete-game/accrete/internal/check/baseline"
	"github.com/accrete-game/accrete/internal/check/judge"
)

// Result is what the check found of one scene.
type Result struct {
	Scene
	Conditions []judge.Condition
	Err        error // why the check could not be done, in which case there are no conditions

	Path       judge.Trace // taken with the clock stopped; nil if that broke off
	Score      int         // at the end of the path
	Drawn      judge.Trace // nil if the watch broke off
	Difference *baseline.Difference

	PageErrors []string // from the page's own scripts and requests, which fail nothing
	Screenshot []byte   // PNG; may be missing
	Took       time.Duration
}

// Faults lists why the scene does not hold.
func (r Result) Faults() []string { return judge.Faults(r.Conditions) }

// OK reports whether the scene was checked, and holds.
func (r Result) OK() bool { return r.Err == nil && r.Faults() == nil }
