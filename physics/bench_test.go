package physics_test

import (
	"runtime"
	"strconv"
	"testing"

	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

// BenchmarkScene runs each scene's first eight seconds, with sleep off.
func BenchmarkScene(b *testing.B) {
	for _, kind := range scenes.Standard {
		b.Run(kind.Name, func(b *testing.B) { benchmarkRun(b, kind.Make(1)) })
	}
}

func benchmarkRun(b *testing.B, scene scenes.Scene) {
	b.Helper()
	start := scene.World()
	var w physics.World
	for b.Loop() {
		w.CopyFrom(start)
		for range 8 * second {
			w.Step()
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*8*second*w.Len()), "ns/body/step")
}

// BenchmarkScale is the cost of a body in piles of one depth.
func BenchmarkScale(b *testing.B) {
	for _, n := range []int{5000, 50_000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) { benchmarkRun(b, scenes.Pile(n, float32(n)*600/5000, 1)) })
	}
}

// BenchmarkObstacles is the same fall through 500 pegs, with ever more beside them.
func BenchmarkObstacles(b *testing.B) {
	for _, columns := range []int{50, 1000} {
		b.Run(strconv.Itoa(10*columns), func(b *testing.B) {
			scene := scenes.Pegs(500, 50, 1)
			scene.Obstacles = scenes.Pegs(0, columns, 1).Obstacles
			scene.Config.Width = 16 * 1000
			benchmarkRun(b, scene)
		})
	}
}

// BenchmarkBesideAPile is a step of one bouncing ball and 5,000 at rest.
func BenchmarkBesideAPile(b *testing.B) {
	for name, sleep := range map[string]bool{"awake": false, "asleep": true} {
		b.Run(name, func(b *testing.B) {
			scene := scenes.BesideAPile(5000, 1)
			scene.Config.Sleep = sleep
			w := scene.World()
			run(b, w, 12*second)
			for b.Loop() {
				w.Step()
			}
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
