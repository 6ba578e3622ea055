package learn

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/scene"
)

// revised gives a new routine to each tooth of the comb whose stimulus occurs in the takes,
// where that brings it nearer to them. It is the paper's change with additions, or with deletions.
func (l *learner) revised(s *search, g guess, newChannel bool) guess {
	if l.Change == Additions && !newChannel {
		// The designer need not perform again what the comb does already.
		s.play(g, asIs)
		idle, usual := slices.Index(s.actions, ""), g.otherwise.lead()
		if usual >= 0 {
			busy := s.blank()
			for _, t := range g.teeth {
				if !t.isSilent() {
					busy.include(t.engaged[asIs])
				}
			}
			s.overlook(busy.and(s.doing[usual]))
		}
		if idle >= 0 {
			s.overlook(s.doing[idle].and(s.counted))
		}
	}
	for g = s.priced(g); ; {
		best := g
		for i, t := range g.teeth {
			if t.steps == nil && t.size == 0 && isRevisable(l.base, l.base.Tooth(t.kept.id)) {
				best = cheaper(best, l.withRevision(s, g, i))
			}
		}
		if best.cost == g.cost {
			return g
		}
		g = best
	}
}

// revisionCost keeps a tooth as it is when the take differs from it only by the designer's imprecision.
const revisionCost = 1.5

func (l *learner) withRevision(s *search, g guess, i int) guess {
	best, t := g, g.teeth[i]
	try := func(revised tooth) {
		revised.size += revisionCost
		best = cheaper(best, s.priced(g.replacing(i, &revised)))
	}
	if l.Change == Deletions && !t.isSilent() {
		try(tooth{engaged: t.engaged, kept: &keptTooth{id: t.kept.id, lead: -1, cramped: t.kept.cramped}, size: -worthIt})
	}
	for _, longer := range l.extensions(s, g, i) {
		revised := tooth{kept: t.kept}
		revised.seconds = longer
		for lean := range slants {
			revised.engaged[lean] = s.blank()
			for from, to := range t.engaged[lean].runs {
				revised.engaged[lean].fill(from, min(to+int(longer*samplesPerSecond), s.valid.next(from, false)))
			}
		}
		revised.routine = just(0)
		for _, revised.routine = range s.routinesFor(g.replacing(i, &revised).actingOf(i)) {
			revised.size = revised.routine.size()
			if l.Change == Deletions || l.firstAddition(s, &revised) >= 0 {
				try(revised)
			}
		}
	}
	return best
}

// extensions lists the seconds by which a tooth may go on longer: none, and for one that ends by itself, those of the press that follows
// it.
func (l *learner) extensions(s *search, g guess, i int) []float64 {
	t, own := g.teeth[i], l.base.Tooth(g.teeth[i].kept.id)
	if t.isSilent() || own.Hold.Release != combs.After && own.Hold.Release != combs.WhenDone {
		return []float64{0}
	}
	agreed := s.agreement(g)
	var lengths []int
	for _, to := range g.actingOf(i).runs {
		if after := min(to+onsetReach, len(s.samples)-1); s.counted.has(after) && !agreed.has(after) {
			lengths = append(lengths, min(agreed.next(after, true), s.valid.next(after, false))-to)
		}
	}
	if lengths == nil {
		return []float64{0}
	}
	return []float64{0, onLadder(float64(median(lengths)) / samplesPerSecond)}
}

// firstAddition returns the first step of a revised tooth with an action that the tooth does not have yet, or -1.
func (l *learner) firstAddition(s *search, t *tooth) int {
	old := combs.Mode{Parts: slices.Concat(l.base.Tooth(t.kept.id).Do, l.base.Otherwise)}.Actions()
	return slices.IndexFunc(t.steps, func(step step) bool {
		return s.actions[step.action] != "" && !slices.Contains(old, s.actions[step.action])
	})
}

// revise carries a revision over to the comb's own tooth.
func (l *learner) revise(comb *combs.Comb, own *combs.Tooth, r *result, t *tooth) {
	at := slices.IndexFunc(own.Do, func(m combs.Mode) bool { return slices.Contains(comb.ChannelsOf(m), r.channel.Name) })
	if t.steps == nil {
		if t.isSilent() && at >= 0 && t.size > 0 {
			own.Do = slices.Delete(own.Do, at, at+1)
		}
		return
	}
	does, longer := t.routine, scene.Seconds(t.seconds)
	does.steps = slices.Clone(does.steps)
	last := len(does.steps) - 1
	switch release := own.Hold.Release; {
	case release == combs.WhenDone && does.form == combs.Sequence:
		does.steps[last].seconds = max(0.1, onLadder(float64(median(t.engaged[asIs].lengths()))/samplesPerSecond-does.secondsBefore(last)))
	case release == combs.WhenDone: // a loop or a choice is never done
		own.Hold = combs.Hold{Release: combs.After, Time: samplePeriod * scene.Time(median(t.engaged[asIs].lengths()))}
	case release == combs.After:
		own.Hold.Time += longer
	}
	switch {
	case at < 0:
		own.Do = append(own.Do, r.mode(does))
	case l.Change == Deletions:
		own.Do[at] = r.mode(does)
	default:
		first := 0
		if does.form == combs.Sequence {
			first = l.firstAddition(r.search, t)
		}
		lead := does.secondsBefore(first)
		does.steps = does.steps[first:]
		own.Do[at] = sequenceOf(ending(own.Do[at], scene.Seconds(lead), comb), r.mode(does))
	}
}

func (r *routine) secondsBefore(step int) (seconds float64) {
	for _, s := range r.steps[:step] {
		seconds += s.seconds
	}
	return rounded(seconds)
}

// ending returns a mode that comes to an end, so that another can follow: at the given time, or a second after its last step begins.
// A loop goes round once.
func ending(m combs.Mode, at scene.Time, comb *combs.Comb) combs.Mode {
	m.Parts = slices.Clone(m.Parts)
	switch m.Form {
	case combs.Single:
		if m.For == 0 && m.Lasts == "" && !m.Until.IsSet() && !slices.Contains(comb.External, m.Action) {
			m.For = at
			if at <= 0 {
				m.For = scene.Second
			}
		}
	case combs.Loop:
		return ending(m.Parts[0], at, comb)
	case combs.Sequence:
		last := len(m.Parts) - 1
		for _, part := range m.Parts[:last] {
			at -= part.For
		}
		m.Parts[last] = ending(m.Parts[last], at, comb)
	default:
		for i := range m.Parts {
			m.Parts[i] = ending(m.Parts[i], at, comb)
		}
	}
	return m
}

func sequenceOf(modes ...combs.Mode) combs.Mode {
	sequence := combs.Mode{Form: combs.Sequence}
	for _, m := range modes {
		if m.Form == combs.Sequence {
			sequence.Parts = append(sequence.Parts, m.Parts...)
		} else {
			sequence.Parts = append(sequence.Parts, m)
		}
	}
	if len(sequence.Parts) == 1 {
		return sequence.Parts[0]
	}
	return sequence
}
