package moves

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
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
	return best.withFacing(samples, riderCost/float64(count))
}

// withFacing tries each kind to face. It takes the price of that for each sample.
func (su *subject) withFacing(samples []int, price float64) *subject {
	const least = 0.06 // that it must save in a sample
	plain := su.Movement
	plain.Faces = combs.Whom{}
	leads := []float64{plain.Lead}
	if !combs.VerbNamed(su.Verb).Leads {
		plain.Lead, leads = 0, []float64{0, 0.4, 0.8, 1.3}
	}
	best, most := su.subject(plain), max(least, price)*float64(len(samples))
	for i := 0; su.turns && i < len(su.kinds)*len(leads); i++ {
		c, m := su.kinds[i/len(leads)], plain
		m.Faces, m.Lead = c.nearest(), leads[i%len(leads)]
		if su.castOf(m.Body) == c {
			m.Faces = m.Body
		}
		trial, saved := su.subject(m), -least*float64(min(1, i%len(leads))*len(samples))
		for _, at := range samples {
			saved -= trial.facingCost(at)
		}
		if saved > most {
			best, most = trial, saved
		}
	}
	return best
}

// withUsualClosing goes by the usual time, unless the trainee plainly had another. One that stays close to its place does not show it.
func (f *footage) withUsualClosing(m combs.Movement, samples []int) combs.Movement {
	const worthIt = 0.06
	usual := m
	usual.Closing = runtime.UsualClosing
	speed := quantileOf(samples, 0.75, func(at int) float64 { return f.samples[at].velocity.Norm() })
	if m.Verb == runtime.StayAt && speed*(usual.Closing-m.Closing) > imprecision/2*m.Distance { // it would plainly lag behind the person
		return m
	}
	if m.Closing > 0 && f.subject(usual).costOf(samples) < f.subject(m).costOf(samples)+worthIt*float64(len(samples)) {
		return usual
	}
	return m
}

// withTopSpeed holds a law to the speeds that the trainee had only if it was seen to be held back. It never cuts those off.
func (f *footage) withTopSpeed(m combs.Movement, samples []int) combs.Movement {
	const headroom, worthIt = 2, 2.5
	fastest := quantileOf(samples, 0.99, func(at int) float64 { return f.samples[at].velocity.Norm() })
	m.Speed = max(m.Speed, 0.9*fastest)
	free := m
	free.Speed = max(headroom*fastest, f.top)
	if f.subject(free).costOf(samples) < f.subject(m).costOf(samples)+worthIt {
		return free
	}
	return m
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
