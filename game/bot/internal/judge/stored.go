package judge

import (
	_ "embed"
	"math"
	"sync"
)

// stored is written by the tuner. Each row is a byte that gives its step, and
// a signed byte for each weight, in those steps.
//
//go:embed net.bin
var stored string

// finest is the smallest step. A row's step is a whole number of them.
const finest = 1.0 / 1024

// Tuned returns the net that the bot plays with, which must not be changed.
var Tuned = sync.OnceValue(func() *Net {
	n := new(Net)
	n.Read(stored)
	return n
})

// Read sets the weights from what Append wrote, and reports whether it is of the right size.
func (n *Net) Read(data string) bool {
	if len(data) != rows*(1+Units) {
		return false
	}
	for i := range n {
		row := data[i*(1+Units):]
		for k := range n[i] {
			n[i][k] = float32(int(row[0])*int(int8(row[1+k]))) * finest
		}
	}
	return true
}

// Append writes the weights, rounded.
func (n *Net) Append(data []byte) []byte {
	for i := range n {
		var largest float32
		for _, w := range &n[i] {
			largest = max(largest, abs(w))
		}
		step := min(max(math.Ceil(float64(largest)/(math.MaxInt8*finest)), 1), math.MaxUint8)
		data = append(data, byte(step))
		for _, w := range &n[i] {
			data = append(data, byte(int8(min(max(math.Round(float64(w)/(step*finest)), -math.MaxInt8), math.MaxInt8))))
		}
	}
	return data
}

// Randomise sets the weights to random ones, from which learning can start. normal
// draws from the standard normal distribution.
func (n *Net) Randomise(normal func() float64) {
	*n = Net{}
	for i := range n[:outRows] {
		spread := 0.17
		if i < selfRows {
			spread = 0.3
		}
		for k := range n[i] {
			n[i][k] = float32(spread * normal())
		}
	}
}
