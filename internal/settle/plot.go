package settle

import (
	"fmt"
	"strings"
)

// The plot's layout, in pixels.
const (
	plotWidth, plotHeight = 720, 360
	plotLeft, plotTop     = 52, 24
	plotRight, plotBottom = plotWidth - 16, plotHeight - 44
)

// mostLines keeps the plot of a large pile readable: beyond it, only every nth body is drawn.
const mostLines = 200

var lineColours = []string{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333"}

// Plot draws the height of each body's centre over time, as SVG.
func (t Trace) Plot() string {
	seconds := max(t.Seconds, WatchSeconds)
	top := float64(max(t.World.Height, 1))
	x := func(time float64) float64 { return plotLeft + time/seconds*(plotRight-plotLeft) }
	y := func(height float64) float64 { return plotBottom - height/top*(plotBottom-plotTop) }

	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%[1]d" height="%[2]d" `+
		`font-family="sans-serif" font-size="12"><rect width="100%%" height="100%%" fill="#fff"/>`, plotWidth, plotHeight)
	label := func(x, y float64, anchor, text string) {
		fmt.Fprintf(&svg, `<text x="%.1f" y="%.1f" text-anchor="%s">%s</text>`, x, y, anchor, text)
	}
	fmt.Fprintf(&svg, `<path d="M%.1f %dH%dV%dH%.1[1]fz" fill="#eef3f8"/>`, x(seconds-StillSeconds), plotTop, plotRight, plotBottom)
	label(x(seconds-StillSeconds/2), plotTop-8, "middle", "must be still")
	for quarter := range 5 {
		height := top * float64(quarter) / 4
		fmt.Fprintf(&svg, `<path d="M%d %.1fH%d" stroke="#ccc"/>`, plotLeft, y(height), plotRight)
		label(plotLeft-6, y(height)+4, "end", fmt.Sprintf("%g", height))
	}
	for second := 0; float64(second) <= seconds; second++ {
		label(x(float64(second)), plotBottom+16, "middle", fmt.Sprint(second))
	}
	label(plotLeft, plotTop-8, "start", "height of each body's centre")
	label(plotWidth/2, plotHeight-8, "middle", "seconds")

	for _, line := range t.lines() {
		fmt.Fprintf(&svg, "\n"+`<polyline fill="none" stroke="%s" stroke-width="1.5" points="`, lineColours[line.body%len(lineColours)])
		for _, p := range line.points {
			fmt.Fprintf(&svg, "%.1f,%.1f ", x(p.time), y(p.height))
		}
		svg.WriteString(`"/>`)
	}
	return svg.String() + "</svg>\n"
}

type point struct{ time, height float64 }

type line struct {
	body   int
	points []point
}

// lines traces the bodies. A merge shifts their indices, so lines start anew when the number of
// bodies changes.
func (t Trace) lines() []line {
	var lines []line
	for first := 0; first < len(t.Frames); {
		count, end := len(t.Frames[first].Bodies), first+1
		for end < len(t.Frames) && len(t.Frames[end].Bodies) == count {
			end++
		}
		until := t.Seconds
		if end < len(t.Frames) {
			until = t.Frames[end].Time
		}
		for i := 0; i < count; i += (count + mostLines - 1) / mostLines {
			var points []point
			for _, frame := range t.Frames[first:end] {
				points = append(points, point{frame.Time, float64(frame.Bodies[i].Y)})
			}
			lines = append(lines, line{i, append(points, point{until, points[len(points)-1].height})})
		}
		first = end
	}
	return lines
}
