//go:build pictures

package pictures

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/scenetest"
)

// filmScene is a Grand board a few good drops from a sun. It takes a seed.
const filmScene = `{"mode": "grand", "seed": %d, "bodies": [
	{"tier": 9, "x": 33, "y": 24.5}, {"tier": 8, "x": 80, "y": 20}, {"tier": 7, "x": 82.5, "y": 57.5},
	{"tier": 6, "x": 51, "y": 59.5}, {"tier": 5, "x": 64, "y": 83.5}, {"tier": 4, "x": 88, "y": 85},
	{"tier": 2, "x": 6.75, "y": 6.75}, {"tier": 0, "x": 57, "y": 3.75}, {"tier": 1, "x": 5, "y": 37},
	{"tier": 4, "x": 10, "y": 52}, {"tier": 3, "x": 28, "y": 58}, {"tier": 2, "x": 15, "y": 69}]}`

const (
	filmSettle = 240 // steps before the film starts
	filmDrops  = 4
	dropFrames = 18 // from one drop to the next
	lastFrames = 36 // for the sun to rise
	frameSteps = 3
)

// planFilm finds a seed, and the drops that make a sun with the last of them.
func planFilm(t *testing.T) (scene string, drops []float32) {
	play := func(g *game.Game, steps int) {
		for range steps {
			g.Step()
		}
	}
	for seed := range 200 {
		scene, drops = fmt.Sprintf(filmScene, seed), nil
		g, trial := scenetest.Read(t, scene).Start(), new(game.Game)
		play(g, filmSettle)
		for len(drops) < filmDrops && g.Stats().Largest < 10 {
			best, score := float32(0), -1
			for x := float32(12); x < 95; x += 5 {
				trial.CopyFrom(g)
				trial.Drop(x)
				if play(trial, 2*dropFrames*frameSteps); trial.Score() > score {
					best, score = x, trial.Score()
				}
			}
			g.Drop(best)
			play(g, dropFrames*frameSteps)
			drops = append(drops, best)
		}
		early := g.Stats().Largest == 10 && len(drops) < filmDrops
		if play(g, 30); !early && g.Stats().Largest == 10 {
			return scene, drops
		}
	}
	t.Fatal("no seed makes a sun: rearrange filmScene")
	return "", nil
}

func openFilm(t *testing.T, o harness.Options, theme, scene string) *harness.Page {
	o.Path, o.NoSpy, o.Media = "/accrete/", true, map[string]string{"prefers-color-scheme": theme}
	p := harness.Open(t, o)
	p.Run(`game.pause(); $("#coach")?.remove(); await new Promise(requestAnimationFrame); takeOverFrames()`)
	p.Run(fmt.Sprintf(`await game.load(%s); game.step(%d); game.resume(); film(1)`, scene, filmSettle))
	return p
}

// playFilm glides to each drop and makes it, and calls shoot after every frame.
func playFilm(p *harness.Page, drops []float32, tail int, shoot func()) {
	from := float32(50)
	frames := func(n int, to float32) {
		for i := range n {
			t := min(float32(i+1)/(dropFrames-5), 1)
			p.Run(fmt.Sprintf(`aim(%v); film(%d)`, (from+(to-from)*t*t*(3-2*t))/100, frameSteps))
			shoot()
		}
		from = to
	}
	for _, x := range drops {
		frames(dropFrames, x)
		p.Run(fmt.Sprintf(`game.drop(%v)`, x))
	}
	frames(tail, 50)
}

func TestPicturesOfPlay(t *testing.T) {
	scene, drops := planFilm(t)
	dir, count := t.TempDir(), 0
	shoot := func(p *harness.Page, name string) {
		count++
		p.SaveScreenshot(filepath.Join(dir, fmt.Sprintf("%s-%03d.png", name, count)))
	}

	p := openFilm(t, harness.Options{Width: 840, Height: 520}, "dark", scene)
	playFilm(p, drops, lastFrames+dropFrames, func() { shoot(p, "play") })
	if !harness.Eval[bool](p, `game.state().bodies.some((body) => body.tier === 10)`) {
		t.Error("the film shows no sun")
	}
	p.Close()
	// Without frequent key frames, a slow fade leaves blocks behind.
	harness.Exec(t, harness.Root(), nil, "sh", "-c",
		`img2webp -kmin 3 -kmax 6 -lossy -q 58 -m 6 -d 50 "$0"/play-*.png -o docs/img/play.webp`, dir)

	for i, theme := range []string{"light", "dark"} {
		p := openFilm(t, harness.Options{Width: 360, Height: 680, Scale: 2, Touch: true}, theme, scene)
		playFilm(p, drops[:2+i*(filmDrops-2)], dropFrames+i*4, func() {})
		shoot(p, "phone")
		p.Close()
	}
	magick(t, filepath.Join(dir, "phone-*.png"), "-background none +smush 48 -quality 85 docs/img/phone.webp")
}
