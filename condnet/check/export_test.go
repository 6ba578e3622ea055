package check

// Compiled checks a comb against a net that a test has tampered with.
var Compiled = checkCompiled
