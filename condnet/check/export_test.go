package check

// Structure checks a comb against a net that a test has tampered with.
var Structure = checkStructure
