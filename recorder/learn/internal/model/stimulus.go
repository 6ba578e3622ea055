package model

import (
	"math"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/clauses"
	"understudy/recorder/learn/internal/measure"
)

// A stimulus is a clause with all that follows from it in the takes. The search asks for most again and again.
type stimulus struct {
	maker    *Maker
	clause   fragment.Clause
	holds    [measure.Slants]bitset.Bits
	size     clauses.Size
	fluke    fluke // of the test that narrows it, if one does
	constant bool  // it holds all through each take, or not at all

	// These are worked out when first needed.
	visits *[measure.Slants]bitset.Bits    // where a body satisfies it for the first time
	echoes *[measure.Slants][]measure.Turn // where it begins or ends only because of a press
}

// stimulusOf also knows the phases of the machine in use.
func (mk *Maker) stimulusOf(c *fragment.Clause) *stimulus {
	if own := mk.InUse.stimulusOf(c); own != nil {
		return own
	}
	if known := mk.known[*c]; known != nil {
		return known
	}
	s := mk.newStimulus(c, mk.Timeline.Holds(*c))
	if c.Owner == fragment.Other && c.State != "" && c.Gauge == fragment.NoGauge && !c.Absent {
		s.size.Reach(mk.FarthestOnset(c, s.holds[measure.AsIs]) / mk.Unit)
	}
	if wider, isNarrowed := widened(c); isNarrowed {
		s.fluke = mk.flukeOf(mk.stimulusOf(&wider).holds[measure.AsIs], s.holds[measure.AsIs])
		price := mk.sizeOfWatershed(c)
		s.fluke = fluke{s.fluke.lasting + price, s.fluke.onset + price}
	}
	if mk.isFull(len(mk.known), 700) {
		clear(mk.known)
	}
	mk.known[*c] = s
	return s
}

// widened takes out a test that only narrows what the rest of a clause says, if there is one.
func widened(c *fragment.Clause) (wider fragment.Clause, isNarrowed bool) {
	switch {
	case c.Second.Gauge != fragment.NoGauge:
		return c.WithoutSecond(), true
	case c.Gauge != fragment.NoGauge && c.Gauge != fragment.GapAbove && (c.Event != "" || c.State != ""):
		return c.WithoutFirst(), true
	case c.Gauge != fragment.NoGauge && c.Traits&fragment.Motions != 0:
		wider = *c
		wider.Traits &^= fragment.Motions
		return wider, true
	}
	return *c, false
}

func (mk *Maker) newStimulus(c *fragment.Clause, holds [measure.Slants]bitset.Bits) *stimulus {
	return &stimulus{maker: mk, clause: *c, holds: holds, size: mk.SizeOf(c), constant: mk.NeverChanges(holds[measure.AsIs])}
}

// Holds returns the samples at which a clause holds. The caller must not change them.
func (mk *Maker) Holds(c fragment.Clause) *[measure.Slants]bitset.Bits {
	return &mk.stimulusOf(&c).holds
}

func (mk *Maker) visitsOf(s *stimulus) *[measure.Slants]bitset.Bits {
	if s.visits == nil {
		s.visits = new([measure.Slants]bitset.Bits)
		for lean := range measure.Slants {
			s.visits[lean] = mk.FirstVisits(lean.On(s.clause))
		}
	}
	return s.visits
}

// A fluke is what a part of a tooth costs more for the few occasions on which it makes a difference.
// Any one exception fits some second clause, or some cooldown.
type fluke struct {
	lasting float64
	onset   float64 // for a tooth that heeds only how its stimulus begins
}

func (f fluke) of(t *Tooth) float64 {
	if t.Release == combs.WhenDone || t.Release == combs.After {
		return f.onset
	}
	return f.lasting
}

// flukeOf takes the samples at which something holds without the part, and with it. A small shift of an edge is no occasion.
func (mk *Maker) flukeOf(without, with bitset.Bits) fluke {
	if mk.isBrief {
		return fluke{}
	}
	for i := range mk.spare {
		mk.spare[i] = (without[i] ^ with[i]) & mk.Counted[i]
	}
	isShared := func(at int) bool { return without.Has(at) && with.Has(at) }
	onsets, ends := 0, 0
	for from, to := range mk.spare.Runs {
		switch isLong := to-from > measure.OnsetReach; {
		case !isShared(from-1) && (isLong || !isShared(to)):
			onsets++
		case isLong:
			ends++
		}
	}
	price := func(occasions int) float64 { return flukeCost / math.Pow(float64(max(1, occasions)), 1.5) }
	return fluke{price(onsets + ends), price(onsets)}
}

// beginsWithin reports whether a stimulus ever begins after the start of a take.
func (mk *Maker) beginsWithin(s *stimulus) bool {
	for from := range s.holds[measure.AsIs].Runs {
		if mk.Valid.Has(from - 1) {
			return true
		}
	}
	return false
}
