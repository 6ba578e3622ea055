package project

import (
	"regexp"
	"slices"

	"understudy/condnet/inventory"
	"understudy/playback"
	"understudy/scene"
	"understudy/xstl"
)

// namesOf lists what the bodies of some kinds, or with nil of all, can have in the project's scenes and in a take.
func (c nameCheck) namesOf(kinds []string) *inventory.Inventory {
	among := func(kind string) bool { return kinds == nil || slices.Contains(kinds, kind) }
	narrowed := Project{Setting: c.project.Setting, worldHolds: c.project.worldHolds}
	narrowed.Kinds = slices.DeleteFunc(slices.Clone(c.project.Kinds), func(kind *Kind) bool { return !among(kind.Name) })
	for _, s := range c.project.Scenes {
		own := *s
		own.Cast = slices.DeleteFunc(slices.Clone(s.Cast), func(role playback.Role) bool {
			return !among(role.Kind.Name) || role.Kind.Scenery
		})
		narrowed.Scenes = append(narrowed.Scenes, &own)
	}
	v := narrowed.inventory(nil, narrowed.Scenes...)
	c.addGivenStates(v)
	for _, s := range narrowed.Scenes {
		if s.Procedure != nil {
			addProcedure(v, s.Procedure.Procedure())
		}
		for _, tile := range s.Tiles.All()[1:] {
			for _, role := range s.Cast {
				v.Add(xstl.BodyName, role.ID+tile.Suffix)
			}
		}
	}
	c.addWords(v)
	for i := 0; c.take != nil && i < len(c.take.Frames); i++ {
		frame := c.take.Frames[i]
		frame.Bodies = slices.DeleteFunc(slices.Clone(frame.Bodies), func(body scene.Body) bool { return !among(body.Kind) })
		addRecorded(v, &frame)
	}
	return v
}

// addGivenStates notes the states that one body can give to another.
func (c nameCheck) addGivenStates(v *inventory.Inventory) {
	for _, kind := range c.project.Kinds {
		for _, action := range kind.Actions {
			_, given := action.Effect.States()
			v.Add(xstl.StateName, given...)
		}
	}
}

func addRecorded(v *inventory.Inventory, frame *scene.Frame) {
	v.AddFrame(frame, "")
	addValues(v, frame.Vars)
	for _, body := range frame.Bodies {
		v.Add(xstl.WordName, body.ID)
		addValues(v, body.Vars)
		for name, value := range body.Vars {
			v.AddVariable(xstl.OwnName, name, value)
		}
		for _, event := range body.Events {
			v.Add(xstl.WordName, event.Value.Word)
		}
	}
}

var wordInComb = regexp.MustCompile(`"([^"\n]*)"`)

// addWords notes the words that anything in the project may give to a variable.
func (c nameCheck) addWords(v *inventory.Inventory) {
	v.Add(xstl.WordName, "left", "right", "straight") // of a turn
	for _, kind := range c.project.Kinds {
		addValues(v, kind.Variables.Start)
		for _, action := range kind.Actions {
			addChanges(v, action.Changes, action.Effect.Message)
		}
	}
	for _, comb := range c.project.Combs {
		for _, quoted := range wordInComb.FindAllSubmatch(comb.Format(), -1) {
			v.Add(xstl.WordName, string(quoted[1]))
		}
	}
	for _, script := range c.project.scripts {
		v.Add(xstl.WordName, script.Words()...)
	}
	for _, s := range c.project.Scenes {
		addValues(v, s.Variables.Start)
		for _, route := range s.Routes {
			v.Add(xstl.WordName, route.Name)
		}
		for _, role := range s.Cast {
			v.Add(xstl.WordName, role.ID)
			addValues(v, role.Vars)
			for _, move := range role.Pattern {
				addChanges(v, move.Changes, move.Message)
			}
		}
	}
}

func addValues(v *inventory.Inventory, values map[string]scene.Value) {
	for _, value := range values {
		v.Add(xstl.WordName, value.Word)
	}
}

func addChanges(v *inventory.Inventory, changes []playback.Change, message playback.Message) {
	v.Add(xstl.WordName, message.Value.Value.Word)
	for _, change := range changes {
		v.Add(xstl.WordName, change.Value.Value.Word)
	}
}
