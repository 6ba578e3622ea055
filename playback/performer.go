package playback

// A performer carries out what the actors have decided, or have been told to do, for one step.
type performer struct {
	byID      map[string]*actor
	entangled []*actor // those that are not solitary
	network   *network
	terrain   terrain
	throng    throng
	goal      goal // scratch
	ledger    ledger
	before    moment
}

func (p *performer) act(a *actor) error {
	a.body.Events, a.body.Outcomes, a.prompted = a.prompted, nil, nil
	if a.mobile {
		a.manoeuvre.struck = nil
	}
	switch {
	case a.agenda.cruisesWith(a.brain.decision.Motion):
		p.proceed(a, intent{speed: a.agenda.cruise.speed, paced: a.agenda.cruise.paced, heading: a.body.Heading})
	case a.travels():
		a.showStates()
		p.travel(a)
	case a.followsPattern():
		a.fallIn()
		p.playPattern(a)
	default:
		return p.perform(a)
	}
	return nil
}
