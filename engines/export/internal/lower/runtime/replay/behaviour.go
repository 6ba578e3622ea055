package replay

// This file stands in for what package lower writes, so that the rest compiles.

const (
	hasMind    = true
	hasSenses  = true
	hasBeliefs = true
	hasForAll  = true
)

func beliefName(int) string { return "" }
func beliefTotal() int      { return 0 }
