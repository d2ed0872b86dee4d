package settle

import (
	"encoding/xml"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func written(t *testing.T, r Report) (page string, suite junitSuite) {
	t.Helper()
	dir := t.TempDir()
	if err := r.Write(dir); err != nil {
		t.Fatal(err)
	}
	html, htmlErr := os.ReadFile(filepath.Join(dir, "report.html"))
	junit, junitErr := os.ReadFile(filepath.Join(dir, "junit.xml"))
	var parsed struct {
		Suite junitSuite `xml:"testsuite"`
	}
	if err := errors.Join(htmlErr, junitErr, xml.Unmarshal(junit, &parsed)); err != nil {
		t.Fatal(err)
	}
	return string(html), parsed.Suite
}

func TestAReportNamesTheFaultAndKeepsItsTitleAsText(t *testing.T) {
	const title = `http://localhost/?<script>&"`
	trace := traceOf(at(0, Disc{50, 60, 5}))
	page, suite := written(t, Report{Title: title, Trace: trace, Verdict: Judge(trace), Screenshot: []byte("png")})
	if suite.Tests != 4 || suite.Failures != 1 || suite.Errors != 0 || !strings.HasSuffix(suite.Name, title) {
		t.Errorf("junit.xml: %+v", suite)
	}
	for _, want := range []string{"FAIL", "mid-air", "data:image/png;base64,cG5n", "data:image/svg", "&lt;script&gt;"} {
		if !strings.Contains(page, want) {
			t.Errorf("report.html lacks %q", want)
		}
	}
}

func TestACheckThatCouldNotBeDoneIsReportedAsAnError(t *testing.T) {
	page, suite := written(t, Report{Err: ErrNoGame})
	if suite.Errors != 1 || suite.Cases[0].Error.Message != ErrNoGame.Error() || strings.Contains(page, "PASS<") {
		t.Errorf("junit.xml: %+v\n%s", suite, page)
	}
}

func TestThePlotHasALineForEachBodyUpToTheEnd(t *testing.T) {
	plot := traceOf(at(0, Disc{10, 100, 5}, Disc{50, 50, 5}), at(4, Disc{10, 0, 5}, Disc{50, 50, 5})).Plot()
	var svg struct {
		Lines []struct {
			Points string `xml:"points,attr"`
		} `xml:"polyline"`
	}
	if err := xml.Unmarshal([]byte(plot), &svg); err != nil {
		t.Fatal(err)
	}
	// From the top left corner to the middle of the bottom edge, and along it.
	if len(svg.Lines) != 2 || svg.Lines[0].Points != "52.0,24.0 378.0,316.0 704.0,316.0 " {
		t.Errorf("got %+v", svg.Lines)
	}
}
