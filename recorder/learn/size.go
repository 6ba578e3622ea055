package learn

import (
	"strings"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/scene"
)

// A comb's size says how unlikely a person is to have meant it. It pays once
// for each kind and each phrase, so teeth that speak of the same thing are cheap.
const (
	toothCost    = 1.3
	busyCost     = 2.0 // for a tooth that is always engaged: reactions are the exception
	joinCost     = 1.0
	absenceCost  = 3.0 // for a tooth that acts when nothing is about, which is the default's part
	undoingCost  = 1.5 // for a tooth that only takes back others, and does the default
	constantCost = 4.0 // for a clause that only tells one take from another
	misaimCost   = 4.0 // each time that it acts for another body than the one that the designer meant
	crampedCost  = 1e6 // for standing where no file could put it, for never being able to begin, or for a double negative

	namingCost           = 1.0 // for a step that names its body, which ties the comb to one scene
	kindCost             = 0.7
	sceneryCost          = 0.5 // more, for a kind that never does anything
	knownCost            = 0.4 // more, for one that may be only remembered
	phraseCost           = 0.6
	limitCost            = 0.3
	farCost              = 0.02     // for each metre: near things are likelier causes
	widthCost, usualPath = 0.3, 3.0 // for each metre by which a path is wider than a lane
	laterCost            = 0.15     // and for each second
	boundlessly          = 1.2      // for a clause that counts a body at any distance
	echoCost             = 1.5      // for what partly follows from the agent's own motion
	passedCost           = 0.15     // for heeding what the agent has left behind

	delayCost     = 1.4
	timetableCost = 1.0 // more for each time that is fitted, if only one encounter shows it, and ever less with more

	restCost   = 1.6
	onceCost   = 1.6
	resumeCost = 0.3
	untilCost  = 0.6 // more, for one action that only a second stimulus ends

	journeyCost     = 3.0 // for going to a body for a time
	lurkingCost     = 1.8 // for a step that ends on what it does not bring about, which is more often another tooth's part
	coincidenceCost = 4.0 // for one that only happened to end as the tooth's stimulus did
	causedStepCost  = 0.9 // for a step that ends on a condition, or is a tap
	stepCost        = 2.0 // for one that ends after a time
	loopCost        = 1.5
	choiceCost      = 3.5
	habitCost       = 3.0 // more, for a timetable as the default: any scene that repeats itself looks like one
)

var holdCosts = map[combs.Release]float64{combs.While: 0.9, combs.After: 1.2, combs.Longer: 1.8, combs.WhenDone: 0.5}

var placeCosts = map[fragment.Traits]float64{
	0: 0, fragment.Ahead: 0.3,
	// People see what is ahead, so a side is rarely meant to take in what is behind.
	fragment.Ahead | fragment.Left: 0.7, fragment.Ahead | fragment.Right: 0.7, fragment.Left: 0.8, fragment.Right: 0.8,
	fragment.Behind: 0.9, fragment.Above: 0.9, fragment.Below: 0.9, fragment.Behind | fragment.Left: 1.4,
	fragment.Behind | fragment.Right: 1.4, fragment.WhollyLeft: 1.7, fragment.WhollyRight: 1.7,
}

var motionCosts = map[fragment.Traits]float64{
	0: 0, fragment.Approaching: 0.6, fragment.Moving: 0.7, fragment.Still: 1, fragment.Leaving: 1, fragment.Facing: 0.7,
	fragment.Closing: echoCost,
}

var gaugeCosts = [...]float64{
	fragment.ByContact: echoCost, fragment.ByCrossing: 0.7, fragment.ByCompany: 1.8, fragment.ValueBelow: 0.4, fragment.ValueAbove: 0.4,
	fragment.SpeedBelow: 1.5, fragment.SpeedAbove: 1.3, fragment.ClosingAbove: 1.9, fragment.OpeningAbove: 1.9,
	fragment.GapAbove: 1.0, fragment.ByHeadway: 1.7, fragment.ByBraking: 2.2, fragment.BelowMine: 0.8, fragment.AboveMine: 0.8,
	fragment.FallAbove: 1.3, fragment.RiseAbove: 1.5,
}

// A size is a clause's, in the parts that clauses can share.
type size struct {
	kind, phrases, limit float64

	about   subject
	pattern fragment.Clause
	value   float64
}

func (s size) total() float64 { return s.kind + s.phrases + s.limit }

func (c *catalogue) sizeOf(clause *fragment.Clause) size {
	members := c.casts[subjectOf(clause)]
	s := size{kind: kindCost, about: subjectOf(clause), pattern: patternOf(*clause), value: clause.Limit}
	s.pattern.Path = min(s.pattern.Path, 1e-9)
	if isPhase(clause) { // it is there to be spoken of
		s.kind = 0
	}
	if strings.HasPrefix(clause.Kind, scene.Known) {
		s.kind += knownCost
	}
	if !members.lively() && !isPhase(clause) {
		s.kind += sceneryCost
	}
	// To go to a place while it is beyond some distance is to go there until one arrives, which costs no kind either.
	if clause.Gauge == fragment.GapAbove && members.visited && !members.lively() {
		s.kind = 0
	}
	s.phrases = members.costOfPhrases(clause)
	if clause.Gauge != fragment.NoGauge {
		s.limit = limitCost
	}
	switch {
	case clause.Gauge == fragment.ByGap:
		s.limit += farCost * min(clause.Limit/members.unit, 100)
	case clause.Gauge.Unit() == "s":
		s.limit += laterCost * clause.Limit
	case clause.Gauge == fragment.ByBraking, clause.Gauge == fragment.GapAbove, clause.Gauge == fragment.ByCompany:
	case clause.Owner == fragment.Other && clause.Event == "" && members.bounded:
		s.limit += limitCost // the senses are its limit
	case clause.Owner == fragment.Other && clause.Event == "":
		s.limit += boundlessly
	}
	return s
}

func (c *cast) costOfPhrases(clause *fragment.Clause) float64 {
	sides := clause.Traits & fragment.Sides
	cost := placeCosts[sides] + motionCosts[clause.Traits&fragment.Motions] + gaugeCosts[clause.Gauge]
	switch vast := clause.Gauge == fragment.ByGap && c.radius > 2*clause.Limit; {
	case vast && sides != 0: // its centre may be anywhere
		cost += phraseCost
	case c.overtaken && clause.Traits&fragment.Facing != 0: // it is not facing me once I am past it
	case c.overtaken && sides&fragment.Ahead != 0:
		cost -= placeCosts[fragment.Ahead]
	case c.overtaken && !vast && !clause.Bends && clause.Event == "" && clause.Gauge != fragment.ByCrossing:
		cost += passedCost
	}
	// The gap to a thing that stands still closes by the agent's motion alone, which is the very action to be explained.
	// Only for a thing that lies in its way is that more than an echo.
	if (clause.Gauge == fragment.ByContact || clause.Traits&fragment.Closing != 0) && c.traits&fragment.Moving == 0 &&
		(clause.Path == 0 || clause.Traits&fragment.Closing != 0) {
		cost += 3 * echoCost
	}
	if clause.Owner == fragment.Self && clause.Gauge.Unit() != "" { // its own motion mostly follows from its action
		cost += echoCost
	}
	for _, word := range [...]string{clause.State, clause.On, clause.Word, clause.Phase} {
		if word != "" {
			cost += phraseCost
		}
	}
	if clause.Path > 0 {
		cost += phraseCost + widthCost*max(0, clause.Path/c.unit-usualPath)
	}
	if clause.Path > 0 && !c.overtaken { // being in the way matters for what the agent comes up to
		cost += phraseCost
	}
	if clause.Second.Gauge != fragment.NoGauge {
		cost += gaugeCosts[clause.Second.Gauge] + limitCost + phraseCost/2
	}
	return cost
}

// saving is what a clause does not pay again, because another has said it.
func (s *size) saving(other *size) float64 {
	switch {
	case s.about != other.about:
		return 0
	case s.pattern != other.pattern:
		return s.kind
	case s.value != other.value:
		return s.kind + 0.9*s.phrases
	}
	return s.kind + 0.9*s.phrases + 0.9*s.limit
}

func (g guess) size() float64 {
	total := g.otherwise.size
	if g.machine != nil {
		total += g.machine.size
	}
	for i, t := range g.teeth {
		total += t.size
		if t.kept == nil && t.lead() == g.otherwise.lead() && t.isPlain() {
			total += undoingCost
		}
		if t.kept != nil && t.kept.cramped && g.teeth[i-1].kept == nil {
			total += crampedCost
		}
		for k := range t.sizes {
			saving := 0.0
			for j, other := range g.teeth[:i+1] {
				for l := range other.sizes {
					if j < i || l < k {
						saving = max(saving, t.sizes[k].saving(&other.sizes[l]))
					}
				}
			}
			total += t.sizes[k].total() - saving
		}
	}
	return total
}
