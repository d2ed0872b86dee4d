package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
)

type simCmd struct {
	Scene      string `arg:"" help:"A scene's JSON file, or - for standard input."`
	Steps      uint   `default:"480" placeholder:"N" help:"Run this many steps of 1/60 s (default: ${default})."`
	FramesFrom *uint  `placeholder:"K" help:"Also print every body's [x, y] at each step from K on. Step 0 is the start."`
	NoTiming   bool   `help:"Leave out stepMillis, so that two runs print the same bytes."`
}

func (simCmd) Help() string {
	return `Prints the final state as JSON, with stepMillis, the mean time of a step.

Examples:

	echo '{"bodies": [{"x": 30, "y": 80, "r": 5}]}' | accrete sim - --steps 120
	accrete sim pile.json --no-timing | diff - expected.json`
}

func (c *simCmd) Run(ctx context.Context, std *streams) error {
	if c.FramesFrom != nil && *c.FramesFrom > c.Steps {
		return fmt.Errorf("--frames-from must be at most --steps, %d, got %d", c.Steps, *c.FramesFrom)
	}
	_, scene, err := readScene(std, c.Scene)
	if err != nil {
		return err
	}
	g := scene.Start()

	// Frames come first, so that they are written as they are made: a large
	// scene's would not fit in memory.
	w := new(jsonlite.Writer)
	w.Open('{')
	if c.FramesFrom != nil {
		w.Key("frames").Open('[')
	}
	stepping, err := c.simulate(ctx, g, w, std.out)
	if err != nil {
		return err
	}
	if c.FramesFrom != nil {
		w.Close(']')
	}
	g.WriteState(w)
	if !c.NoTiming {
		w.Key("stepMillis").Float32(float32(stepping.Seconds() * 1000 / float64(max(c.Steps, 1))))
	}
	w.Close('}')
	_, err = std.out.Write(append(w.Text, '\n'))
	return err
}

// simulate runs the steps, and returns the time that they alone took.
func (c *simCmd) simulate(ctx context.Context, g *game.Game, w *jsonlite.Writer, out io.Writer) (time.Duration, error) {
	const flushSize = 64 << 10
	var stepping time.Duration
	for step := uint(0); ctx.Err() == nil; step++ {
		if c.FramesFrom != nil && step >= *c.FramesFrom {
			writeFrame(w, g)
		}
		if len(w.Text) >= flushSize {
			if _, err := out.Write(w.Text); err != nil {
				return 0, err
			}
			w.Text = w.Text[:0]
		}
		if step == c.Steps {
			return stepping, nil
		}
		if g.Idle() && c.FramesFrom == nil {
			g.Rest(int(c.Steps - step))
			return stepping, nil
		}
		start := time.Now()
		g.Step()
		stepping += time.Since(start)
	}
	return 0, ctx.Err()
}

func writeFrame(w *jsonlite.Writer, g *game.Game) {
	w.Open('[')
	for _, b := range g.Bodies() {
		w.Open('[')
		w.Float32(b.X)
		w.Float32(b.Y)
		w.Close(']')
	}
	w.Close(']')
}

// readScene returns a scene file's JSON text, and the scene that it holds.
func readScene(std *streams, path string) ([]byte, *game.Scene, error) {
	text, err := std.readText(path, game.MaxSceneBytes)
	if err != nil {
		return nil, nil, err
	}
	if path == "-" {
		path = "standard input"
	}
	value, err := parseJSON(path, text)
	if err != nil {
		return nil, nil, err
	}
	scene, err := game.ReadScene(value)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return text, scene, nil
}

// parseJSON reads a file that a person may have written. An error begins with the path, and the
// line and column.
func parseJSON(path string, text []byte) (any, error) {
	value, err := game.ParseJSON(string(text), func(text string) (value any, err error) {
		err = json.Unmarshal([]byte(text), &value)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = fmt.Errorf("%s: not valid JSON: %w", jsonlite.Position(text, max(int(syntax.Offset)-1, 0)), err)
		}
		return value, err
	})
	if err != nil {
		return nil, fmt.Errorf("%s:%w", path, err)
	}
	return value, nil
}
