// Package settle is the settling check, which the browser suite and "accrete check" share. It
// watches the positions that a page's game hands to the GPU for eight seconds, from outside the
// game, and judges whether the bodies stayed in the box and came to rest.
//
// [Visit] opens a page, [Watch] records a [Trace], [Judge] gives a [Verdict], and a [Report]
// writes that out.
package settle

import (
	"context"
	_ "embed"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/internal/chrome"
	"github.com/accrete-game/accrete/internal/spy"
	"github.com/accrete-game/accrete/physics"
)

const (
	// WatchSeconds is how long a board is watched.
	WatchSeconds = 8
	// StillSeconds is the end of the watch, in which nothing may move.
	StillSeconds = 2

	pollEvery = 100 * time.Millisecond
)

//go:embed watch.js
var watchScript string

// Subject is what to watch. Its scripts may use game, and may await.
type Subject struct {
	World physics.Config
	Start string // sets the board up, while the game is paused
	Play  string // runs once the game does; the eight seconds count from its end
}

// Opening is Classic's first three pieces.
func Opening() Subject {
	return Subject{World: game.Classic.Config, Start: `await game.restart({mode: "classic", seed: 1});`}
}

// Scene is a scene, given as its JSON text and as what game.ReadScene made of that.
func Scene(text []byte, scene *game.Scene) Subject {
	literal, _ := json.Marshal(string(text)) // a string always marshals
	return Subject{World: scene.Mode.Config, Start: "await game.load(JSON.parse(" + string(literal) + "));"}
}

// Disc is a body as it was drawn.
type Disc spy.Disc

// Frame is one drawing of the bodies.
type Frame struct {
	Time   float64 // seconds into the watch
	Step   int     // steps run by then; the drawing lies between that step and the one before
	Bodies []Disc
}

// Trace is every frame of a watch. An idle game draws nothing, so each stands until the next.
type Trace struct {
	World   physics.Config
	Frames  []Frame
	Seconds float64
}

// batch is what the page hands over at each poll.
type batch struct {
	Frames []struct {
		Time   float64
		Step   int
		Bodies []byte
	}
	Time    float64
	Done    bool
	Failure string
}

// Watch sets the subject going in the first game of a page that has [spy.Script], and records it. It
// gives up when the page makes no progress for as long as limit.
func Watch(ctx context.Context, subject Subject, limit time.Duration) (Trace, error) {
	trace := Trace{World: subject.World}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stalled := time.AfterFunc(limit, func() { cancel(fmt.Errorf("the page drew no frame for %v", limit)) })
	defer stalled.Stop()

	begin := fmt.Sprintf(`(() => {%s
		const game = %s;
		return watch({spy: %s, game, seconds: %d, stepsPerSecond: %d, async start() {%s
		}, async play() {%s
		}});
	})()`, watchScript, spy.Game, spy.Handle, WatchSeconds, physics.StepsPerSecond, subject.Start, subject.Play)
	if _, err := chrome.Eval[any](ctx, begin); err != nil {
		return trace, fmt.Errorf("the game did not take the scene: %w", cause(ctx, err))
	}
	for {
		time.Sleep(pollEvery)
		got, err := chrome.Eval[batch](ctx, spy.Handle+`.take?.() ?? {failure: "the page reloaded or went elsewhere"}`)
		if err == nil && got.Failure != "" {
			err = errors.New(got.Failure)
		}
		if err != nil {
			return trace, fmt.Errorf("the watch broke off: %w", cause(ctx, err))
		}
		if got.Time > trace.Seconds {
			stalled.Reset(limit)
		}
		if err := trace.add(got); err != nil || got.Done {
			return trace, err
		}
	}
}

func (t *Trace) add(got batch) error {
	t.Seconds = got.Time
	for _, frame := range got.Frames {
		numbers := make([]float32, len(frame.Bodies)/4)
		if _, err := binary.Decode(frame.Bodies, binary.LittleEndian, numbers); err != nil {
			return err
		}
		var bodies []Disc
		for _, d := range spy.Discs(numbers) {
			bodies = append(bodies, Disc(d))
		}
		t.Frames = append(t.Frames, Frame{frame.Time, frame.Step, bodies})
	}
	return nil
}

// cause prefers the reason why ctx ended to the bare error that its ending gave.
func cause(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
