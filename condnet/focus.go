package condnet

import "understudy/condnet/petri"

// mostServed is how many bodies a tooth that acts once for each remembers.
const mostServed = 256

// A focus is the perception of one tooth, and how it binds a body.
type focus struct {
	when, second sense
	lingers      int // the stimulus within the margin, or none
	engaged      petri.Condition
	sameBody     bool // the second stimulus counts only for the bound body
	rebinds      bool // another body takes the place of one that no longer qualifies
	first        bool
	onceEach     bool
	forgets      bool // a body that it has served, once that no longer qualifies
	all          bool
	ranking      string // the variable of which it prefers the least
	most         bool   // or the most
	name, within string
	stalled      petri.Condition // or none
	ready        mask            // true when it could engage, but for its turn
	detectors    []detector
	variables    []string // of the bound body, that its modes use
}
