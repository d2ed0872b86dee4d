package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/accrete-game/accrete/web"
	"github.com/accrete-game/accrete/web/build"
)

type exportCmd struct {
	Target string `arg:"" name:"dir|file.zip" help:"The folder to write into, or the zip to write."`
	URL    string `placeholder:"URL" help:"Where the folder will be published. Link previews need it to show their picture, and shared links lead there."`
	Server string `placeholder:"URL" help:"The address of an accrete serve, which gives the page its rankings."`
	Maker  bool   `help:"Add maker.html, a page on which anyone can make a skinned site."`
	customFlags
}

func (exportCmd) Help() string {
	return `Writes index.html, accrete.js and what they load, with relative paths. A folder also gets gzip and Brotli copies. It can be run again over its own output, and never replaces or deletes a file that it did not write.

Examples:

	accrete export static/accrete
	accrete export public --url https://example.com/game/
	accrete export public --server https://scores.example.com/
	accrete export accrete.zip
	accrete export public --skin photos/    # your own pictures, from the smallest piece
	accrete export public --skin skin.json  # with a title, colours and sounds`
}

func (c *exportCmd) Run(ctx context.Context, std *streams) error {
	if c.Target == "" || c.Target == "-" {
		return errors.New("export needs the name of a folder or a zip")
	}
	custom, _, err := c.read(ctx, std)
	if err != nil {
		return err
	}
	if c.URL != "" {
		if custom.Address, err = web.ParseAddress(c.URL); err != nil {
			return fmt.Errorf("--url: %w", err)
		}
	}
	if c.Server != "" {
		if custom.Server, err = web.ParseAddress(c.Server); err != nil {
			return fmt.Errorf("--server: %w", err)
		}
	}
	game, site, err := buildSite(ctx, std, custom)
	if err != nil {
		return err
	}
	if c.Maker {
		maker, err := build.OwnMaker(ctx, game, std.err)
		if err != nil {
			return err
		}
		site = site.With(maker)
	}
	if strings.EqualFold(filepath.Ext(c.Target), ".zip") {
		err = site.ExportZip(c.Target)
	} else {
		err = site.Compressed(web.Best).ExportDir(c.Target)
	}
	if err != nil {
		return err
	}
	fmt.Fprintln(std.err, "Exported the game to", c.Target)
	return nil
}
