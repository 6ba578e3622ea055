package check

// Whole checks a comb in one piece, whatever activities it has.
var Whole = checkLevel

// Compiled checks a comb against a net that a test has tampered with.
var Compiled = checkCompiled
