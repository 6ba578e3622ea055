package moves

import (
	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/runtime"
	"understudy/scene"
)

// Costs are in samples that nothing explains. A movement's price says how unlikely a person is to have meant it.
const (
	movementCost = 7.0
	riderCost    = 4.0
	namingCost   = 5.0  // for a body by its id, which ties the comb to one scene
	qualityCost  = 2.0  // for one in a state, or ahead
	sceneryCost  = 12.0 // for a verb that is mostly about what moves, used of what does not or is carried
	vehicleCost  = 25.0 // for a vehicle that goes by a moving body, and does not follow it. On one road many verbs fit alike
	switchCost   = 2.5  // for each change from one movement to another

	// A person's errors last for seconds, and over a long take any freedom fits some. So a price is also paid in each sample.
	perSample = 0.005
)

// A verb has what the learner knows of one, beyond its law.
type verb struct {
	cost     float64
	dials    []dial
	steady   bool // its speed is its own, and no limit
	ofMovers bool
}

var verbs = map[string]verb{
	runtime.Stand:               {cost: -4},
	runtime.GoTo:                {0, []dial{speed}, true, false},
	runtime.MoveAway:            {2, []dial{speed}, true, true},
	runtime.StayWithin:          {3, []dial{speed, distance, closing}, false, true},
	runtime.StayAt:              {4, []dial{speed, distance, closing}, false, true},
	runtime.StayBeyond:          {8, []dial{speed, distance, closing}, false, true},
	runtime.CircleClockwise:     {3, []dial{speed, distance, closing}, true, false},
	runtime.CircleAnticlockwise: {3, []dial{speed, distance, closing}, true, false},
	runtime.Circle:              {6, []dial{speed, distance, closing}, true, false},
	runtime.KeepPlace:           {6, []dial{speed, ahead, left, closing}, false, true},
	runtime.StayBetween:         {6, []dial{speed, distance, closing}, false, false},
	runtime.StayHalfway:         {5, []dial{speed, closing}, false, false},
	runtime.StayBehind:          {6, []dial{speed, distance, closing}, false, false},
	runtime.Follow:              {5, []dial{speed, distance, headway, closing}, false, true},
	runtime.LevelSideways:       {4, []dial{speed, closing}, false, true},
	runtime.LevelLengthwise:     {6, []dial{speed, closing}, false, true},
	runtime.LevelAlong:          {6, []dial{speed, closing}, false, true},
	runtime.Roam:                {3, nil, true, false},
	runtime.Wander:              {3, nil, true, false},
	runtime.FollowRoute:         {2, []dial{speed}, true, false},
}

func (f *footage) priceOf(m *combs.Movement) float64 {
	v := verbs[m.Verb]
	price := movementCost + v.cost
	for _, whom := range []combs.Whom{m.Body, m.Other} {
		if whom.Named.Source != combs.NoSource {
			price += namingCost
		} else if whom.State != "" || whom.Ahead {
			price += qualityCost
		}
	}
	if c := f.castOf(m.Body); c != nil && (v.ofMovers && !c.moves || c.isCarried && m.Verb != runtime.GoTo) {
		price += sceneryCost
	}
	if c := f.castOf(m.Body); f.rolls && c != nil && c.moves && m.Verb != runtime.Follow {
		price += vehicleCost
	} else if !f.rolls && (m.Verb == runtime.Follow || m.Verb == runtime.FollowRoute) {
		price += vehicleCost / 3
	}
	for _, has := range []bool{m.Paced, m.Lead > 0, m.Avoids != "", m.Faces.IsSet()} {
		if has {
			price += riderCost
		}
	}
	return price
}

// The degrees of kinship.
const alike, related = 1, 0.3

// kinship is what two movements cost more, for each sample of the rarer, because they may be one that a person does not keep to exactly.
func (f *footage) kinship(a, b *combs.Movement) float64 {
	place := func(m *combs.Movement) r3.Vector {
		return r3.Vector{X: m.Ahead + m.Distance + m.Headway*f.pace, Y: m.Left, Z: m.Up}
	}
	steady := verbs[a.Verb].steady
	switch {
	case a.Verb == runtime.Stand && b.Verb == runtime.Stand:
	case isLike(a, b) && a.Verb == runtime.Follow,
		isLike(a, b) && f.isAbout(place(a), place(b)) && (!steady || f.isAbout(r3.Vector{X: a.Speed}, r3.Vector{X: b.Speed})):
		return alike
	case isLike(a, b) && steady: // a brief one does not get up to speed
		return related
	case (a.Verb == runtime.Roam || b.Verb == runtime.Roam) && a.Verb != runtime.GoTo && b.Verb != runtime.GoTo &&
		f.isAbout(r3.Vector{X: a.Speed}, r3.Vector{X: b.Speed}):
		return related
	case !steady && !verbs[b.Verb].steady && (!a.Body.IsSet() || !b.Body.IsSet()):
		return related / 2
	case (!steady || !verbs[b.Verb].steady) && a.Body.IsSet() && f.castOf(a.Body) == f.castOf(b.Body):
		return related
	}
	return 0
}

// isAbout reports whether a person would not tell two places or velocities apart.
func (f *footage) isAbout(one, other r3.Vector) bool {
	return one.Distance(other) <= 1.5*imprecision*max(one.Norm(), other.Norm())+f.pace/20
}

// forms lists each verb with each body that it could have, and no numbers.
func (f *footage) forms() (forms []combs.Movement) {
	add := func(body, other combs.Whom, names ...string) {
		for _, name := range names {
			forms = append(forms, combs.Movement{Law: runtime.Law{Verb: name, Flying: f.flies && body.IsSet()}, Body: body, Other: other})
		}
	}
	var nobody combs.Whom
	add(nobody, nobody, runtime.Stand, runtime.Roam, runtime.FollowRoute)
	for _, c := range f.kinds {
		for _, whom := range c.whoms() {
			add(whom, nobody, runtime.GoTo)
			if whom.Named.Source == combs.NoSource || c.moves {
				add(whom, nobody, runtime.MoveAway, runtime.StayWithin, runtime.StayAt, runtime.StayBeyond, runtime.CircleClockwise,
					runtime.CircleAnticlockwise, runtime.Circle, runtime.KeepPlace)
			}
			if c.moves {
				add(whom, nobody, runtime.Follow, runtime.LevelSideways, runtime.LevelLengthwise)
			}
		}
		if f.turns && c.moves {
			forms = append(forms, combs.Movement{Law: standing.Law, Faces: c.nearest()})
		}
		if inFront := c.nearest(); c.moves && c.several {
			inFront.Ahead = true
			add(inFront, nobody, runtime.Follow)
		}
		for _, other := range f.kinds {
			if other != c && (c.moves || other.moves) {
				add(c.nearest(), other.nearest(), runtime.StayBetween, runtime.StayBehind)
			}
			if other.kind > c.kind && (c.moves || other.moves) {
				add(c.nearest(), other.nearest(), runtime.StayHalfway)
			}
			if c.moves && !other.moves {
				add(c.nearest(), other.nearest(), runtime.LevelAlong)
			}
		}
	}
	return forms
}

// whoms lists the ways to speak of one of its bodies.
func (c *cast) whoms() []combs.Whom {
	whoms := []combs.Whom{c.nearest()}
	if !c.several {
		return whoms
	}
	for _, state := range c.states {
		whoms = append(whoms, combs.Whom{Kind: c.kind, State: state, Several: true})
	}
	for _, id := range c.ids {
		whoms = append(whoms, named(id))
	}
	return whoms
}

func named(id string) combs.Whom {
	return combs.Whom{Named: combs.Reference{Source: combs.Literal, Value: scene.Value{Word: id}}}
}

// isLike reports whether two movements have the same verb and bodies.
func isLike(a, b *combs.Movement) bool {
	bare := func(whom combs.Whom) combs.Whom {
		whom.Several = false
		return whom
	}
	isFree := func(verb string) bool { return verb == runtime.Roam || verb == runtime.Wander }
	return a.Verb == b.Verb && bare(a.Body) == bare(b.Body) && bare(a.Other) == bare(b.Other) || isFree(a.Verb) && isFree(b.Verb)
}
