package report

import (
	"encoding/xml"
	"fmt"

	"github.com/accrete-game/accrete/internal/check"
)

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

// junit has a suite for each scene, and a case for each condition.
func (r Report) junit() ([]byte, error) {
	var suites []junitSuite
	for _, result := range r.Results {
		suites = append(suites, r.suite(result))
	}
	text, err := xml.MarshalIndent(struct {
		XMLName xml.Name     `xml:"testsuites"`
		Suites  []junitSuite `xml:"testsuite"`
	}{Suites: suites}, "", "\t")
	return fmt.Appendf(nil, "%s%s\n", xml.Header, text), err
}

func (r Report) suite(result check.Result) junitSuite {
	// Some viewers keep only one of the cases that share a class and a name.
	class := "accrete.check"
	if len(r.Results) > 1 {
		class += "." + result.Name
	}
	suite := junitSuite{Name: "accrete check: " + result.Name + " in " + r.Page, Time: fmt.Sprintf("%.3f", result.Took.Seconds())}
	for _, c := range result.Conditions {
		test := junitCase{Name: c.Name, Class: class}
		if c.Fault != "" {
			test.Failure = &junitFault{c.Fault, c.Fault}
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, test)
	}
	if result.Err != nil {
		suite.Errors++
		suite.Cases = append(suite.Cases, junitCase{Name: watchable, Class: class, Error: &junitFault{result.Err.Error(), result.Err.Error()}})
		suite.Output = listed(result.PageErrors)
	} else {
		suite.Output = r.inFull(result)
	}
	suite.Tests = len(suite.Cases)
	return suite
}
