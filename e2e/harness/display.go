package harness

import _ "embed" // the script

// Display is a script for [Options.Init] that lets a test decide when frames come. See display.js.
//
//go:embed display.js
var Display string
