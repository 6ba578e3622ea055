package schema

import (
	"slices"

	"understudy/internal/project/yamlfile"
	"understudy/playback/falsify"
)

// SetDials makes these a scene's own dials. Those that stay as they are keep their lines.
func (s *Scene) SetDials(dials []falsify.Dial) {
	fresh := slices.Clone(dials)
	for _, v := range s.Vary {
		fresh = slices.DeleteFunc(fresh, func(dial falsify.Dial) bool { return slices.Contains(v.Dials(), dial) })
	}
	for _, v := range s.Vary {
		for _, old := range v.Dials() {
			switch at := slices.IndexFunc(fresh, old.TurnsAs); {
			case slices.Contains(dials, old):
			case at >= 0:
				v.put(fresh[at])
				fresh = slices.Delete(fresh, at, at+1)
			default:
				v.remove(old)
			}
		}
	}
	for _, dial := range fresh {
		at := slices.IndexFunc(s.Vary, func(v *Variation) bool { return v.Body == dial.Body })
		if at < 0 {
			at = len(s.Vary)
			s.Vary = append(s.Vary, &Variation{Body: dial.Body})
		}
		s.Vary[at].put(dial)
	}
	s.Vary = slices.DeleteFunc(s.Vary, func(v *Variation) bool { return v.Dials() == nil })
}

func (v *Variation) put(dial falsify.Dial) {
	span := Range{dial.Least, dial.Most}
	switch dial.Aspect {
	case falsify.Present:
		v.Present = NumberOf(dial.Most)
	case falsify.Variable:
		Entry(&v.Variables, dial.Name).Range = span
	default:
		*v.RangeOf(dial.Aspect) = span
	}
}

func (v *Variation) remove(dial falsify.Dial) {
	switch dial.Aspect {
	case falsify.Present:
		v.Present = ""
	case falsify.Variable:
		v.Variables = Without(v.Variables, dial.Name)
	default:
		*v.RangeOf(dial.Aspect) = nil
	}
}

// RangeOf is the field of an aspect that is a range.
func (v *Variation) RangeOf(aspect falsify.Aspect) *Range {
	return yamlfile.FieldAt(v, string(aspect)).(*Range)
}

// Dials lists what it lets vary.
func (v *Variation) Dials() (dials []falsify.Dial) {
	for _, aspect := range []falsify.Aspect{falsify.Forward, falsify.Left, falsify.Pace, falsify.Cue, falsify.Wait} {
		if span := *v.RangeOf(aspect); span != nil {
			dials = append(dials, falsify.Dial{Aspect: aspect, Body: v.Body, Least: span[0], Most: span[1]})
		}
	}
	for _, variable := range v.Variables {
		span := variable.Range
		dials = append(dials, falsify.Dial{Aspect: falsify.Variable, Body: v.Body, Name: variable.Name, Least: span[0], Most: span[1]})
	}
	if chance := v.Present.Or(0); v.Present != "" {
		dials = append(dials, falsify.Dial{Aspect: falsify.Present, Body: v.Body, Least: chance - 1, Most: chance})
	}
	return dials
}
