package baseline

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/accrete-game/accrete/internal/check/judge"
)

const version = 1

// MaxBytes is above the size of the largest scene's baseline.
const MaxBytes = 64 << 20

// Text returns the file: JSON with a line for each body at rest and for each step, so that a diff
// shows what changed.
func (b *Baseline) Text() ([]byte, error) {
	const checksumsInALine = 10
	text := bytes.NewBuffer(nil)
	fmt.Fprintf(text, "{\n\t\"version\": %d,\n\t\"settled\": %d,\n\t\"score\": %d", b.Version, b.Settled, b.Score)
	err := errors.Join(writeList(text, "rest", b.Rest, 1), writeList(text, "path", b.Path, 1))
	if b.Checksums != nil {
		err = errors.Join(err, writeList(text, "checksums", b.Checksums, checksumsInALine))
	}
	text.WriteString("\n}\n")
	return text.Bytes(), err
}

func writeList[T any](text *bytes.Buffer, key string, items []T, inALine int) error {
	fmt.Fprintf(text, ",\n\t%q: [", key)
	comma := ""
	for line := range slices.Chunk(items, inALine) {
		list, err := json.Marshal(line)
		if err != nil {
			return err
		}
		fmt.Fprintf(text, "%s\n\t\t%s", comma, list[1:len(list)-1])
		comma = ","
	}
	text.WriteString("\n\t]")
	return nil
}

// Parse reads a file's text.
func Parse(text []byte) (*Baseline, error) {
	var b Baseline
	err := json.Unmarshal(text, &b)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("%s: cannot be the %s that it is", cmp.Or(mistyped.Field, "the file"), mistyped.Value)
	}
	if err != nil {
		return nil, err
	}
	// Unmarshal takes null for 0, which would pass for a change in the game.
	if before, _, found := bytes.Cut(text, []byte("null")); found {
		return nil, fmt.Errorf("line %d: a value is null", 1+bytes.Count(before, []byte("\n")))
	}
	switch last := len(b.Path) - 1; {
	case b.Version != version:
		return nil, fmt.Errorf("version: must be %d, got %d", version, b.Version)
	case b.Settled < 0 || b.Settled > judge.WatchSteps:
		return nil, fmt.Errorf("settled: must be a step from 0 to %d, got %d", judge.WatchSteps, b.Settled)
	case last < 0 || b.Path[0].Step != 0 || b.Path[last].Step != b.Settled:
		return nil, fmt.Errorf("path: must run from step 0 to step %d", b.Settled)
	case len(b.Rest) != len(b.Path[last].Bodies):
		return nil, fmt.Errorf("rest: has %d bodies, but the path ends with %d", len(b.Rest), len(b.Path[last].Bodies))
	case (last != b.Settled || b.Checksums != nil) && len(b.Checksums) != b.Settled+1:
		return nil, fmt.Errorf("checksums: a path that leaves steps out needs %d, got %d", b.Settled+1, len(b.Checksums))
	}
	for i, row := range b.Path {
		if i > 0 && row.Step <= b.Path[i-1].Step {
			return nil, fmt.Errorf("path[%d].step: must be after %d, got %d", i, b.Path[i-1].Step, row.Step)
		}
		if n := slices.IndexFunc(row.Bodies, func(p []float32) bool { return len(p) != 2 }); n >= 0 {
			return nil, fmt.Errorf("path[%d].bodies[%d]: must be [x, y]", i, n)
		}
	}
	return &b, nil
}
