package clauses

import (
	"math"
	"strings"

	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// A clause's size says how unlikely a person is to have meant it.
const (
	KindCost             = 0.7
	SceneryCost          = 0.5 // more, for a kind that never does anything
	landmarkCost         = 2.5 // more, for scenery far behind, which only tells how far the agent has come
	variableCost         = 0.7 // for each nat of choice among the numbers that vary
	bystanderCost        = 1.5 // more, for a kind that an agent which moves freely never moves by
	knownCost            = 0.4 // more, for one that may be only remembered
	PhraseCost           = 0.6
	LimitCost            = 0.3
	farCost              = 0.02     // for each metre: near things are likelier causes
	widthCost, usualPath = 0.3, 3.0 // for each metre by which a path is wider than a lane
	laterCost            = 0.15     // and for each second
	boundlessly          = 1.2      // for a clause that counts a body at any distance
	echoCost             = 1.5      // for what partly follows from the agent's own motion
	touching             = 0.3      // usual metres within which a body is more likely carried than come to
	passedCost           = 0.15     // for heeding what the agent has left behind
)

var placeCosts = map[fragment.Traits]float64{
	0: 0, fragment.Ahead: 0.3,
	// People see what is ahead, so a side is rarely meant to take in what is behind.
	fragment.Ahead | fragment.Left: 0.7, fragment.Ahead | fragment.Right: 0.7, fragment.Left: 0.8, fragment.Right: 0.8,
	fragment.Behind: 0.9, fragment.Above: 0.9, fragment.Below: 0.9, fragment.Behind | fragment.Left: 1.4,
	fragment.Behind | fragment.Right: 1.4, fragment.WhollyLeft: 1.7, fragment.WhollyRight: 1.7,
}

var motionCosts = map[fragment.Traits]float64{
	0: 0, fragment.Approaching: 0.6, fragment.Moving: 0.85, fragment.Still: 1, fragment.Leaving: 1, fragment.Facing: 0.7,
	fragment.Closing: echoCost,
}

var gaugeCosts = [...]float64{
	fragment.ByContact: echoCost, fragment.ByCrossing: 0.7, fragment.ByCompany: 1.8, fragment.ValueBelow: 0.4, fragment.ValueAbove: 0.4,
	fragment.SpeedBelow: 1.5, fragment.SpeedAbove: 1.3, fragment.ClosingAbove: 1.9, fragment.OpeningAbove: 1.9,
	fragment.GapAbove: 1.0, fragment.ByHeadway: 1.7, fragment.ByBraking: 2.2, fragment.BelowMine: 0.8, fragment.AboveMine: 0.8,
	fragment.FallAbove: 1.3, fragment.RiseAbove: 1.5,
}

// A Size is a clause's, in the parts that clauses can share.
type Size struct {
	Kind, variable, Phrases, limit float64

	IsScenery bool // it is about bodies that never do anything

	about   measure.Subject
	Pattern fragment.Clause
	value   float64
}

// Total is what the clause costs if it shares nothing.
func (s Size) Total() float64 { return s.Kind + s.variable + s.Phrases + s.limit }

// Reach adds the price of heeding a body so many usual metres off.
func (s *Size) Reach(metres float64) { s.limit += farCost * min(metres, 100) }

// SizeOf prices a clause, by what its subject was seen to be.
func (c *Catalogue) SizeOf(clause *fragment.Clause) Size {
	members := c.Casts[measure.SubjectOf(clause)]
	s := Size{Kind: KindCost, about: measure.SubjectOf(clause), Pattern: clause.Pattern(), value: clause.Limit}
	s.Pattern.Path = min(s.Pattern.Path, 1e-9)
	if clause.IsPhase() { // it is there to be spoken of
		s.Kind = 0
	}
	if strings.HasPrefix(clause.Kind, scene.Known) {
		s.Kind += knownCost
	}
	if members.bystander && clause.Event == "" {
		s.Kind += bystanderCost
	}
	if !members.Lively() && !clause.IsPhase() {
		s.Kind += SceneryCost
		s.IsScenery = clause.Owner == fragment.Other
	}
	// To go to a place while it is beyond some distance is to go there until one arrives, which costs no kind either.
	if clause.Gauge == fragment.GapAbove && members.visited && !members.Lively() {
		s.Kind = 0
	}
	if s.IsScenery && clause.Traits&fragment.Behind != 0 && (clause.Gauge != fragment.ByGap || clause.Limit > FarOff*members.Unit) {
		s.Kind += landmarkCost
	}
	if clause.Variable != "" && clause.Word == "" {
		s.variable = variableCost * math.Log(float64(max(1, c.numbers)))
	}
	if clause.Mine != "" && clause.Mine != clause.Variable {
		s.variable *= 2
	}
	s.Phrases = members.costOfPhrases(clause)
	if clause.Gauge != fragment.NoGauge {
		s.limit = LimitCost
	}
	switch {
	case clause.Gauge == fragment.ByGap:
		s.Reach(clause.Limit / members.Unit)
	case clause.Gauge.Unit() == "s":
		s.limit += laterCost * clause.Limit
	case clause.Gauge == fragment.ByBraking, clause.Gauge == fragment.GapAbove, clause.Gauge == fragment.ByCompany:
	case clause.Owner == fragment.Other && clause.Event == "" && (members.bounded || clause.State != "" || clause.Variable != ""):
		s.limit += LimitCost // it needs no limit to come and go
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
		cost += PhraseCost
	case c.overtaken && clause.Traits&fragment.Facing != 0: // it is not facing me once I am past it
	case c.overtaken && sides&fragment.Ahead != 0:
		cost -= placeCosts[fragment.Ahead]
	case c.overtaken && !vast && !clause.Bends && clause.Event == "" && clause.Gauge != fragment.ByCrossing:
		cost += passedCost
	}
	// The gap to a thing that stands still closes by the agent's motion alone, which is the very action to be explained.
	// Only for a thing that lies in its way is that more than an echo.
	if (clause.Gauge == fragment.ByContact || clause.Traits&fragment.Closing != 0) && c.Traits&fragment.Moving == 0 &&
		(clause.Path == 0 || clause.Traits&fragment.Closing != 0) {
		cost += 3 * echoCost
	}
	isMyMotion := clause.Owner == fragment.Self && clause.Gauge.Unit() != "" ||
		c.overtaken && (clause.Gauge == fragment.ClosingAbove || clause.Gauge == fragment.OpeningAbove)
	if isMyMotion || c.onFoot && sides&fragment.Ahead != 0 { // that mostly follows from its action
		cost += echoCost
	}
	for _, word := range [...]string{clause.State, clause.On, clause.Word, clause.Phase} {
		if word != "" {
			cost += PhraseCost
		}
	}
	if c.onFoot {
		cost += c.costOnFoot(clause)
	}
	if clause.Path > 0 {
		cost += c.costOfPath(clause.Path)
	}
	if clause.Second.Gauge != fragment.NoGauge {
		cost += gaugeCosts[clause.Second.Gauge] + LimitCost + PhraseCost/2
	}
	return cost
}

func (c *cast) costOfPath(width float64) float64 {
	cost := PhraseCost + widthCost*max(0, width/c.Unit-usualPath)
	if !c.overtaken { // being in the way matters for what the agent comes up to
		cost += PhraseCost
	}
	return cost
}

// costOnFoot is what a clause costs more or less for an agent that moves freely. Its own errands bring about all manner of gaps,
// and of two that fit, the game's own word for how things stand is likelier meant.
func (c *cast) costOnFoot(clause *fragment.Clause) float64 {
	isTouching := clause.Gauge == fragment.ByGap && clause.Limit < touching*c.Unit && clause.State == ""
	switch {
	case clause.Gauge == fragment.GapAbove, isTouching, clause.Gauge == fragment.ByCompany, clause.On != "" && clause.On != scene.AreaKind:
		return echoCost
	case clause.State != "" && !c.bystander:
		return -PhraseCost
	}
	return 0
}

// Saving is what a clause does not pay again, because another has said it.
func (s *Size) Saving(other *Size) float64 {
	switch {
	case s.about != other.about:
		return 0
	case s.Pattern.Variable != other.Pattern.Variable:
		return s.Kind
	case s.Pattern != other.Pattern:
		return s.Kind + s.variable
	case s.value != other.value:
		return s.Kind + s.variable + 0.9*s.Phrases
	}
	return s.Kind + s.variable + 0.9*s.Phrases + 0.9*s.limit
}

// LimitFluke is what a clause costs more for a limit that is fitted to few occasions. Some number passes some limit at any one moment,
// where an event or a state would hardly come just then by chance.
func LimitFluke(c *fragment.Clause, occasions int) float64 {
	const once = 1.2
	if c.Gauge == fragment.NoGauge {
		return 0
	}
	return once / float64(max(1, occasions*occasions))
}

// FarOff is the usual metres beyond which scenery is a landmark, and no longer a thing to react to.
const FarOff = 10
