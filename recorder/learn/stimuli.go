package learn

import (
	"math"

	"understudy/recorder/internal/fragment"
)

// imprecision is the share by which a person misjudges a distance or a time.
const imprecision = 0.12

// A slant is one of three readings of a comb's numbers: as they are, and at both ends of a person's imprecision.
type slant int

const (
	asIs slant = iota
	tight
	loose
	slants
)

func (s slant) factor() float64 { return [slants]float64{1, 1 - imprecision, 1 + imprecision}[s] }

// stimuli works out when clauses hold, and remembers it.
type stimuli struct {
	*timeline
	readings map[fragment.Clause][]float32 // by clause without its limit
	holding  map[fragment.Clause]bits
}

func newStimuli(t *timeline) *stimuli {
	return &stimuli{t, map[fragment.Clause][]float32{}, map[fragment.Clause]bits{}}
}

// cacheBytes bounds each of the two caches.
const cacheBytes = 32 << 20

// holds returns the samples at which a clause holds. The caller must not change them.
func (s *stimuli) holds(c fragment.Clause, lean slant) bits {
	factor := lean.factor()
	if c.Absent { // what loosens a presence tightens an absence
		factor = 2 - factor
	}
	c.Path *= factor
	if c.Gauge == fragment.ValueAbove {
		factor = 2 - factor
	}
	c.Limit += math.Abs(c.Limit) * (factor - 1)
	if known, found := s.holding[c]; found {
		return known
	}
	pattern := c
	pattern.Limit, pattern.Absent = 0, false
	readings, found := s.readings[pattern]
	if !found {
		if 4*len(s.samples)*len(s.readings) > cacheBytes {
			clear(s.readings)
		}
		readings = s.read(&pattern, make([]float32, len(s.samples)))
		s.readings[pattern] = readings
	}
	holding := s.atMost(readings, c.Bound())
	if c.Absent {
		holding = s.valid.without(holding)
	}
	if 8*len(s.valid)*len(s.holding) > cacheBytes {
		clear(s.holding)
	}
	s.holding[c] = holding
	return holding
}

// read fills readings with the least reading of any body at each sample.
func (t *timeline) read(c *fragment.Clause, readings []float32) []float32 {
	for i := range readings {
		readings[i] = math.MaxFloat32
	}
	sightings := t.sightingsFor(c)
	for i := range sightings {
		s := &sightings[i]
		if reading := c.Reading(&s.Sighting); reading < float64(readings[s.sample]) {
			readings[s.sample] = float32(reading)
		}
	}
	return readings
}

func (t *timeline) atMost(readings []float32, bound float64) bits {
	holding, limit := t.blank(), float32(bound)
	for w := range holding {
		var word uint64
		for i, reading := range readings[64*w : min(len(readings), 64*w+64)] {
			if reading <= limit {
				word |= 1 << i
			}
		}
		holding[w] = word
	}
	return holding
}
