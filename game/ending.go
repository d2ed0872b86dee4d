package game

// Danger rises from 0 to 1 while a piece stays above the line. At 1, drops are
// refused and only a running chain can save the game.
func (g *Game) Danger() float32 { return float32(g.danger) / DangerSteps }

// DropsLeft counts the drops still to make, or is -1 if there is no limit.
func (g *Game) DropsLeft() int { return left(g.mode.DropLimit, g.tally.Drops) }

// StepsLeft counts the steps still to play, or is -1 if there is no limit.
// They run from the first drop.
func (g *Game) StepsLeft() int { return left(g.mode.TimeLimit, g.tally.Clock) }

// spent reports whether the limits allow no more drops. Only a level's board runs on after its time.
func (g *Game) spent() bool { return g.DropsLeft() == 0 || g.mode.Level != nil && g.StepsLeft() == 0 }

func left(limit, used int) int {
	if limit == 0 {
		return -1
	}
	return max(limit-used, 0)
}

func (g *Game) clockRuns() bool { return g.mode.TimeLimit > 0 && g.tally.Drops > 0 }

func (g *Game) runTimers() {
	t := &g.tally
	t.Wait = max(t.Wait-1, 0)
	t.Chain = max(t.Chain-1, 0)
	if g.clockRuns() {
		t.Clock++
	}
}

// watchLine times each piece that has landed and has its top above the line.
func (g *Game) watchLine() {
	line := g.mode.Line
	if line == 0 {
		return
	}
	longest := uint16(0)
	bodies := g.world.Bodies()
	for i := range g.pieces {
		p := &g.pieces[i]
		p.Landed = p.Landed || g.world.Touched(i)
		if p.Landed && (p.Tier != NoTier || g.mode.IsStone(p.Tier)) && g.mode.Altitude(bodies[i].X, bodies[i].Y)+bodies[i].R > line {
			p.Above = min(p.Above+1, DangerSteps)
			longest = max(longest, p.Above)
		} else {
			p.Above = 0
		}
	}
	warned := g.danger >= warningSteps
	g.danger = int(longest)
	switch warns := g.danger >= warningSteps; {
	case warns && !warned:
		g.emit(Event{Kind: Warned})
	case warned && !warns:
		g.emit(Event{Kind: Cleared})
	}
}

// finished judges the step that has just run.
func (g *Game) finished() bool {
	lost := g.danger == DangerSteps && g.tally.Chain == 0
	if g.mode.Level != nil {
		return g.judgeLevel() || lost
	}
	return lost || g.StepsLeft() == 0 || g.DropsLeft() == 0 && g.world.Asleep()
}
