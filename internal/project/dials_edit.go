package project

import (
	"slices"

	"understudy/internal/project/schema"
	"understudy/playback/falsify"
)

// SetDials makes these a scene's own dials. Those that stay as they are keep their lines.
func (d *Draft) SetDials(scene string, dials []falsify.Dial) error {
	return d.EditScene(scene, func(s *schema.Scene) {
		fresh := slices.Clone(dials)
		for _, v := range s.Vary {
			fresh = slices.DeleteFunc(fresh, func(dial falsify.Dial) bool { return slices.Contains(dialsOf(v), dial) })
		}
		for _, v := range s.Vary {
			for _, old := range dialsOf(v) {
				switch at := slices.IndexFunc(fresh, old.TurnsAs); {
				case slices.Contains(dials, old):
				case at >= 0:
					putDial(v, fresh[at])
					fresh = slices.Delete(fresh, at, at+1)
				default:
					removeDial(v, old)
				}
			}
		}
		for _, dial := range fresh {
			at := slices.IndexFunc(s.Vary, func(v *schema.Variation) bool { return v.Body == dial.Body })
			if at < 0 {
				at = len(s.Vary)
				s.Vary = append(s.Vary, &schema.Variation{Body: dial.Body})
			}
			putDial(s.Vary[at], dial)
		}
		s.Vary = slices.DeleteFunc(s.Vary, func(v *schema.Variation) bool { return dialsOf(v) == nil })
	})
}

func putDial(v *schema.Variation, dial falsify.Dial) {
	span := schema.Range{dial.Least, dial.Most}
	switch dial.Aspect {
	case falsify.Present:
		v.Present = schema.NumberOf(dial.Most)
	case falsify.Variable:
		schema.Entry(&v.Variables, dial.Name).Range = span
	default:
		*aspectRanges(v)[dial.Aspect] = span
	}
}

func removeDial(v *schema.Variation, dial falsify.Dial) {
	switch dial.Aspect {
	case falsify.Present:
		v.Present = ""
	case falsify.Variable:
		v.Variables = schema.Without(v.Variables, dial.Name)
	default:
		*aspectRanges(v)[dial.Aspect] = nil
	}
}
