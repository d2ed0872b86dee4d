// Package baseline keeps how a scene went in a small file, and finds where a later run departs from it.
//
// The simulation gives the same bits on every machine, so the comparison is exact.
package baseline

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"

	"github.com/accrete-game/accrete/internal/check/judge"
)

// Suffix ends the name of a baseline's file.
const Suffix = ".baseline.json"

// mostPoints keeps a file near 60 KB. A longer path is kept only at every few steps.
const mostPoints = 3000

// Baseline is how a scene went.
type Baseline struct {
	Version int    `json:"version"`
	Settled int    `json:"settled"` // the last step in which anything moved
	Score   int    `json:"score"`
	Rest    []Rest `json:"rest"`
	Path    []Row  `json:"path"`
	// Checksums has one for each step up to Settled, if Path leaves steps out.
	Checksums []string `json:"checksums"`
}

// Rest is where a body ended, and the step in which it got there.
type Rest struct {
	X       float32 `json:"x"`
	Y       float32 `json:"y"`
	R       float32 `json:"r"`
	Settled int     `json:"settled"`
}

// Row is the x and y of each body after a step.
type Row struct {
	Step   int         `json:"step"`
	Bodies [][]float32 `json:"bodies"`
}

// New returns the baseline of a path, and of the score that it ended with.
func New(path judge.Trace, score int) *Baseline {
	b := &Baseline{Version: version, Settled: path.Last().Step, Score: score, Rest: rests(path)}
	every := max(1, (len(path.At(0))*(b.Settled+1)+mostPoints-1)/mostPoints)
	for step := range b.Settled + 1 {
		if step%every == 0 || step == b.Settled {
			row := Row{Step: step, Bodies: [][]float32{}}
			for _, d := range path.At(step) {
				row.Bodies = append(row.Bodies, []float32{d.X, d.Y})
			}
			b.Path = append(b.Path, row)
		}
		if every > 1 {
			b.Checksums = append(b.Checksums, checksum(path.At(step)))
		}
	}
	return b
}

func rests(path judge.Trace) []Rest {
	var all []Rest
	for _, r := range path.Rests() {
		all = append(all, Rest{r.X, r.Y, r.R, r.Step})
	}
	return all
}

func checksum(bodies []judge.Disc) string {
	data, _ := binary.Append(nil, binary.LittleEndian, bodies) // a Disc has a fixed size
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data))
}

// Trace returns the path as far as it was kept. Only its last frame has radii.
func (b *Baseline) Trace() judge.Trace {
	var path judge.Trace
	for _, row := range b.Path {
		bodies := make([]judge.Disc, len(row.Bodies))
		for i, p := range row.Bodies {
			bodies[i] = judge.Disc{X: p[0], Y: p[1]}
		}
		path = append(path, judge.StepFrame(row.Step, bodies))
	}
	for i, r := range b.Rest {
		path.Last().Bodies[i].R = r.R
	}
	return path
}
