package learn

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/stats"
	"understudy/recorder/learn/internal/kept"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/search"
	"understudy/recorder/learn/internal/stretches"
	"understudy/recorder/learn/internal/write"
	"understudy/scene"
)

// revised gives a new routine to each tooth of the comb whose stimulus occurs in the takes,
// where that brings it nearer to them. It is the paper's change with additions, or with deletions.
func (l *learner) revised(s *search.Search, g model.Guess, newChannel bool) model.Guess {
	if l.Change == Additions && !newChannel {
		// The designer need not perform again what the comb does already.
		s.Play(g, measure.AsIs)
		idle, usual := slices.Index(s.Actions, ""), g.Otherwise.Lead()
		if usual >= 0 {
			busy := s.Blank()
			for _, t := range g.Teeth {
				if !t.IsSilent() {
					busy.Include(t.Engaged[measure.AsIs])
				}
			}
			s.Overlook(busy.And(s.Doing[usual]))
		}
		if idle >= 0 {
			s.Overlook(s.Doing[idle].And(s.Counted))
		}
	}
	for g = s.Priced(g); ; {
		best := g
		for i, t := range g.Teeth {
			if t.Steps == nil && t.Size == 0 && kept.IsRevisable(l.base, l.base.Tooth(t.Kept.ID)) {
				best = model.Cheaper(best, l.withRevision(s, g, i))
			}
		}
		if best.Cost == g.Cost {
			return g
		}
		g = best
	}
}

// revisionCost keeps a tooth as it is when the take differs from it only by the designer's imprecision.
const revisionCost = 1.5

func (l *learner) withRevision(s *search.Search, g model.Guess, i int) model.Guess {
	best, t := g, g.Teeth[i]
	try := func(revised model.Tooth) {
		revised.Size += revisionCost
		best = model.Cheaper(best, s.Priced(g.Replacing(i, &revised)))
	}
	if l.Change == Deletions && !t.IsSilent() {
		try(model.Tooth{Engaged: t.Engaged, Kept: &model.KeptTooth{ID: t.Kept.ID, Lead: -1, Cramped: t.Kept.Cramped}, Size: -model.WorthIt})
	}
	for _, longer := range l.extensions(s, g, i) {
		revised := model.Tooth{Kept: t.Kept}
		revised.Seconds = longer
		for lean := range measure.Slants {
			revised.Engaged[lean] = s.Blank()
			for from, to := range t.Engaged[lean].Runs {
				revised.Engaged[lean].Fill(from, min(to+int(longer*measure.SamplesPerSecond), s.Valid.Next(from, false)))
			}
		}
		revised.Routine = model.Just(0)
		for _, revised.Routine = range s.Routines.RoutinesFor(g.Replacing(i, &revised).ActingOf(i)) {
			revised.Size = revised.Routine.Size()
			if l.Change == Deletions || write.FirstAddition(l.base, s.Actions, &revised) >= 0 {
				try(revised)
			}
		}
	}
	return best
}

// extensions lists the seconds by which a tooth may go on longer: none, and for one that ends by itself, those of the press that follows
// it.
func (l *learner) extensions(s *search.Search, g model.Guess, i int) []float64 {
	t, own := g.Teeth[i], l.base.Tooth(g.Teeth[i].Kept.ID)
	if t.IsSilent() || own.Hold.Release != combs.After && own.Hold.Release != combs.WhenDone {
		return []float64{0}
	}
	agreed := s.Agreement(g)
	var lengths []int
	for _, to := range g.ActingOf(i).Runs {
		if after := min(to+measure.OnsetReach, len(s.Samples)-1); s.Counted.Has(after) && !agreed.Has(after) {
			lengths = append(lengths, min(agreed.Next(after, true), s.Valid.Next(after, false))-to)
		}
	}
	if lengths == nil {
		return []float64{0}
	}
	return []float64{0, measure.OnLadder(float64(stats.Median(lengths)) / measure.SamplesPerSecond)}
}

// respectingEdits leaves out of the takes the moments at which a tooth that stays acts otherwise, sooner or later than the designer.
// That is what the edit was for, and a new tooth would only undo it. What the comb has no action for still teaches.
func (l *learner) respectingEdits(shownAfter func(scene.Time) *stretches.Shown, channel combs.Channel) func(scene.Time) *stretches.Shown {
	return func(reaction scene.Time) *stretches.Shown {
		j := model.NewJudge(l.Timeline, l.catalogue, shownAfter(reaction))
		g := j.KeptGuess(l.base, l.solos, channel)
		shifted, ordinary := j.Blank(), j.Blank()
		for _, t := range append(slices.Clip(g.Teeth), g.Otherwise) {
			if t.Lead() >= 0 {
				ordinary.Include(j.Doing[t.Lead()])
			}
		}
		if idle := slices.Index(j.Actions, ""); idle >= 0 {
			ordinary.Include(j.Doing[idle])
			g.Otherwise = j.NewDefault(idle)
		}
		agreed := j.Agreement(g)
		for i, t := range g.Teeth {
			if t.Lead() < 0 {
				continue
			}
			acting := g.ActingOf(i)
			for from, to := range acting.Or(j.Does[t.Lead()]).Or(j.Doing[t.Lead()]).Runs {
				if acting.Next(from, true) < to {
					shifted.Fill(from, to)
				}
			}
		}
		shifted = shifted.And(ordinary).Without(agreed)
		j.Overlook(shifted)
		return j.Shown
	}
}
