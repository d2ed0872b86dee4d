// Package game holds the rules of Accrete: modes, tiers, merging, dropping,
// losing and scenes. It has no clock and no devices. The caller makes moves
// and steps, and reads what happened:
//
//	g := game.New(game.Grand, 7)
//	g.Drop(50)
//	for !g.Idle() {
//		g.Step()
//		for _, e := range g.Events() {
//			// draw it, sound it
//		}
//	}
//
// A game is a function of its mode, its seed and the steps at which moves were
// made, bit for bit on every machine. [Game.CopyFrom] is cheap, and serves
// undo and look-ahead alike.
//
// A [Mode] is a name for a value of [Rules]. A [Match] puts the games of one or
// two seats on one clock, and keeps a [Log] of each [Action], from which
// [Match.Follow] plays it again.
package game
