package app

import (
	"cmp"

	"github.com/accrete-game/accrete/game/record"
	"github.com/accrete-game/accrete/wasm/internal/message"
)

func (g *games) Rankings(language string) (rankings []message.Ranking) {
	current := g.spec.origin.Ranking()
	add := func(o record.Origin) {
		r := message.Ranking{Board: o.Ranking(), Mode: o.Mode.Name, Date: dateOf(o.Mode, o.Seed)}
		for _, listed := range rankings {
			if listed.Board == r.Board {
				return
			}
		}
		if level := o.Mode.Level; level != nil {
			translated, _ := level.Titles[language].(string)
			r.Level, r.Title = true, cmp.Or(translated, level.Title)
		}
		if r.Current = r.Board == current; r.Current {
			played := g.table.match.Game()
			r.Sendable = g.spec.saved() && played.Over() && !played.Assisted()
		}
		if r.Board != "" && (r.Date.Present || !o.Mode.Dated) {
			rankings = append(rankings, r)
		}
	}
	if g.page.scene != nil {
		add(record.SceneOrigin(g.page.scene))
	}
	for _, mode := range g.offer.modes {
		if mode == g.spec.origin.Mode {
			add(g.spec.origin) // an earlier Daily takes the place of today's
		} else if g.page.scene == nil || g.page.scene.Mode.Name != mode.Name { // and the page's scene that of its mode
			add(record.ModeOrigin(mode, uint32(g.today.Date)))
		}
	}
	add(g.spec.origin)
	return rankings
}
