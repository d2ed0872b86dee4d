//go:build bench

package bench

import (
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/physics/scenes"
)

//go:embed engines.js
var enginesScript string

var (
	onlyEngines = flag.String("engines", "", "compare only these engines, separated by commas")
	seedOffset  = flag.Uint64("seed", 100, "the first seed of the physics scenes")
)

const (
	ours      = "Accrete"
	yardstick = "Box2D v3"
	runSteps  = 8 * physics.StepsPerSecond
)

// contenders take turns in this order. Each sits out the scenes that would take it minutes.
var contenders = []struct {
	name      string
	maxBodies int
	obstacles bool // engines.js can give it obstacles and an attractor
}{{ours, 20000, true}, {yardstick, 20000, true}, {"Rapier", 5000, false}, {"planck", 1000, false}, {"Matter", 1000, false}}

// A leg is part of a run. A watched one keeps every frame, so its time means nothing.
type leg struct {
	steps   int
	watched bool
}

type outcome struct {
	millis []float64 // a step, in each leg
	frames [][]physics.Body
}

func (o outcome) last() []physics.Body { return o.frames[len(o.frames)-1] }

// openEngines opens a page that is cross-origin isolated, as Box2D's SIMD build needs.
func openEngines(t *testing.T) *harness.Page {
	modules := http.FileServer(http.Dir(harness.NodeModules(t, "e2e/bench")))
	p := openTimed(t, harness.Options{
		Body: `<accrete-game muted style="display:block;width:200px;height:200px"></accrete-game>` +
			`<script src="/npm/matter-js/build/matter.min.js"></script>`,
		Files: map[string]string{"/engines.js": enginesScript},
		Wrap: func(next http.Handler) http.Handler {
			mux := http.NewServeMux()
			mux.Handle("/", next)
			mux.Handle("/npm/", http.StripPrefix("/npm", modules))
			return mux
		},
	})
	if !harness.Eval[bool](p, `crossOriginIsolated`) {
		t.Fatal("the page is not cross-origin isolated")
	}
	p.Run(`display.take()`) // painting in software would take the processor from the timings
	return p
}

func runEngine(t *testing.T, p *harness.Page, engine string, scene scenes.Scene, legs ...leg) outcome {
	var plan [][2]any
	for _, l := range legs {
		plan = append(plan, [2]any{l.steps, l.watched})
	}
	arguments, err := json.Marshal([]any{engine, scene.Tree(), plan})
	if err != nil {
		t.Fatal(err)
	}
	result := harness.Eval[struct {
		Millis []float64
		Frames [][][2]float32
	}](p, `(await import("/engines.js")).run(...JSON.parse(`+"`"+string(arguments)+"`"+`))`)
	out := outcome{millis: result.Millis}
	for _, centres := range result.Frames {
		frame := slices.Clone(scene.Bodies)
		for i, centre := range centres {
			frame[i].X, frame[i].Y = centre[0], centre[1]
		}
		out.frames = append(out.frames, frame)
	}
	return out
}

// A standing is one engine's results on one kind of scene, with an entry for each seed.
type standing struct {
	scene, engine            string
	millis, ratio            []float64 // ratio is the yardstick's time over this engine's
	overlap, outside, motion []float64
	dent                     []float64 // the deepest overlap on any step, where the scene is small enough to watch them all
}

// contest runs every engine in turn on each seed of a kind of scene.
func contest(t *testing.T, p *harness.Page, kind scenes.Kind, sleep bool) []*standing {
	size, bare := len(kind.Make(0).Bodies), len(kind.Make(0).Obstacles) == 0
	steps := kind.Seconds * physics.StepsPerSecond
	seeds, watchedSeeds := 3, 1
	if size < 1000 {
		seeds, watchedSeeds = 9, 3
	}
	var standings []*standing
	for _, c := range contenders {
		if size <= c.maxBodies && (bare || c.obstacles) && (*onlyEngines == "" || strings.Contains(*onlyEngines, c.name)) {
			standings = append(standings, &standing{scene: kind.Name, engine: c.name})
		}
	}
	for i := range seeds {
		scene := kind.Make(*seedOffset + uint64(i))
		scene.Config.Sleep = sleep
		millis := map[string]float64{}
		for _, s := range standings {
			// The watched run comes first, so that it also warms the engine up.
			if i < watchedSeeds {
				s.watch(t, p, scene, steps)
			}
			timed := runEngine(t, p, s.engine, scene, leg{runSteps, false}, leg{steps - runSteps, false})
			millis[s.engine] = timed.millis[0]
			s.millis = append(s.millis, timed.millis[0])
			s.overlap = append(s.overlap, 100*scenes.Overlap(timed.last()))
			s.outside = append(s.outside, max(scenes.Outside(scene.Config, timed.last()), scenes.Inside(scene.Obstacles, timed.last())))
		}
		for _, s := range standings {
			s.ratio = append(s.ratio, millis[yardstick]/millis[s.engine])
		}
	}
	return standings
}

// maxWatched is the most bodies whose every step is brought back from the page.
const maxWatched = 2000

// watch notes the motion in a run's last second, and the overlap on each step.
func (s *standing) watch(t *testing.T, p *harness.Page, scene scenes.Scene, steps int) {
	const second = physics.StepsPerSecond
	small := len(scene.Bodies) <= maxWatched
	frames := runEngine(t, p, s.engine, scene, leg{steps - second, small}, leg{second, true}).frames
	s.motion = append(s.motion, scenes.Motion(frames[len(frames)-second-1:]))
	if small {
		for _, frame := range frames {
			s.dent = append(s.dent, 100*scenes.Overlap(frame))
		}
	}
}

func middle(values []float64) float64 { return percentile(values, 0.5) }

func compareEngines(t *testing.T, sleep bool) (all []*standing) {
	for _, kind := range scenes.Standard {
		t.Run(kind.Name, func(t *testing.T) { all = append(all, contest(t, openEngines(t), kind, sleep)...) })
	}
	fmt.Println("| scene | engine | ms a step | speed against Box2D v3 | overlap at rest: median, worst | overlap on any step | outside: worst | motion: worst |")
	fmt.Println("|---|---|--:|--:|--:|--:|--:|--:|")
	for _, s := range all {
		dent := ""
		if len(s.dent) > 0 {
			dent = fmt.Sprintf("%.0f%%", slices.Max(s.dent))
		}
		fmt.Printf("| `%s` | %s | %.3g | %.2f× | %.1f%%, %.1f%% | %s | %.2g | %.2g |\n", s.scene, s.engine,
			middle(s.millis), middle(s.ratio), middle(s.overlap), slices.Max(s.overlap), dent, slices.Max(s.outside), slices.Max(s.motion))
	}
	return all
}

func TestPhysicsWithSleepOff(t *testing.T) {
	drawChart(t, compareEngines(t, false))
}

func TestPhysicsWithSleepOn(t *testing.T) {
	compareEngines(t, true)
}

// TestPhysicsAtScale runs piles of one depth, and then lets them sleep.
func TestPhysicsAtScale(t *testing.T) {
	p := openEngines(t)
	fmt.Println("| bodies | µs a body in a step | against 5,000 | asleep, against awake |")
	fmt.Println("|--:|--:|--:|--:|")
	var first float64
	for _, n := range []int{5000, 20000, 50000} {
		var awake []float64
		scene := scenes.Pile(n, float32(n)*600/5000, *seedOffset)
		for range 3 {
			awake = append(awake, runEngine(t, p, ours, scene, leg{runSteps, false}).millis[0])
		}
		scene.Config.Sleep = true
		asleep := runEngine(t, p, ours, scene, leg{15 * physics.StepsPerSecond, false}, leg{runSteps, false}).millis[1]
		cost := 1000 * middle(awake) / float64(n)
		if first == 0 {
			first = cost
		}
		fmt.Printf("| %d | %.3f | %.2f× | %.2f%% |\n", n, cost, cost/first, 100*asleep/middle(awake))
	}
}

// TestPhysicsBesideASleepingPile times one ball that bounces for ever, behind a
// rail, against the pile beside it when that is awake.
func TestPhysicsBesideASleepingPile(t *testing.T) {
	p, scene := openEngines(t), scenes.BesideAPile(5000, *seedOffset)
	var awake, beside []float64
	for range 3 {
		scene.Config.Sleep = false
		awake = append(awake, runEngine(t, p, ours, scene, leg{runSteps, false}, leg{runSteps, false}).millis[1])
		scene.Config.Sleep = true
		beside = append(beside, runEngine(t, p, ours, scene, leg{2 * runSteps, false}, leg{runSteps, false}).millis[1])
	}
	printHead("5,000 balls and one that bounces", "ms a step", "share")
	printRow("all awake", fmt.Sprintf("%.4f", middle(awake)), "")
	printRow("the pile asleep", fmt.Sprintf("%.4f", middle(beside)), fmt.Sprintf("%.2f%%", 100*middle(beside)/middle(awake)))
}

// TestPhysicsTextbook sets each engine's results beside the formulas.
func TestPhysicsTextbook(t *testing.T) {
	p := openEngines(t)
	fmt.Println("| case | formula | its value | Accrete | Box2D v3 |\n|---|---|--:|--:|--:|")
	for _, c := range scenes.Textbook() {
		result := func(engine string) float64 {
			return c.Measure(runEngine(t, p, engine, c.Scene, leg{c.Steps, true}).frames)
		}
		fmt.Printf("| %s | %s | %.5g | %.5g | %.5g |\n", c.Name, c.Formula, c.Want, result(ours), result(yardstick))
	}
}
