package playback

// A performer carries out what the actors have decided, or have been told to do, for one step.
type performer struct {
	byID      map[string]*actor
	cast      *[]*actor // all, in order
	wounded   []*actor  // those that have just been hit, or lie defeated
	entangled []*actor  // those that are not solitary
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
	err := p.takeStep(a)
	if a.swing.action != nil {
		p.swingOn(a)
	}
	if a.grasp.action != nil {
		p.graspOn(a)
	}
	return err
}

func (p *performer) takeStep(a *actor) error {
	switch {
	case a.flight != nil:
		p.fly(a)
	case a.defeated:
		p.proceed(a, intent{heading: a.body.Heading})
	case a.agenda.cruisesWith(a.brain.decision.Motion):
		p.proceed(a, intent{speed: a.agenda.cruise.speed, paced: a.agenda.cruise.paced, heading: a.body.Heading})
	case a.travels():
		a.showStates()
		p.travel(a)
	case a.followsPattern():
		a.fallIn()
		return p.playPattern(a)
	default:
		return p.perform(a)
	}
	return nil
}
