package app

import (
	"slices"
	"strings"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/wasm/internal/message"
)

// An offer is the modes that a page lets its visitors play, in the page's order.
type offer struct {
	modes []*game.Mode
	names string // separated by spaces
}

func offerOf(modes []*game.Mode) offer {
	var names []string
	for _, mode := range modes {
		names = append(names, mode.Name)
	}
	return offer{modes, strings.Join(names, " ")}
}

// check refuses a mode that is not on offer. A plain scene is not played, so it passes.
func (o offer) check(mode *game.Mode) error {
	if !mode.Deals() || slices.ContainsFunc(o.modes, func(m *game.Mode) bool { return m.Name == mode.Name }) {
		return nil
	}
	return message.Refuse(message.CodeBadOption, "mode: "+mode.Name+` is not among this page's modes, "`+o.names+`"`)
}

func (o offer) modeNamed(name string) (*game.Mode, error) {
	mode, err := game.MenuModeNamed(name)
	if err != nil {
		return nil, err
	}
	return mode, o.check(mode)
}

// words splits an attribute at ASCII spaces, as HTML does.
func words(attribute string) (all []string) {
	for word := range strings.FieldsFuncSeq(attribute, func(c rune) bool { return c <= ' ' }) {
		all = append(all, word)
	}
	return all
}

// readModes keeps the names that are right, so that one slip does not undo a page's whole list.
func readModes(attribute string) (o offer, err error) {
	var modes []*game.Mode
	for _, name := range words(attribute) {
		if mode, unknown := game.MenuModeNamed(name); unknown != nil {
			err = badList("modes", "any of "+offerOf(game.MenuModes()).names, name)
		} else if !slices.Contains(modes, mode) {
			modes = append(modes, mode)
		}
	}
	if modes == nil {
		modes = game.MenuModes()
	}
	return offerOf(modes), err
}

// readAids returns those that the attribute leaves out.
func readAids(attribute string) (withheld game.Aids, err error) {
	names := words(attribute)
	if len(names) == 0 {
		return withheld, nil
	}
	var allowed game.Aids
	for _, name := range names {
		if !allowed.Allow(name) && (name != "none" || len(names) > 1) {
			err = badList("aids", "none alone, or any of reserve undo hint", name)
		}
	}
	return game.Aids{Reserve: !allowed.Reserve, Undo: !allowed.Undo, Hint: !allowed.Hint}, err
}

func badList(attribute, allowed, got string) error {
	return message.Refuse(message.CodeBadOption,
		attribute+": must be "+allowed+", separated by spaces, got "+jsonlite.Describe(got))
}

// SetOffer leaves a game whose mode is withdrawn. That stays saved.
func (g *games) SetOffer(modes, aids string) {
	o, badModes := readModes(modes)
	withheld, badAids := readAids(aids)
	for _, err := range []error{badModes, badAids} {
		if err != nil {
			g.out.Report(err)
		}
	}
	g.offer = o
	g.table.withhold(withheld)
	if g.mode == nil {
		return
	}
	withdrawn := o.check(g.mode) != nil
	if withdrawn {
		g.mode = g.lastMode()
	}
	if withdrawn && !g.away || g.keeper != nil && o.check(g.spec.origin.Mode) != nil {
		g.open(g.home(g.mode), g.table.autoplay, func(error) {})
	}
}
