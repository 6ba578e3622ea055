package combs

import (
	"slices"
	"strings"

	"understudy/runtime"
)

// An Offset is how far a place lies from a body along one of that body's axes.
type Offset struct {
	Metres             *float64
	Positive, Negative string // such as "left of" and "right of"
}

// Offsets points at those of the movement's place: sideways, lengthwise and in height.
func (m *Movement) Offsets() (offsets []Offset) {
	for pair := range slices.Chunk(sides, 2) {
		offsets = append(offsets, Offset{pair[0].offset(m), pair[0].words, pair[1].words})
	}
	return offsets
}

// HasHeight reports whether the verb can keep above or below its body.
func (v *Verb) HasHeight() bool { return v.Short == "circle" || v.Name == runtime.KeepPlace }

// WithMovements returns a copy of the mode in which each movement is what a function makes of it, in the order of Movements.
func (m Mode) WithMovements(change func(Movement) Movement) Mode {
	if m.Move != nil {
		m.Move = new(change(*m.Move))
	}
	m.Parts = slices.Clone(m.Parts)
	for i, part := range m.Parts {
		m.Parts[i] = part.WithMovements(change)
	}
	return m
}

// Modes points at what the tooth with an id does, or with "" at what the agent does otherwise. It is nil if there is no such tooth.
func (c *Comb) Modes(tooth string) *[]Mode {
	if tooth == "" {
		return &c.Otherwise
	} else if found := c.Tooth(tooth); found != nil {
		return &found.Do
	}
	return nil
}

// PlaceWords tells where the movement's place lies, as in "3 m left, 2 m behind".
func (m *Movement) PlaceWords() string {
	return strings.NewReplacer(" of", "", " and", ",").Replace(m.placeText())
}
