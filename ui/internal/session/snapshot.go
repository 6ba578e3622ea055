package session

// A Snapshot is all that the window shows, with a part for each panel. Later commands leave it as it is.
type Snapshot struct {
	Hint     Hint
	Library  Library
	Stage    Stage
	Controls Controls
	Comb     Comb
	Timeline Timeline
	Proposal Proposal
	Noticed  Noticed
}

// Snapshot describes the present moment.
func (s *Session) Snapshot() Snapshot {
	return Snapshot{s.hint(), s.library(), s.picture(), s.controls(), s.teeth(), s.timeline(), s.proposal(), s.noticed()}
}
