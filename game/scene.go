package game

import (
	"strconv"
	"strings"

	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/physics"
)

// The limits of a scene.
const (
	MaxSceneBytes = 16 << 20 // of its JSON text; for whoever reads that to enforce
	MaxBodies     = 50_000
	MinRadius     = 0.25

	maxSide        = 10_000
	maxSpeed       = 10_000 // and gravity
	maxRestitution = 1
	maxFriction    = 2
)

// A Scene is a custom board: a plain simulation, the opening of a game, or a level.
type Scene struct {
	Mode   *Mode // holds the box, its material, its obstacles and the level
	Seed   uint32
	Bodies []Placement
}

// A Placement is a body at the start of a scene.
type Placement struct {
	X, Y, VX, VY float32
	R            float32 // of a plain ball; a piece has its tier's
	Tier         Tier
}

func (p Placement) body(m *Mode) physics.Body {
	if p.Tier != NoTier {
		p.R = m.Radii[p.Tier]
	}
	return physics.Body{X: p.X, Y: p.Y, VX: p.VX, VY: p.VY, R: p.R}
}

// Start begins a game of the scene. A custom board counts as assistance, unless
// it is a level's, whose scores are kept apart.
func (s *Scene) Start() *Game {
	g := start(s.Mode, s.Seed, s.Bodies)
	if s.Mode.Level == nil {
		g.Assist()
	}
	return g
}

// ReadScene reads a scene from parsed JSON, as encoding/json puts it in an
// any. An error names the place and the cause.
func ReadScene(value any) (*Scene, error) {
	var r jsonlite.Reader
	root := r.Root("scene", value).Object(
		"bodies", "mode", "seed", "sleep", "width", "height", "gravity", "restitution", "friction", "obstacles", "attractor", "level")
	s := &Scene{Mode: readMode(root)}
	if seed := root.Key("seed"); seed.Present() {
		s.Seed = uint32(seed.Integer(0, MaxSeed))
		if !s.Mode.Deals() {
			seed.Fail("needs a mode, since a plain scene drops nothing")
		}
	}

	list, level, count := root.Key("bodies"), root.Key("level"), 0
	if level.Present() {
		s.Mode = readLevel(level, s.Mode, root.Key("seed").Present())
	}
	if list.Present() || !level.Present() {
		count = list.Len(MaxBodies)
	}
	s.Bodies = make([]Placement, 0, count)
	bodies := make([]physics.Body, 0, count)
	for i := 0; i < count && r.Problem == ""; i++ {
		p := readPlacement(list.Index(i), s.Mode)
		s.Bodies, bodies = append(s.Bodies, p), append(bodies, p.body(s.Mode))
	}
	if r.Problem == "" {
		if err := physics.CheckCrowding(s.Mode.Config, bodies, s.Mode.Solids()...); err != nil {
			list.Fail(err.Error())
		}
	}
	if r.Problem != "" {
		return nil, &Error{BadScene, r.Problem}
	}
	return s, nil
}

func readMode(root jsonlite.Value) *Mode {
	config := Classic.Config
	numbers := []struct {
		key      string
		field    *float32
		min, max float32
	}{
		{"width", &config.Width, 2 * MinRadius, maxSide},
		{"height", &config.Height, 2 * MinRadius, maxSide},
		{"gravity", &config.Gravity, 0, maxSpeed},
		{"restitution", &config.Restitution, 0, maxRestitution},
		{"friction", &config.Friction, 0, maxFriction},
	}
	name := root.Key("mode")
	for _, n := range numbers {
		if v := root.Key(n.key); v.Present() {
			if name.Any() != nil {
				v.Fail("cannot be given with a mode, which sets it")
			}
			*n.field = v.Float32(n.min, n.max)
		}
	}
	if sleep := root.Key("sleep"); sleep.Present() {
		config.Sleep = sleep.Bool()
	}
	if v := root.Key("attractor"); v.Present() {
		if v.Object("x", "y"); name.Any() != nil {
			v.Fail("cannot be given with a mode, which sets the way that gravity points")
		}
		config.Attracts, config.Attractor = true, readPoint(v.Key("x"), v.Key("y"), &config, 0)
	}

	m := plainMode(config)
	if name.Any() != nil {
		m = openEndedMode(name)
	}
	var obstacles []physics.Obstacle
	if list := root.Key("obstacles"); list.Present() {
		obstacles = readObstacles(list, &m.Config)
	}
	if m.Sleep != config.Sleep || obstacles != nil {
		m = new(*m)
		m.Sleep, m.Obstacles = config.Sleep, obstacles
	}
	return m
}

// openEndedMode reads the name of a mode with no limit of drops or time. Only
// those take a custom board.
func openEndedMode(name jsonlite.Value) *Mode {
	var names []string
	for _, m := range Modes {
		if m.DropLimit > 0 || m.TimeLimit > 0 {
			continue
		}
		if m.Name == name.Text() {
			return m
		}
		names = append(names, m.Name)
	}
	last := len(names) - 1
	name.Refuse(strings.Join(names[:last], ", ") + " or " + names[last])
	return Classic
}

func readPlacement(v jsonlite.Value, m *Mode) Placement {
	v.Object("x", "y", "vx", "vy", "r", "tier", "stone")
	if stone := v.Key("stone"); stone.Present() { // as a state of Versus has it; in a scene it is a plain ball
		stone.Bool()
	}
	p := Placement{
		X:    v.Key("x").Float32(0, m.Width),
		Y:    v.Key("y").Float32(0, m.Height),
		Tier: NoTier,
	}
	if vx := v.Key("vx"); vx.Present() {
		p.VX = vx.Float32(-maxSpeed, maxSpeed)
	}
	if vy := v.Key("vy"); vy.Present() {
		p.VY = vy.Float32(-maxSpeed, maxSpeed)
	}
	if float32(p.VX*p.VX)+float32(p.VY*p.VY) > maxSpeed*maxSpeed {
		v.Fail("its speed must be at most " + strconv.Itoa(maxSpeed))
	}

	size, tier := v.Key("r"), v.Key("tier")
	switch {
	case tier.Any() != nil:
		p.Tier = Tier(tier.Integer(0, int64(m.Top())))
		p.R = m.Radii[p.Tier]
		if size.Any() != nil && size.Float32(MinRadius, maxSide) != p.R {
			size.Refuse(jsonlite.Describe(p.R) + ", the radius of tier " + strconv.Itoa(int(p.Tier)))
		}
		size = tier
	case size.Present():
		p.R = size.Float32(MinRadius, maxSide)
	default:
		v.Fail("needs r or tier")
	}
	if !m.Fits(p.R) {
		size.Fail("a radius of " + jsonlite.Describe(p.R) + " does not fit in a box of " +
			jsonlite.Describe(m.Width) + " by " + jsonlite.Describe(m.Height))
	}
	return p
}
