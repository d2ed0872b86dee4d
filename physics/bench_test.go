package physics_test

import (
	"runtime"
	"testing"

	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

// BenchmarkScene runs each scene's first eight seconds, with sleep off.
func BenchmarkScene(b *testing.B) {
	for _, kind := range scenes.Standard[:4] {
		b.Run(kind.Name, func(b *testing.B) {
			start := kind.Make(1).World()
			var w physics.World
			for b.Loop() {
				w.CopyFrom(start)
				for range 8 * second {
					w.Step()
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*8*second*w.Len()), "ns/body/step")
		})
	}
}

// BenchmarkMemory is the heap that a world holds after its pile has fallen.
func BenchmarkMemory(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	scene := scenes.Pile(5000, 600, 1)
	for b.Loop() {
		before, w := heap(), scene.World()
		run(b, w, 3*second)
		w.Touches()
		b.ReportMetric((heap()-before)/float64(w.Len()), "B/body")
		runtime.KeepAlive(w)
	}
}

func BenchmarkCopy(b *testing.B) {
	w := scenes.Board(1).World()
	run(b, w, 3*second)
	var copied physics.World
	for b.Loop() {
		copied.CopyFrom(w)
	}
}

// BenchmarkOneBodyOverThousands must cost about what its small bodies do alone.
func BenchmarkOneBodyOverThousands(b *testing.B) {
	start := physics.New(physics.Config{Width: 400, Height: 400, Gravity: 250})
	for i := range 20_000 {
		start.Add(physics.Body{X: 140 + float32(i%150), Y: 140 + float32(i/150), R: 0.25})
	}
	start.Add(physics.Body{X: 200, Y: 200, R: 150})
	var w physics.World
	for b.Loop() {
		w.CopyFrom(start)
		run(b, &w, 5)
	}
}
