//go:build !builtin

package web

// BuiltIn returns an empty site: only "make build" puts one into the program.
func BuiltIn() (Site, error) {
	return Site{}, nil
}
