package check

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/accrete-game/accrete/internal/check/judge"
	"github.com/accrete-game/accrete/physics"
)

// hiddenGrace is how long a game may stand out of view before the check looks for it.
const hiddenGrace = time.Second

var errDisturbed = errors.New("the page disturbed it")

// hiddenError says that a watch cannot go on, because the game cannot be seen and so does not run.
type hiddenError struct{ sight }

func (e *hiddenError) Error() string { return e.visible.Fault }

// packed is bodies as page/watch.js packs them.
type packed []byte

func (p packed) discs() []judge.Disc {
	const size = 16
	discs := make([]judge.Disc, 0, len(p)/size)
	for body := range slices.Chunk(p, size) {
		number := func(i int) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(body[4*i:])) }
		discs = append(discs, judge.Disc{X: number(0), Y: number(1), R: number(2), Board: int32(number(3))})
	}
	return discs
}

// batch is what the page hands over at each call.
type batch struct {
	Frames []struct {
		Time   float64
		Step   int
		Bodies packed
	}
	Time        float64
	Score       int
	Done, Shown bool
	Disturbance string
}

// watch records a scene's path, and then what the game draws of it. A tab's first watch keeps to real
// time, so that whatever the page does in a visitor's first seconds has happened before it is judged.
func (t *tab) watch(r *Result) error {
	begin := fmt.Sprintf("check.watch.beginPath(async (game) => {%s\n}, %d, %d)", r.Start, judge.WatchSteps, physics.StepsPerSecond)
	if _, err := call[any](t, begin); err != nil && !errors.Is(err, errLeft) {
		return fmt.Errorf("the game did not take the scene: %w", err)
	}
	var err error
	if r.Path, r.Score, err = t.path(); err == nil {
		r.Drawn, err = t.drawing(r.World)
	}
	if err != nil {
		return fmt.Errorf("the watch broke off: %w", err)
	}
	t.watched = true
	return nil
}

func (t *tab) next(function string) (batch, error) {
	got, err := call[batch](t, "check.watch."+function+"()")
	if got.Disturbance != "" {
		err = fmt.Errorf("%w: %s", errDisturbed, got.Disturbance)
	}
	return got, err
}

func (t *tab) path() (path judge.Trace, score int, err error) {
	for {
		got, err := t.next("morePath")
		if err != nil {
			return nil, 0, err
		}
		for _, frame := range got.Frames {
			path = append(path, judge.StepFrame(frame.Step, frame.Bodies.discs()))
		}
		if got.Done {
			return path, got.Score, nil
		}
	}
}

func (t *tab) drawing(world judge.World) (judge.Trace, error) {
	if _, err := call[any](t, fmt.Sprintf("check.watch.beginDrawing(%t)", !t.watched)); err != nil {
		return nil, err
	}
	drawn := judge.Trace{}
	reached, since := 0.0, time.Now()
	for {
		got, err := t.next("moreDrawing")
		if err != nil {
			return nil, err
		}
		for _, frame := range got.Frames {
			drawn = append(drawn, judge.Frame{Time: frame.Time, Step: frame.Step, Bodies: frame.Bodies.discs()})
		}
		switch stood := time.Since(since); {
		case got.Done:
			return drawn, nil
		case got.Time > reached || got.Time == judge.WatchSeconds:
			reached, since = got.Time, time.Now()
		case !got.Shown && stood > hiddenGrace && time.Since(t.ready) > judge.WatchSeconds*time.Second:
			return nil, t.explainHiding(world)
		case got.Shown && stood > t.Timeout:
			return nil, fmt.Errorf("the game stood at step %d for %v", drawn.Last().Step, t.Timeout)
		}
	}
}

// explainHiding looks for a game that has stopped because it is out of view.
func (t *tab) explainHiding(world judge.World) error {
	seen, err := t.look(world)
	switch {
	case err != nil:
		return err
	case seen.visible.Fault != "":
		return &hiddenError{seen}
	default:
		return fmt.Errorf("%w: the game was hidden for a while", errDisturbed)
	}
}
