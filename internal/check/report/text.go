package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/accrete-game/accrete/internal/check"
	"github.com/accrete-game/accrete/internal/check/judge"
)

// table has a heading row and a row for each body.
func table(drawn judge.Trace) [][]string {
	rows := [][]string{{"body", "radius", "rest height", "time to settle", "jitter"}}
	for i, b := range drawn.Rests() {
		since := fmt.Sprintf("%.2f s", b.Since)
		if !b.Still {
			since = "moving"
		}
		rows = append(rows, []string{fmt.Sprint(i), fmt.Sprint(b.R), fmt.Sprint(b.Y), since, fmt.Sprintf("%.3g", b.Jitter)})
	}
	return rows
}

// Print writes the report as text, with the verdict last. One scene is told in full. Of several, each
// has a line, and one more for each fault. A run in which nothing could be checked prints nothing.
func (r Report) Print(w io.Writer) error {
	var text strings.Builder
	checked := false
	for _, result := range r.Results {
		checked = checked || result.Err == nil
		fmt.Fprintf(&text, "%-5s  %s\n", outcome(result), result.Name)
		if result.Err != nil {
			fmt.Fprintf(&text, "       %v\n", result.Err)
		}
		for _, fault := range result.Faults() {
			fmt.Fprintf(&text, "       %s\n", fault)
		}
	}
	fmt.Fprintf(&text, "\n%s%s: %s in %s\n", listed(r.pageErrors()), outcome(r.Results...), r.tally(), r.Page)
	if !checked {
		return nil
	}
	if len(r.Results) == 1 {
		_, err := io.WriteString(w, r.inFull(r.Results[0]))
		return err
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func (r Report) inFull(result check.Result) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	watch := ""
	if result.Drawn != nil {
		for _, row := range table(result.Drawn) {
			fmt.Fprintln(columns, strings.Join(row, "\t"))
		}
		fmt.Fprintln(columns)
		watch = fmt.Sprintf(", %d frames in %d.0 s", len(result.Drawn), judge.WatchSeconds)
	}
	for _, c := range result.Conditions {
		if c.Fault == "" {
			fmt.Fprintf(columns, "ok\t%s\n", c.Name)
		} else {
			fmt.Fprintf(columns, "not ok\t%s: %s\n", c.Name, c.Fault)
		}
	}
	_ = columns.Flush() // a Builder takes everything
	fmt.Fprintf(&text, "\n%s%s: %s in %s%s\n", listed(result.PageErrors), outcome(result), result.Name, r.Page, watch)
	return text.String()
}

func listed(pageErrors []string) string {
	if pageErrors == nil {
		return ""
	}
	indented := strings.ReplaceAll("\n"+strings.Join(pageErrors, "\n"), "\n", "\n  ")
	return "Errors on the page's console, which do not fail the check:" + indented + "\n\n"
}

// PrintJSON writes the report as one JSON object.
func (r Report) PrintJSON(w io.Writer) error {
	type condition struct {
		Name   string `json:"name"`
		OK     bool   `json:"ok"`
		Detail string `json:"detail"`
	}
	type scene struct {
		Name       string      `json:"name"`
		OK         bool        `json:"ok"`
		Conditions []condition `json:"conditions"`
		Error      string      `json:"error,omitempty"`
		PageErrors []string    `json:"pageErrors,omitempty"`
	}
	var scenes []scene
	for _, result := range r.Results {
		s := scene{Name: result.Name, OK: result.OK(), PageErrors: result.PageErrors}
		for _, c := range result.Conditions {
			s.Conditions = append(s.Conditions, condition{c.Name, c.Fault == "", cmp.Or(c.Fault, c.Note)})
		}
		if result.Err != nil {
			s.Error = result.Err.Error()
			s.Conditions = append(s.Conditions, condition{watchable, false, s.Error})
		}
		scenes = append(scenes, s)
	}
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return out.Encode(struct {
		OK     bool    `json:"ok"`
		Scenes []scene `json:"scenes"`
	}{outcome(r.Results...) == pass, scenes})
}
