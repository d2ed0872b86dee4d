package report

import (
	"fmt"
	"math"
	"slices"

	"github.com/accrete-game/accrete/internal/check"
	"github.com/accrete-game/accrete/internal/check/judge"
	"github.com/accrete-game/accrete/physics"
)

// plots draws a scene as SVG. If the scene has left its baseline, that is drawn too, dashed.
type plots struct {
	check.Result
	now, before []line
	legend      []key
	seconds     float64 // the end of the time axis: a little after the last move
}

func newPlots(result check.Result) plots {
	featured, step := features(result)
	p := plots{Result: result}
	now, before := result.Drawn, judge.Trace{}
	if result.Difference != nil {
		// Steps are set against steps, so that what has not changed coincides.
		now, before = result.Path, result.Baseline.Trace()
	}
	p.now, p.before = lines(now, featured, step), lines(before, featured, step)
	for rank, i := range featured {
		p.legend = append(p.legend, key{fmt.Sprint("body ", i), colours[rank], ""})
	}
	if slices.ContainsFunc(slices.Concat(p.now, p.before), func(l line) bool { return l.colour == grey }) {
		p.legend = append(p.legend, key{"others", grey, ""})
	}
	if result.Difference != nil {
		p.legend = append(p.legend, key{"baseline", ink, dashed})
	}
	lastMove := before.Last().Time
	for _, rest := range now.Rests() {
		lastMove = max(lastMove, rest.Since)
	}
	// The axis has four parts, so its end is 1, 2, 4 or 8.
	for p.seconds = 1; p.seconds < min(1.05*lastMove, judge.WatchSeconds); {
		p.seconds *= 2
	}
	return p
}

func (p plots) heights() string {
	return p.coordinate("height of the centre", p.World.Height, func(s sample) float32 { return s.Y })
}

func (p plots) sideways() string {
	return p.coordinate("distance from the left wall", p.World.Width, func(s sample) float32 { return s.X })
}

func (p plots) coordinate(title string, side float32, of func(sample) float32) string {
	var marks []string
	for quarter := range 5 {
		marks = append(marks, fmt.Sprintf("%.5g", side*float32(quarter)/4))
	}
	return p.overTime(title, marks, func(s sample) float64 { return float64(of(s) / max(side, 1e-3)) })
}

// movement has a logarithmic scale, on which the least jitter shows as well as a fall.
func (p plots) movement() string {
	moves := func(lines []line) []line {
		lines = slices.Clone(lines)
		for n, l := range lines {
			var samples []sample
			for i := 1; i < len(l.samples); i++ {
				from, to := l.samples[i-1], l.samples[i]
				if steps := (to.time - from.time) * physics.StepsPerSecond; steps > 0 && (i < len(l.samples)-1 || l.ends) {
					moved := judge.Disc{Y: float32(judge.Distance(from.Disc, to.Disc) / steps)}
					samples = append(samples, sample{moved, from.time}, sample{moved, to.time})
				}
			}
			lines[n].samples = samples
		}
		return lines
	}
	p.now, p.before = moves(p.now), moves(p.before)
	return p.overTime("distance in a step", []string{"0", "1e-5", "0.001", "0.1", "10"}, func(s sample) float64 {
		return min(max((math.Log10(float64(s.Y))+7)/8, 0), 1)
	})
}

// overTime plots a value that is given as a share of an axis with these marks.
func (p plots) overTime(title string, marks []string, share func(sample) float64) string {
	x := func(time float64) float64 { return plotLeft + min(time/p.seconds, 1)*(plotRight-plotLeft) }
	y := func(share float64) float64 { return plotBottom - share*(plotBottom-plotTop) }
	var s svg
	if still := float64(judge.WatchSeconds - judge.StillSeconds); p.seconds > still {
		s.add(`<path d="M%.1f %dH%dV%dH%.1[1]fz" fill="#eef3f8"/>`, x(still), plotTop, plotRight, plotBottom)
		s.label(plotRight, plotTop-8, "end", "must be still")
	}
	for i, mark := range marks {
		part := float64(i) / float64(len(marks)-1)
		s.add(`<path d="M%d %.1fH%d" stroke="%s"/>`, plotLeft, y(part), plotRight, faint)
		s.label(plotLeft-6, y(part)+4, "end", mark)
		s.label(x(part*p.seconds), plotBottom+16, "middle", fmt.Sprint(part*p.seconds))
	}
	s.label(plotLeft, plotTop-8, "start", title)
	s.label((plotLeft+plotRight)/2, plotBottom+32, "middle", "seconds")
	legend := p.legend
	if d := p.Difference; d != nil {
		const dotted = ` stroke-dasharray="1.5 2.5"`
		s.add(`<path d="M%.1f %dV%d" stroke="#b3261e" stroke-width="1.5"%s/>`, x(float64(d.Step)/physics.StepsPerSecond), plotTop, plotBottom, dotted)
		legend = append(slices.Clone(legend), key{fmt.Sprint("step ", d.Step), "#b3261e", dotted})
	}
	p.eachLine(func(l line, style string) {
		s.polyline(l.colour, style, l.samples, func(at sample) (float64, float64) { return x(at.time), y(share(at)) })
	})
	return s.finish(legend)
}

func (p plots) eachLine(draw func(l line, style string)) {
	for _, l := range p.before {
		draw(l, dashed)
	}
	for _, l := range p.now {
		draw(l, "")
	}
}

// board draws the box from the front, with each body's way and where it ended.
func (p plots) board() string {
	const margin = 8
	width, height := float64(p.World.Width), float64(p.World.Height)
	scale := min((plotWidth-2*margin)/width, (plotHeight-2*margin)/height)
	place := func(x, y float64) (float64, float64) {
		return plotWidth/2 + (x-width/2)*scale, plotHeight/2 - (y-height/2)*scale
	}
	centre := func(at sample) (float64, float64) { return place(float64(at.X), float64(at.Y)) }

	var s svg
	left, top := place(0, height)
	s.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="#faf9fd" stroke="%s"/>`, left, top, width*scale, height*scale, ink)
	for _, o := range p.World.Obstacles {
		x1, y1 := place(o.From.Elem())
		x2, y2 := place(o.To.Elem())
		s.add(`<path d="M%.1f %.1fL%.1f %.1f" stroke="#5c5775" stroke-width="%.1f" stroke-linecap="round"/>`, x1, y1, x2, y2, max(2*o.R*scale, 1.5))
	}
	if a := p.World.Attractor; a != nil {
		x, y := place(a.Elem())
		s.add(`<path d="M%.1f %.1fh10m-5-5v10" stroke="%s"/>`, x-5, y, ink)
	}
	p.eachLine(func(l line, style string) {
		s.polyline(l.colour, style, l.samples, centre)
		if last := l.samples[len(l.samples)-1]; l.ends {
			x, y := centre(last)
			s.add(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s" fill-opacity=".15" stroke="%[4]s"%s/>`, x, y, float64(last.R)*scale, l.colour, style)
		}
	})
	return s.finish(p.legend)
}
