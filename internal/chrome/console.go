package chrome

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// Console collects a tab's errors: logged ones, uncaught exceptions and failed requests.
type Console struct {
	mutex  sync.Mutex
	errors []string
}

// Hear is a listener for chromedp.WithListener.
func (c *Console) Hear(event any) {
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

func (c *Console) add(message string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.errors = append(c.errors, message)
}

// Errors returns the errors so far.
func (c *Console) Errors() []string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return slices.Clone(c.errors)
}
