package project

import (
	"fmt"

	"understudy/playback"
	"understudy/playback/falsify"
)

// readDials reads what may vary in a scene.
func readDials(n node, s *Scene) (dials []falsify.Dial) {
	roles := map[string]*playback.Role{}
	for i := range s.Cast {
		roles[s.Cast[i].ID] = &s.Cast[i]
	}
	for _, item := range n.items() {
		item.only("body", "forward", "left", "pace", "cue", "wait", "variables", "present")
		body := oneKeyOf(item.get("body"), "body", roles)
		for _, aspect := range []falsify.Aspect{falsify.Forward, falsify.Left, falsify.Pace, falsify.Cue, falsify.Wait} {
			if span := item.get(string(aspect)); span.present() {
				dial := span.dial(falsify.Dial{Aspect: aspect, Body: body})
				if dials = append(dials, dial); aspect != falsify.Wait {
					item.need("body", "walker")
				}
				if aspect != falsify.Forward && aspect != falsify.Left && dial.Least <= 0 {
					span.fail(span.name+" is a factor, and must be above 0", "Write it as in: [0.8, 1.2].")
				}
			}
		}
		for _, entry := range item.get("variables").entries() {
			known := s.Variables.Start
			if role := roles[body]; role != nil {
				known = role.Kind.Variables.Start
			}
			if value, has := known[entry.name]; !has || value.Word != "" {
				entry.asKey().fail(fmt.Sprintf("there is no variable %q that holds a number", entry.name), "Declare it first, with a starting value.")
			}
			dials = append(dials, entry.dial(falsify.Dial{Aspect: falsify.Variable, Body: body, Name: entry.name}))
		}
		if present := item.get("present"); present.present() {
			if chance := present.notNegative(); chance > 1 || body == "" || body == s.Trainee {
				present.fail("present is the chance, from 0 to 1, that a body other than the trainee is there",
					"Write it as in: {body: walker, present: 0.5}.")
			} else {
				dials = append(dials, falsify.Dial{Aspect: falsify.Present, Body: body, Least: chance - 1, Most: chance})
			}
		}
	}
	return dials
}

func (n node) dial(d falsify.Dial) falsify.Dial {
	if ends := n.items(); len(ends) == 2 && ends[0].number() <= ends[1].number() {
		d.Least, d.Most = ends[0].number(), ends[1].number()
	} else {
		n.fail(n.name+" must be a range", "Write its least and its greatest value, as in: [-3, 3].")
	}
	return d
}
