package playback

// A performer carries out what the actors have decided, or have been told to do, for one step.
type performer struct {
	byID      map[string]*actor
	entangled []*actor // those that are not solitary
	network   *network
	terrain   terrain
	ledger    ledger
	before    moment
}

func (p *performer) act(a *actor) error {
	a.body.Events, a.body.Outcomes, a.prompted = a.prompted, nil, nil
	switch {
	case a.cruising:
		p.move(a, intent{speed: a.cruise})
	case a.travels():
		a.showStates()
		p.travel(a)
	case a.followsPattern():
		p.playPattern(a)
	default:
		return p.perform(a)
	}
	return nil
}
