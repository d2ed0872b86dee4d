//go:build builtin

package web

import "embed"

//go:embed built
var built embed.FS

// BuiltIn returns the site that "make build" put into this program.
func BuiltIn() (Site, error) {
	entries, err := built.ReadDir("built")
	if err != nil {
		return nil, err
	}
	site := Site{}
	for _, entry := range entries {
		if site[entry.Name()], err = built.ReadFile("built/" + entry.Name()); err != nil {
			return nil, err
		}
	}
	return site, nil
}
