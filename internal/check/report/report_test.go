package report

import (
	"encoding/xml"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/internal/check"
	"github.com/accrete-game/accrete/internal/check/baseline"
	"github.com/accrete-game/accrete/internal/check/judge"
)

var box = judge.World{Width: 100, Height: 100, Gravity: 250}

// slide is a ball that goes along the floor from x = 25, in 100 steps.
func slide(to float32) judge.Trace {
	return judge.Trace{judge.StepFrame(0, []judge.Disc{{X: 25, Y: 5, R: 5}}), judge.StepFrame(100, []judge.Disc{{X: to, Y: 5, R: 5}})}
}

func resultOf(name string, drawn judge.Trace) check.Result {
	return check.Result{
		Scene: check.Scene{Name: name, World: box}, Drawn: drawn, Path: drawn, Conditions: judge.Settling(box, drawn), Screenshot: []byte(name),
	}
}

func mixed() Report {
	sound := resultOf("sound", slide(75))
	sound.PageErrors = []string{"<b>ads</b> is not defined"}
	return Report{Page: `http://localhost/?<script>&"`, Results: []check.Result{
		sound,
		resultOf("frozen", judge.Trace{{Bodies: []judge.Disc{{X: 50, Y: 60, R: 5}}}}),
		{Scene: check.Scene{Name: "lost"}, Err: check.ErrNoGame},
	}}
}

func TestEachSceneIsASuiteAndASectionAndTextStaysText(t *testing.T) {
	dir, r := t.TempDir(), mixed()
	err := r.Write(dir)
	read := func(name string) []byte {
		data, readErr := os.ReadFile(filepath.Join(dir, name))
		err = errors.Join(err, readErr)
		return data
	}
	var junit struct {
		Suites []junitSuite `xml:"testsuite"`
	}
	page, screenshot, text := string(read("report.html")), string(read("screenshot.png")), read("junit.xml")
	if err := errors.Join(err, xml.Unmarshal(text, &junit)); err != nil || len(junit.Suites) != 3 {
		t.Fatal(err, junit)
	}
	for i, want := range [][3]int{{4, 0, 0}, {4, 1, 0}, {1, 0, 1}} {
		if s := junit.Suites[i]; [3]int{s.Tests, s.Failures, s.Errors} != want || !strings.HasSuffix(s.Name, r.Results[i].Name+" in "+r.Page) {
			t.Errorf("junit.xml: %+v", s)
		}
	}
	for _, want := range []string{
		"PASS</span> sound", "FAIL</span> frozen", "ERROR</span> lost", "mid-air", check.ErrNoGame.Error(),
		"data:image/png;base64,c291bmQ", "data:image/svg", "&lt;script&gt;", "&lt;b&gt;ads",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("report.html lacks %q", want)
		}
	}
	if screenshot != "frozen" {
		t.Errorf("screenshot.png is that of %q, not of the first scene that failed", screenshot)
	}
}

func TestTextAndJSONGiveEachScenesVerdict(t *testing.T) {
	var text, json strings.Builder
	if err := errors.Join(mixed().Print(&text), mixed().PrintJSON(&json)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"PASS   sound\nFAIL   frozen\n       1 of 1 ended in mid-air", "\n  <b>ads</b> is not", "ERROR: 1 of 3 scenes hold, 1 could not be checked",
		`{"ok":false,"scenes":[{"name":"sound","ok":true,"conditions":[{"name":"a body was seen","ok":true,"detail":""}`,
		`"ok":false,"detail":"1 of 1 ended in mid-air`, `"name":"lost","ok":false`,
	} {
		if !strings.Contains(text.String()+json.String(), want) {
			t.Errorf("no %q in\n%s%s", want, &text, &json)
		}
	}
}

type plotted struct {
	Lines []struct {
		Points string `xml:"points,attr"`
		Dashes string `xml:"stroke-dasharray,attr"`
		Colour string `xml:"stroke,attr"`
	} `xml:"polyline"`
	Labels []string `xml:"text"`
}

func parsePlot(t *testing.T, plot string) (parsed plotted) {
	t.Helper()
	if err := xml.Unmarshal([]byte(plot), &parsed); err != nil || strings.Contains(plot, "NaN") || strings.Contains(plot, "Inf") {
		t.Fatal(err, plot)
	}
	return parsed
}

func TestASidewaysSlideShowsBesideItsBaseline(t *testing.T) {
	r := resultOf("slide", slide(75))
	r.Baseline = baseline.New(slide(50), 0)
	r.Difference = r.Baseline.Compare(r.Drawn, 0)
	p := newPlots(r)
	// The axis is two seconds and 300 px wide, and 100 units and 200 px high.
	got := parsePlot(t, p.sideways())
	if len(got.Lines) != 2 || got.Lines[0].Dashes == "" || !strings.HasSuffix(got.Lines[0].Points, " 348.0,124.0") ||
		got.Lines[1].Points != "48.0,174.0 298.0,74.0 348.0,74.0" {
		t.Errorf("got %+v", got.Lines)
	}
	for _, plot := range []string{p.board(), p.heights(), p.sideways(), p.movement()} {
		if labels := strings.Join(parsePlot(t, plot).Labels, ","); !strings.Contains(labels, "body 0,baseline") {
			t.Errorf("the labels are %s", labels)
		}
	}
}

func TestABodyKeepsItsColourThroughAMerge(t *testing.T) {
	bystander := judge.Disc{X: 90, Y: 5, R: 5}
	got := parsePlot(t, newPlots(resultOf("merge", judge.Trace{
		judge.StepFrame(0, []judge.Disc{{X: 10, Y: 5, R: 5}, {X: 19, Y: 5, R: 5}, bystander}),
		judge.StepFrame(30, []judge.Disc{bystander, {X: 14, Y: 7, R: 7}}),
	})).sideways())
	if len(got.Lines) != 5 {
		t.Fatalf("got %+v", got.Lines)
	}
	for _, l := range got.Lines {
		if strings.HasSuffix(l.Points, ",44.0") != (l.Colour == colours[0]) {
			t.Errorf("the line %s is %s", l.Points, l.Colour)
		}
	}
}
