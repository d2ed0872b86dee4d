package profile

// TopsMerged is tested by itself, since a board that begins with two suns earns nothing.
var TopsMerged = topsMerged
