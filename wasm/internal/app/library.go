package app

import (
	"cmp"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/profile"
	"github.com/accrete-game/accrete/physics"
	"github.com/accrete-game/accrete/wasm/internal/message"
	"github.com/accrete-game/accrete/wasm/internal/shelf"
)

// library shows the shelf to the menus.
type library struct{ games *games }

// shelf has the game on the table as it stands.
func (l library) shelf() *shelf.Shelf {
	l.games.save()
	return l.games.shelf
}

func (library) Modes() (modes []message.ModeInfo) {
	for _, m := range game.MenuModes() {
		modes = append(modes, message.ModeInfo{
			Name: m.Name, Tiers: len(m.Radii), Drops: m.DropLimit, Seconds: m.TimeLimit / physics.StepsPerSecond,
			Dealt: m.DropTiers, TopMerges: len(m.Points) == len(m.Radii), Dated: m.Dated, Replay: m.Replays,
		})
	}
	return modes
}

func (l library) Finished(name string) (games []message.FinishedGame, err error) {
	mode, err := game.MenuModeNamed(name)
	if err != nil {
		return nil, err
	}
	if mode.Seats > 1 {
		return l.finishedMatches(), nil
	}
	for i, g := range l.shelf().Profile().Games(mode) {
		games = append(games, message.FinishedGame{
			Score: g.Score, At: g.At, Best: i == 0 && !g.Assisted && g.Under(mode), Assisted: g.Assisted, Record: g.Record,
			EarlierRules: !g.Under(mode),
		})
	}
	return games, nil
}

func (l library) Unfinished() (games []message.UnfinishedGame) {
	s, k := l.shelf(), l.games.keeper
	for _, g := range s.Unfinished() {
		if l.games.offer.check(g.Mode) != nil {
			continue
		}
		kind := message.Kind(g.Kind)
		if g.Kind == shelf.Own && (s.InSlot(g.Slot) != g || g.Mode.Dated && int(g.Seed) != l.games.today.Date) {
			kind = message.KindEarlier
		}
		games = append(games, message.UnfinishedGame{
			ID: g.ID, Mode: g.Mode.Name, Kind: kind, Score: g.Tally.Score, Drops: g.Tally.Drops, At: g.At,
			Date: dateOf(g.Mode, g.Seed), Assisted: g.Tally.Assisted, OnBoard: k != nil && k.label.ID == g.ID,
		})
		if g.Mode.Seats > 1 {
			games[len(games)-1].Rival = g.Players[1].String()
		}
		if g.Mode.Level != nil {
			games[len(games)-1].Level = message.Some(levelOf(g.Mode))
		}
	}
	return games
}

func (l library) Board(id string) (message.Board, error) {
	g := l.shelf().Find(id)
	if g == nil {
		return message.Board{}, errGone
	}
	return boardOf(g.Mode, g.Board), nil
}

func boardOf(m *game.Mode, pieces []game.Placement) message.Board {
	board := message.Board{Width: m.Width, Height: m.Height, Line: m.Line, Core: m.Core}
	for _, p := range pieces {
		board.Pieces = append(board.Pieces, message.Piece{X: p.X, Y: p.Y, R: p.R, Tier: message.Count(p.Tier)})
	}
	for _, o := range m.Solids() {
		for i := range o.Segments() {
			from, to := o.Segment(i)
			board.Segments = append(board.Segments, message.Segment{
				FromX: from.X, FromY: from.Y, ToX: to.X, ToY: to.Y, R: o.R, Material: message.MaterialOf(m, &o),
			})
		}
	}
	return board
}

func (l library) Delete(id string) {
	l.games.save()
	l.games.giveUp(id)
	l.games.catchUp()
}

func (l library) Settings() map[string]any { return l.games.shelf.Profile().Settings() }

func (l library) SaveSettings(changed map[string]any) (err error) {
	l.games.shelf.UpdateProfile(func(p *profile.Profile) {
		for key, value := range changed {
			err = cmp.Or(err, p.Set(key, value, l.games.host.Time()))
		}
	})
	return err
}

func (l library) ExportFile() string { return l.shelf().Export() }

func (l library) ImportFile(text string, done func(error)) {
	l.shelf().Import(text, func(err error) {
		switch game.Code(err) {
		case game.Newer:
			err = message.Refuse(message.CodeImportNewer, err.Error())
		case game.NotAProfile, game.Damaged:
			err = message.Refuse(message.CodeImportInvalid, err.Error())
		}
		l.games.foreign = true
		done(err)
	})
}

func (l library) Unreadable() string { return l.games.shelf.Unreadable() }

func (l library) DeleteUnreadable() { l.games.shelf.DeleteUnreadable() }
