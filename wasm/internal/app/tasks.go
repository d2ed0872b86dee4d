package app

import "github.com/accrete-game/accrete/wasm/internal/message"

// replaySteps is how many steps of a game are replayed between two looks at the time.
const replaySteps = 8

// A task is work that is too long for a frame.
type task struct {
	work func() (finished bool, err error) // does a little; nil while it waits for the shelf
	done func(error)
}

// tasks are the games that are being replayed out of sight.
type tasks struct {
	whenLoaded  func()  // opens the first game, once the shelf has been read
	opening     *task   // will put a game on the table
	inspections []*task // will not
	working     *task
	latest      *checked
}

func (t *tasks) busy() bool {
	return t.opening != nil && t.opening.work != nil || len(t.inspections) > 0
}

// work does a little of the first task.
func (g *games) work() {
	t := g.opening
	if t == nil || t.work == nil {
		t = g.inspections[0]
	}
	g.working = t
	finished, err := t.work()
	if g.working = nil; !finished {
		return
	}
	if t == g.opening {
		g.opening, g.table.frozen = nil, false
	} else if len(g.inspections) > 0 && t == g.inspections[0] {
		g.inspections = append([]*task(nil), g.inspections[1:]...)
	}
	t.done(err)
	g.catchUp()
}

// startOpening begins a task that takes the place of any other that would put a
// game on the table.
func (g *games) startOpening(done func(error)) *task {
	g.cancelOpening()
	g.opening = &task{done: done}
	return g.opening
}

// cancelOpening refuses a task that has been overtaken by a later wish.
func (g *games) cancelOpening() {
	t := g.opening
	g.opening, g.table.frozen = nil, false
	if t != nil && t != g.working {
		t.done(errOvertaken)
	}
}

var errOvertaken = message.Refuse(message.CodeOvertaken, "the game was given up, or another was started, before it had opened")

func (g *games) Cancel() {
	for _, t := range g.inspections {
		t.done(errOvertaken)
	}
	g.inspections, g.latest = nil, nil
	g.cancelOpening()
}
