package report

import (
	"fmt"
	"math"
	"strings"
)

// The layout of a plot, in pixels. It is narrow enough for its words to be read on a phone.
const (
	plotWidth, plotHeight = 360, 264 // without the legend
	plotLeft, plotTop     = 48, 24
	plotRight, plotBottom = plotWidth - 12, plotHeight - 40

	legendColumns, legendRow = 4, 18

	ink, faint = "#191233", "#e6e4ee"
	dashed     = ` stroke-dasharray="4 3"`
)

// svg is a picture in the making.
type svg struct{ strings.Builder }

func (s *svg) add(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

// label writes text of our own, which needs no escaping.
func (s *svg) label(x, y float64, anchor, text string) {
	s.add(`<text x="%.1f" y="%.1f" text-anchor="%s">%s</text>`, x, y, anchor, text)
}

// polyline draws a line through samples, leaving out those within a pixel of the one before.
func (s *svg) polyline(colour, style string, samples []sample, place func(sample) (x, y float64)) {
	var points []string
	lastX, lastY := math.Inf(1), 0.0
	for i, at := range samples {
		if x, y := place(at); math.Hypot(x-lastX, y-lastY) >= 1 || i == len(samples)-1 {
			points, lastX, lastY = append(points, fmt.Sprintf("%.1f,%.1f", x, y)), x, y
		}
	}
	s.add(`<polyline fill="none" stroke="%s" stroke-width="1.5"%s points="%s"/>`, colour, style, strings.Join(points, " "))
}

// key is an entry of a legend.
type key struct{ name, colour, style string }

// finish puts the legend under the picture, and returns the whole.
func (s *svg) finish(legend []key) string {
	for i, k := range legend {
		x, y := float64(4+i%legendColumns*(plotWidth-4)/legendColumns), float64(plotHeight+8+i/legendColumns*legendRow)
		s.add(`<path d="M%g %gh14" stroke="%s" stroke-width="2.5"%s/>`, x, y, k.colour, k.style)
		s.label(x+18, y+4, "start", k.name)
	}
	height := plotHeight + (len(legend)+legendColumns-1)/legendColumns*legendRow
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%[1]d" height="%[2]d" font-family="sans-serif" `+
		`font-size="12" fill="%s" stroke-linejoin="round"><rect width="100%%" height="100%%" fill="#fff"/>`+"\n%s</svg>\n", plotWidth, height, ink, s)
}
