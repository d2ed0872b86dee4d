// Package bot chooses a drop. It tries drops on copies of the game, which works
// in any arena. In the plain boxes that it was tuned on it also plans on with
// the pieces in the preview, and has a trained network judge the boards.
//
// It sees only what a player sees: the board, the held piece, the reserve and
// the preview. Its budget counts simulated steps, so it makes the same move on
// every machine. A [Search] can be run a few steps at a time, between frames.
package bot
