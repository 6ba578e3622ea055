package condnet

// An include is one such line of a comb.
type include struct {
	path   string
	phases []string
}
