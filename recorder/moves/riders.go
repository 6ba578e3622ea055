package moves

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/internal/base/exact"
	"understudy/runtime"
)

// withRiders adds or takes away what stands beside the verb, where that pays. The samples stand for so many.
func (su *subject) withRiders(samples []int, count int) *subject {
	total := func(other *subject) float64 {
		return other.costOf(samples)*float64(count)/float64(len(samples)) + su.priceOf(&other.Movement)*(1+perSample*float64(count))
	}
	best, least := su, total(su)
	try := func(change func(m *combs.Movement)) {
		m := best.Movement
		change(&m)
		other := su.subject(m)
		if total(other) > least+float64(count)/4 {
			return
		}
		if other.fit(samples, 4); total(other) < least {
			best, least = other, total(other)
		}
	}
	words := combs.VerbNamed(su.Verb)
	if words.Paces {
		try(func(m *combs.Movement) { m.Paced = !m.Paced })
	}
	if words.Leads {
		try(func(m *combs.Movement) { m.Lead = map[bool]float64{true: 0.5}[m.Lead == 0] })
	}
	if su.Avoids != "" {
		try(func(m *combs.Movement) { m.Avoids, m.Berth = "", 0 })
	}
	for _, c := range su.kinds {
		if su.body != nil && best.Avoids != c.kind && (c.several || c.kind != su.Body.Kind) {
			try(func(m *combs.Movement) { m.Avoids, m.Berth = c.kind, su.pace })
		}
	}
	return best
}

// withFacing has a movement face a body, if the trainee mostly did so where it would otherwise have faced some other way.
func (f *footage) withFacing(m combs.Movement, samples []int) combs.Movement {
	const enough, leadCost = 0.25, 0.03 // of the samples
	samples = slices.DeleteFunc(slices.Clone(samples), func(at int) bool { return f.samples[at].me.NoHeading })
	usual := f.usualFacings(samples)
	best, most := m, enough*float64(len(samples))
	for _, c := range f.kinds {
		trial := m
		trial.Faces = c.nearest()
		if f.castOf(m.Body) == c {
			trial.Faces = m.Body
		}
		for _, lead := range []float64{0, 0.2, 0.4, 0.6, 0.9, 1.3} {
			if !combs.VerbNamed(m.Verb).Leads {
				trial.Lead = lead
			}
			gain := -math.Ceil(lead/10) * leadCost * float64(len(samples))
			for i, at := range samples {
				var way runtime.Direction
				if faced := &f.bearingsOf(trial.Faces)[at]; faced.Pose != nil && f.steering.Face(&way, &trial.Law, nil, faced) {
					gain += f.facingMiss(at, usual[i]) - f.facingMiss(at, r3.Vector{X: way.X, Y: way.Y})
				}
			}
			if gain > most {
				best, most = trial, gain
			}
		}
	}
	return best
}

// usualFacings gives the way of travel, or for a trainee that stands the way that it faced as it came to rest.
func (f *footage) usualFacings(samples []int) []r3.Vector {
	ways := make([]r3.Vector, len(samples))
	for i, at := range samples {
		switch s := &f.samples[at]; {
		case i > 0 && samples[i-1] == at-1 && f.facingAt(at) == f.facingAt(at-1) && f.facingMiss(at, ways[i-1]) < 0.5:
			ways[i] = ways[i-1]
		case s.velocity.Norm() > f.pace/8 && i > 0:
			ways[i] = s.velocity
		case i > 0 && samples[i-1] == at-1:
			ways[i] = ways[i-1]
		default:
			ways[i] = f.facingAt(at)
		}
	}
	return ways
}

// facingAt gives the way that the trainee faced a lag after a sample.
func (f *footage) facingAt(at int) r3.Vector {
	s := &f.samples[at]
	way := &f.trails[s.take]
	sin, cos := exact.SinCos(way.bodies[way.after(s.time+s.lag())].Heading)
	return r3.Vector{X: cos, Y: sin}
}

func (f *footage) facingMiss(at int, way r3.Vector) float64 {
	const tolerance = 15 // degrees
	off := f.facingAt(at).Angle(r3.Vector{X: way.X, Y: way.Y}).Degrees()
	return off * off / (off*off + tolerance*tolerance)
}

// withHome keeps a wanderer within reach of a body, if the trainee strayed about one that lay in the midst of its way.
func (f *footage) withHome(m combs.Movement, samples []int) combs.Movement {
	least := math.Inf(1)
	for _, c := range f.kinds {
		bearings := f.bearingsOf(c.nearest())
		var mean r3.Vector
		reach := quantileOf(samples, 0.9, func(at int) float64 {
			if bearings[at].Pose == nil {
				return math.Inf(1)
			}
			mean = mean.Add(bearings[at].Offset.Mul(1 / float64(len(samples))))
			return math.Hypot(bearings[at].Offset.X, bearings[at].Offset.Y)
		})
		// The nearest of many is never far, wherever the trainee goes.
		if c.several && slices.ContainsFunc(samples, func(at int) bool { return f.idAt(at, c) != f.idAt(samples[0], c) }) {
			continue
		}
		if reach < least && math.Hypot(mean.X, mean.Y) < reach/2 {
			least, m.Verb, m.Body, m.Distance = reach, runtime.Wander, c.nearest(), 1.1*reach
		}
	}
	return m
}

func (f *footage) idAt(at int, c *cast) string {
	if body := f.samples[at].find(c.nearest(), ""); body != nil {
		return body.ID
	}
	return ""
}
