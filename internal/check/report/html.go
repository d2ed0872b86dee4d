package report

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"html/template"
	"slices"

	"github.com/accrete-game/accrete/internal/check"
)

// mostRows keeps the page of a large pile light. The JUnit file lists every body.
const mostRows = 200

//go:embed report.html
var pageSource string

// section is a scene as the page shows it.
type section struct {
	check.Result
	Outcome  string
	Open     bool
	Pictures []picture
	Table    [][]string
	LeftOut  int // bodies that the table does not list
}

type picture struct {
	Caption string
	Source  template.URL
}

func (r Report) html() ([]byte, error) {
	var sections []section
	for _, result := range r.Results {
		sections = append(sections, newSection(result, len(r.Results) == 1))
	}
	// What needs reading comes first.
	slices.SortStableFunc(sections, func(a, b section) int {
		rank := []string{fail, notDone, pass}
		return slices.Index(rank, a.Outcome) - slices.Index(rank, b.Outcome)
	})
	var page bytes.Buffer
	err := template.Must(template.New("").Parse(pageSource)).Execute(&page, map[string]any{
		"Outcome": outcome(r.Results...), "Page": r.Page, "Tally": r.tally(), "PageErrors": r.pageErrors(), "Sections": sections,
	})
	return page.Bytes(), err
}

func newSection(result check.Result, alone bool) section {
	s := section{Result: result, Outcome: outcome(result), Open: alone || !result.OK()}
	add := func(caption, kind string, data []byte) {
		s.Pictures = append(s.Pictures, picture{caption, template.URL("data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data))})
	}
	if len(result.Drawn.Last().Bodies) > 0 {
		p := newPlots(result)
		add("Where each body went", "image/svg+xml", []byte(p.board()))
		add("Up and down", "image/svg+xml", []byte(p.heights()))
		add("Sideways", "image/svg+xml", []byte(p.sideways()))
		add("How much each body moved", "image/svg+xml", []byte(p.movement()))
		s.Table = table(result.Drawn)
		s.LeftOut = max(0, len(s.Table)-1-mostRows)
		s.Table = s.Table[:len(s.Table)-s.LeftOut]
	}
	if result.Screenshot != nil {
		add("The page at the end", "image/png", result.Screenshot)
	}
	return s
}
