package model

import (
	"cmp"
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/internal/stats"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
)

// A Guess is a comb for one channel, in the form that the search works on. Guesses are never changed.
type Guess struct {
	Teeth     []*Tooth
	Otherwise *Tooth   // with no rule
	Machine   *Machine // nil if it remembers no phase
	Cost      float64
}

// A Rule is when a tooth is engaged.
type Rule struct {
	When, Also fragment.Clause
	Joined     bool    // also counts
	Delay      float64 // seconds for which when must have held
	Release    combs.Release
	Keep       fragment.Clause // for While
	Seconds    float64         // for After and Longer
	Rest       float64         // seconds of cooldown
	Once       bool            // for each body
	Resumes    bool
}

// IsBand reports whether a gap alone sets it off, and a wider one lets it go.
func (r *Rule) IsBand() bool {
	isGap := r.When.Gauge == fragment.ByGap && r.When.State+r.When.Event == ""
	return isGap && r.Release == combs.While && r.Keep.Pattern() == r.When.Pattern() && r.Keep.Limit > r.When.Limit*(1+measure.Imprecision)
}

// A Routine is what a tooth does: a sequence, whose last step lasts as long as the tooth, a loop, or a choice of one step.
type Routine struct {
	Form  combs.Form
	Steps []Step
	Again int // the step at which a loop starts over
}

// A Step is one action of a routine, and what ends it.
type Step struct {
	Action  int
	Seconds float64
	Awaited bool    // it lasts until the game reports it done
	Share   float64 // of a choice

	Caused  bool // it lasts until a clause holds
	Until   fragment.Clause
	isIdle  bool      // its action is to do nothing
	ending  *stimulus // of that, in a tooth
	At      string    // the id of its target, once it is written
	Arrives bool      // and whether Until says no more than that it has come there
}

// Just is the routine of one action.
func Just(action int) Routine { return Routine{Steps: []Step{{Action: action}}} }

// IsPlain reports whether it has one step.
func (r *Routine) IsPlain() bool { return len(r.Steps) == 1 }

// A Tooth is a rule and a routine, with what follows from them in the takes. Only a Maker makes one.
type Tooth struct {
	Rule
	Routine
	Engaged [measure.Slants]bitset.Bits
	echoes  [measure.Slants][]measure.Turn
	Size    float64 // but for that of its clauses
	Sizes   []clauses.Size

	liberties float64 // the price of those that its cooldown took

	when, also, keep *stimulus // nil where the rule has no such clause

	// A tooth of the comb that is being changed has no rule. It does what it did, unless it has been given a routine.
	Kept *KeptTooth
}

// Replacing returns a copy with another tooth at a place. Its cost is not updated, nor is it by Inserting or Removing.
func (g Guess) Replacing(i int, t *Tooth) Guess {
	g.Teeth = slices.Clone(g.Teeth)
	g.Teeth[i] = t
	return g
}

// Inserting returns a copy with one more tooth.
func (g Guess) Inserting(i int, t *Tooth) Guess {
	g.Teeth = slices.Insert(slices.Clone(g.Teeth), i, t)
	return g
}

// Removing returns a copy with one tooth less.
func (g Guess) Removing(i int) Guess {
	g.Teeth = slices.Delete(slices.Clone(g.Teeth), i, i+1)
	return g
}

// Learned lists the places of the teeth that the search may change.
func (g Guess) Learned() (places []int) {
	for i, t := range g.Teeth {
		if t.Kept == nil {
			places = append(places, i)
		}
	}
	return places
}

// Clauses points at the clauses that the rule uses.
func (r *Rule) Clauses() []*fragment.Clause {
	list := []*fragment.Clause{&r.When}
	if r.Joined {
		list = append(list, &r.Also)
	}
	if r.Release == combs.While {
		list = append(list, &r.Keep)
	}
	return list
}

// Endings points at the clauses on which its steps end.
func (r *Routine) Endings() (list []*fragment.Clause) {
	for i := range r.Steps {
		if r.Steps[i].Caused {
			list = append(list, &r.Steps[i].Until)
		}
	}
	return list
}

// SamplesIn turns seconds into samples, of which there is at least one.
func SamplesIn(seconds float64, lean measure.Slant) int {
	return max(1, int(math.Round(seconds*lean.Factor()*measure.SamplesPerSecond)))
}

// ShortestDelay is the least time for which a stimulus is learned to have lasted. Less is a reaction time.
const ShortestDelay = 0.8

// A Draft is a tooth that is being changed.
type Draft struct {
	Rule
	Routine
}

// Draft returns a copy to change.
func (t *Tooth) Draft() *Draft {
	d := &Draft{t.Rule, t.Routine}
	d.Steps = slices.Clone(d.Steps)
	return d
}

// ActingOf returns the samples at which a tooth is engaged and not pre-empted.
func (g Guess) ActingOf(i int) bitset.Bits {
	acting := g.Teeth[i].Engaged[measure.AsIs]
	for _, above := range g.Teeth[:i] {
		if !above.IsSilent() {
			acting = acting.Without(above.Engaged[measure.AsIs])
		}
	}
	return acting
}

// Lead returns the first action of a tooth, or -1 if it has none on this channel.
func (t *Tooth) Lead() int {
	if t.Steps != nil {
		return t.Steps[0].Action
	}
	return t.Kept.Lead
}

// SecondsBefore adds up the times of the earlier steps.
func (r *Routine) SecondsBefore(step int) (seconds float64) {
	for _, s := range r.Steps[:step] {
		seconds += s.Seconds
	}
	return measure.Rounded(seconds)
}

// WorthIt is the least saving that counts, so that a search ends.
const WorthIt = 0.01

// Cheaper returns a, unless b saves something.
func Cheaper(a, b Guess) Guess {
	if b.Cost < a.Cost-WorthIt {
		return b
	}
	return a
}

// ByCost orders guesses from the cheapest.
func ByCost(a, b Guess) int { return cmp.Compare(a.Cost, b.Cost) }

func (r *Routine) stepAfter(i int) int {
	switch {
	case i+1 < len(r.Steps):
		return i + 1
	case r.Form == combs.Loop:
		return r.Again
	}
	return i
}

// TimeBy gives each step of a loop its median time. The last press of a stretch was cut short, and does not count.
func (r *Routine) TimeBy(stretches [][]Step) {
	times := make([][]float64, len(r.Steps))
	for _, presses := range stretches {
		for n, i := 0, 0; n < len(presses)-1 && presses[n].Action == r.Steps[i].Action; n++ {
			times[i] = append(times[i], presses[n].Seconds)
			if i+1 < len(r.Steps) {
				i++
			} else {
				i = r.Again
			}
		}
	}
	for i := range r.Steps {
		r.Steps[i].Seconds = measure.OnLadder(stats.Median(times[i]))
	}
}
