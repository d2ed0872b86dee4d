package game

import (
	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/physics"
)

// A Duel is what two seats play for. Solo rules have the zero value.
type Duel struct {
	Rule       string // names these rules among the mode's
	Wins       int    // rounds that take the match
	DropWithin int    // steps that a seat may wait to drop, once the round has had a drop
	RoundSteps int    // from a round's first drop until the higher score takes it; 0 for no limit
	Break      int    // steps for which a decided round stays on the boards
	Attack
}

// An Attack is how merges send stones to the other board. The zero value sends none.
type Attack struct {
	StoneRadius   float32
	StonesByTier  []int // for merging a pair of each tier
	StonesPerLink int   // more for each earlier merge of its chain
}

// The rules of Versus. Both go by the name "versus".
var (
	Versus = versus(Duel{Rule: "attack", Attack: Attack{
		StoneRadius: 4.5, StonesByTier: []int{0, 0, 0, 1, 1, 2, 5, 8, 12, 16, 24}, StonesPerLink: 1,
	}})
	TimedVersus = versus(Duel{Rule: "timed", RoundSteps: 180 * physics.StepsPerSecond})
)

func versus(d Duel) *Mode {
	d.Wins, d.DropWithin, d.Break = 2, 5*physics.StepsPerSecond, 3*physics.StepsPerSecond
	return &Mode{Name: "versus", Replays: true, Rules: Rules{
		Version: 1, Seats: 2,
		Arena: Grand.Arena, Launcher: Grand.Launcher, Ladder: Grand.Ladder,
		Aids: Aids{Reserve: true},
		Duel: d,
	}}
}

// VersusRule finds the rules of Versus that have a name.
func VersusRule(rule string) (*Mode, error) {
	for _, m := range []*Mode{Versus, TimedVersus} {
		if m.Rule == rule {
			return m, nil
		}
	}
	return nil, &Error{BadMode, "rule: must be attack or timed, got " + jsonlite.Describe(rule)}
}

// A Player is who has a seat. It changes no rule. The numbers are stored.
type Player uint8

// The kinds of [Player].
const (
	Local  Player = iota // a person at this screen
	Easy                 // the bots
	Normal               //
	Hard                 //
	Online               // a person in a room
)

var playerNames = [...]string{Local: "local", Easy: "easy", Normal: "normal", Hard: "hard", Online: "online"}

func (p Player) String() string { return playerNames[p] }

// IsBot reports whether the player is one of the three bots.
func (p Player) IsBot() bool { return Easy <= p && p <= Hard }

// RivalNamed finds a player that a match on one screen can be asked for with.
func RivalNamed(name string) (Player, error) {
	for p := range Online {
		if p.String() == name {
			return p, nil
		}
	}
	return Local, &Error{BadMode, "rival: must be local, easy, normal or hard, got " + jsonlite.Describe(name)}
}
