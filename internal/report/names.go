package report

import (
	"fmt"
	"maps"
	"slices"

	"understudy/scene"
	"understudy/scene/diag"
	"understudy/xstl"
)

// UnknownBodies warns of each word that is neither a kind nor an id in the take.
func UnknownBodies(words []string, take *scene.Take) (warnings []string) {
	for _, word := range words {
		if both := Strangers([]xstl.Name{{Sort: xstl.KindName, Text: word}, {Sort: xstl.BodyName, Text: word}}, take); len(both) == 2 {
			warnings = append(warnings, both[0])
		}
	}
	return warnings
}

// Strangers warns of each name that no frame of the take has. Most are slips of the pen.
func Strangers(names []xstl.Name, take *scene.Take) (warnings []string) {
	known := map[xstl.Sort]map[string]bool{}
	note := func(sort xstl.Sort, words ...string) {
		if known[sort] == nil {
			known[sort] = map[string]bool{}
		}
		for _, word := range words {
			known[sort][word] = true
		}
	}
	for _, frame := range take.Frames {
		for i := range frame.Bodies {
			body := &frame.Bodies[i]
			note(xstl.BodyName, body.ID)
			note(xstl.KindName, body.Kind)
			note(xstl.StateName, scene.Split(body.State)...)
			note(xstl.ActionName, scene.Split(body.Action)...)
			for name := range body.Vars {
				note(xstl.VariableName, name)
			}
			for _, event := range body.Events {
				note(xstl.EventName, event.Name)
			}
		}
	}
	for _, name := range names {
		if !known[name.Sort][name.Text] {
			warnings = append(warnings, fmt.Sprintf("%s: no frame has the %s %q. %s", take.Name, name.Sort, name.Text,
				diag.Suggest(name.Text, slices.Sorted(maps.Keys(known[name.Sort])), "Check that this is the take you meant.")))
		}
	}
	return warnings
}
