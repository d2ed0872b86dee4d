package settle

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"fmt"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"
)

// Report is one run of the check.
type Report struct {
	Title      string // what was checked
	Trace      Trace
	Verdict    Verdict
	Screenshot []byte // PNG; may be missing
	Err        error  // why the check could not be done, in which case there is no verdict
}

// Outcome is the verdict in a word.
func (r Report) Outcome() string {
	switch {
	case r.Err != nil:
		return "ERROR"
	case r.Verdict.Faults() != nil:
		return "FAIL"
	default:
		return "PASS"
	}
}

// Table has a heading row and a row for each body.
func (v Verdict) Table() [][]string {
	rows := [][]string{{"body", "radius", "rest height", "time to settle", "jitter"}}
	for i, b := range v.Bodies {
		height, since := fmt.Sprint(b.Y), fmt.Sprintf("%.2f s", b.Since)
		if !b.Still {
			since = "moving"
		}
		rows = append(rows, []string{fmt.Sprint(i), fmt.Sprint(b.R), height, since, fmt.Sprintf("%.3g", b.Jitter)})
	}
	return rows
}

// Print writes the report as text, with the verdict last.
func (r Report) Print(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, row := range r.Verdict.Table() {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	fmt.Fprintln(table)
	for _, c := range r.Verdict.Conditions {
		if c.Fault == "" {
			fmt.Fprintf(table, "ok\t%s\n", c.Name)
		} else {
			fmt.Fprintf(table, "not ok\t%s: %s\n", c.Name, c.Fault)
		}
	}
	fmt.Fprintf(table, "\n%s: %s, %d frames in %.1f s\n", r.Outcome(), r.Title, len(r.Trace.Frames), r.Trace.Seconds)
	return table.Flush()
}

//go:embed report.html
var reportPage string

// Write puts junit.xml, report.html, heights.svg and screenshot.png in dir. The page holds its own
// copies of the pictures, so that it can be sent alone.
func (r Report) Write(dir string) error {
	plot := []byte(r.Trace.Plot())
	var page bytes.Buffer
	err := template.Must(template.New("").Parse(reportPage)).Execute(&page, map[string]any{
		"Report":     r,
		"Plot":       dataURL("image/svg+xml", plot),
		"Screenshot": dataURL("image/png", r.Screenshot),
	})
	junit, junitErr := r.junit()
	if err := errors.Join(err, junitErr, os.MkdirAll(dir, 0o755)); err != nil {
		return err
	}
	files := map[string][]byte{"junit.xml": junit, "report.html": page.Bytes(), "heights.svg": plot}
	if r.Screenshot != nil {
		files["screenshot.png"] = r.Screenshot
	} else if err := os.Remove(filepath.Join(dir, "screenshot.png")); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err // an earlier run's would pass for this one's
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func dataURL(kind string, data []byte) template.URL {
	return template.URL("data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data))
}

type (
	junitSuite struct {
		Name     string      `xml:"name,attr"`
		Tests    int         `xml:"tests,attr"`
		Failures int         `xml:"failures,attr"`
		Errors   int         `xml:"errors,attr"`
		Time     string      `xml:"time,attr"`
		Cases    []junitCase `xml:"testcase"`
		Output   string      `xml:"system-out,omitempty"`
	}
	junitCase struct {
		Name    string      `xml:"name,attr"`
		Class   string      `xml:"classname,attr"`
		Failure *junitFault `xml:"failure"`
		Error   *junitFault `xml:"error"`
	}
	junitFault struct {
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"` // some viewers show only this
	}
)

func (r Report) junit() ([]byte, error) {
	const class = "accrete.check"
	suite := junitSuite{Name: "accrete check: " + r.Title, Time: fmt.Sprintf("%.3f", r.Trace.Seconds)}
	for _, c := range r.Verdict.Conditions {
		test := junitCase{Name: c.Name, Class: class}
		if c.Fault != "" {
			test.Failure = &junitFault{c.Fault, c.Fault}
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, test)
	}
	var printed strings.Builder
	if r.Err != nil {
		suite.Errors++
		suite.Cases = append(suite.Cases, junitCase{
			Name: "the game could be watched", Class: class, Error: &junitFault{r.Err.Error(), r.Err.Error()},
		})
	} else if err := r.Print(&printed); err != nil {
		return nil, err
	}
	suite.Tests, suite.Output = len(suite.Cases), printed.String()
	text, err := xml.MarshalIndent(struct {
		XMLName xml.Name   `xml:"testsuites"`
		Suite   junitSuite `xml:"testsuite"`
	}{Suite: suite}, "", "\t")
	return fmt.Appendf(nil, "%s%s\n", xml.Header, text), err
}
