// Package browser is all that touches the browser: the bridge between the page
// and the app, and the WebGL2 renderer. It decides nothing about the game.
package browser
