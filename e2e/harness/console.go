package harness

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// console collects a tab's errors: logged ones, uncaught exceptions and failed requests.
type console struct {
	sync.Mutex
	errors, allowed []string
}

func (c *console) hear(event any) {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		c.add((&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			c.add(e.Entry.Text + " " + e.Entry.URL)
		}
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" {
			var words []string
			for _, arg := range e.Args {
				words = append(words, cmp.Or(arg.Description, string(arg.Value)))
			}
			c.add(strings.Join(words, " "))
		}
	}
}

func (c *console) add(message string) {
	c.Lock()
	defer c.Unlock()
	c.errors = append(c.errors, message)
}

func (c *console) allowances() []string {
	c.Lock()
	defer c.Unlock()
	return slices.Clone(c.allowed)
}

func (c *console) unexpected() []string {
	c.Lock()
	defer c.Unlock()
	return slices.DeleteFunc(slices.Clone(c.errors), func(message string) bool {
		return slices.ContainsFunc(c.allowed, func(part string) bool { return strings.Contains(message, part) })
	})
}

// Errors returns the errors on the console so far, allowed or not.
func (p *Page) Errors() []string {
	p.console.Lock()
	defer p.console.Unlock()
	return slices.Clone(p.console.errors)
}

// AllowErrors keeps errors that contain one of the texts, earlier ones too, from failing the test.
func (p *Page) AllowErrors(parts ...string) {
	p.console.Lock()
	defer p.console.Unlock()
	p.console.allowed = append(p.console.allowed, parts...)
}
