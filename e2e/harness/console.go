package harness

import (
	"slices"
	"strings"
)

// Errors returns the errors on the console so far, allowed or not.
func (p *Page) Errors() []string {
	return p.console.Errors()
}

// AllowErrors keeps errors that contain one of the texts, earlier ones too, from failing the test.
func (p *Page) AllowErrors(parts ...string) {
	p.allowed = append(p.allowed, parts...)
}

func (p *Page) unexpectedErrors() []string {
	return slices.DeleteFunc(append(p.Errors(), p.driver.errors()...), func(message string) bool {
		return slices.ContainsFunc(p.allowed, func(part string) bool { return strings.Contains(message, part) })
	})
}
