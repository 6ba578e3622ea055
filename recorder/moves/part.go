package moves

import (
	"context"
	"math"
	"slices"
	"strconv"

	"understudy/condnet/combs"
	"understudy/runtime"
)

// A Parting is some takes, with a movement for each moment.
type Parting struct {
	*footage
	plan
	pairs   []pairing
	pressed []string // by sample: the buttons that are one step with its movement
	byLabel map[string]*combs.Movement
	labels  []string // by movement
	turns   []turn
	tours   map[string]bool
	cruises bool // the trainee is a vehicle that the comb's default action drives wherever no movement does
}

// Part finds the movements of some takes. Those of a comb, which may be nil, are used as they are wherever they fit.
// No other speaks of the kinds that it must do without. If the takes are to be learned from, the turns of a trainee that paces
// are not among the movements, and [Parting.Raised] adds their teeth.
func Part(ctx context.Context, performances []Performance, comb *combs.Comb, without []string, toLearn bool) (*Parting, error) {
	f, err := newFootage(performances)
	if err != nil {
		return nil, err
	}
	f.kinds = slices.DeleteFunc(f.kinds, func(c *cast) bool { return slices.Contains(without, c.kind) })
	given := movementsOf(comb)
	turns := f.findPacing(given, toLearn)
	p := &Parting{footage: f, plan: choose(ctx, f, given), turns: turns}
	p.cruises = f.rolls && comb != nil && len(comb.Otherwise) == 1 && comb.Otherwise[0].Action != "" && comb.Otherwise[0].Move == nil
	p.findApproaches()
	for i, m := range p.movements {
		if own := f.samplesOf(p.plan, i); !m.given && own != nil {
			m.Movement = f.polished(f.withinReach(m.Movement, own), own)
		}
	}
	p.findBlows()
	p.pair()
	p.pressed = f.align(p.plan, p.pairs)
	p.passOverSlivers()
	p.passOverPauses()
	p.nameMovements()
	return p, ctx.Err()
}

// polished settles what the velocities leave open, and rounds the numbers.
func (f *footage) polished(m combs.Movement, samples []int) combs.Movement {
	core := thinned(f.coreOf(samples), 2*fittedSamples)
	switch {
	case m.Verb == runtime.Roam:
		m = f.withHome(m, core)
	case m.Verb == runtime.Follow && f.rolls:
		m = f.withGapKept(m, samples)
	case m.Verb != runtime.Stand && !verbs[m.Verb].steady:
		m = f.withTopSpeed(f.withUsualClosing(m, core), samples)
	}
	return f.rounded(m)
}

func (f *footage) rounded(m combs.Movement) combs.Movement {
	if m.Closing > 0.8*runtime.UsualClosing && m.Closing < 1.25*runtime.UsualClosing {
		m.Closing = 0
	}
	grain := math.Pow(10, math.Floor(math.Log10(f.pace))-1)
	for _, metres := range []*float64{&m.Speed, &m.Distance, &m.Ahead, &m.Left, &m.Up, &m.Berth} {
		*metres = twoDigits(*metres, min(grain, 0.1))
	}
	for _, seconds := range []*float64{&m.Closing, &m.Headway, &m.Lead} {
		*seconds = twoDigits(*seconds, 0.05)
	}
	if m.Verb != runtime.Stand {
		m.Speed = max(m.Speed, 1e-6)
	}
	return m
}

// twoDigits keeps none that is finer than a grain.
func twoDigits(x, grain float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(math.Round(x/grain)*grain, 'g', 2, 64), 64)
	return x + 0
}

// IsOfAVehicle reports whether the trainee keeps to a way of its own, so that what is ahead of it does not follow from its movements.
func (p *Parting) IsOfAVehicle() bool {
	return p.rolls
}

// IsReaction reports whether some actions are such as nobody would do all the time: a movement away, or one with a button.
func (p *Parting) IsReaction(actions string) bool {
	m, buttons := p.Split(actions)
	return m != nil && (m.Verb == runtime.MoveAway || buttons != "")
}

// Rests reports whether some actions may have the agent at rest: they keep a distance or a place, or stand with a button held.
func (p *Parting) Rests(actions string) bool {
	m, buttons := p.Split(actions)
	return m != nil && (buttons != "" || m.Verb != runtime.Stand) && !verbs[m.Verb].steady
}

// Circles reports whether some actions have a movement round a body, which has no end of its own.
func (p *Parting) Circles(actions string) bool {
	m, _ := p.Split(actions)
	return m != nil && combs.VerbNamed(m.Verb).Short == "circle"
}

// LaneOf gives the kind of the body ahead that some actions have a movement by, if they do, and the trainee's width.
func (p *Parting) LaneOf(actions string) (kind string, width float64) {
	if m, _ := p.Split(actions); m != nil && m.Body.Ahead && len(p.samples) > 0 {
		return m.Body.Kind, max(p.samples[0].me.Size.Y, p.pace/10)
	}
	return "", 0
}

// IsBystander reports whether no movement speaks of a kind.
func (p *Parting) IsBystander(kind string) bool {
	return !slices.ContainsFunc(p.movements, func(c *candidate) bool {
		return slices.ContainsFunc(c.Whoms(), func(whom *combs.Whom) bool {
			own := p.castOf(*whom)
			return whom.Kind == kind || own != nil && own.kind == kind
		})
	})
}
