package sceneeditor

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/project/store"
	"understudy/ui/internal/widgets/form"
)

// remedies replace those that tell how to write a project's files. The first whose sign is in a fault's cause is given.
var remedies = []struct{ sign, remedy string }{
	{"scenery cannot have actions", "Delete its actions first, or do not make it scenery."},
	{"only an external action", "Tick “My game carries it out” first."},
	{"an external action cannot latch", "Untick “Goes on after the key is released” or “My game carries it out”."},
	{"nothing in the project reports it",
		"Leave “My game carries it out” ticked, or first take the action out of the teeth and the external line, under Text on the Teach page."},
	{"which is not an action of the kind", "A tooth needs that action. Change the tooth on the Teach page first."},
	{"scenery cannot have a speed", "Do not make it scenery, or clear its speed."},
	{"has no actions to take it along a route", "Use “Draw pattern” for this body, or give its kind an action."},
	{"a still body cannot have", "Untick “Stays still”, or remove its route and its pattern."},
	{"places a body on a named route", "Choose its “Shared route” first."},
	{"a body with a route keeps to it", "Give the move only a speed, or remove the body's route."},
	{"needs at least two points", "Click at least two different places, or delete the whole line."},
	{"an opposite route takes its line", "Change the route that it lies opposite."},
	{"the opposite route has no length", "Bring the two lanes closer, or make the other route longer."},
	{"does not lead to", "Keep that branch, or first choose another route for the bodies that take it."},
	{"the trainee is of the kind", "Give that kind an action, or select another agent and press “Make trainee”."},
	{"the trainee has a pattern", "Use “Draw route” for the trainee, or first make another agent the trainee."},
	{"the cue does not say", "Choose what it waits for under “Starts”."},
	{"has no starting value", "Type one."},
	{"lies between its min and its max", "Give limits only to a number, and keep “Least” below “Most”."},
	{"has no such variable to set it", "Give the kind a variable of that name and sort, or first take the parameter out of its teeth."},
	{"a parameter of its behaviour", "Select that body and choose a value for it first, or give the kind's variable a starting value."},
	{"and the scene has no such", "Select that body and choose another value for it first."},
	{"has no variable", "Add that variable to the kind or the world, or first change what uses it."},
	{"is not a colour", "Type a name such as teal, or a code such as #2a9d8f."},
	{"has no value", "Type one."},
	{"must be a single value", "Type one word or one number."},
}

// inWindowWords leaves out of a refusal the line that it cites, which was never written.
func inWindowWords(err error) error {
	fault, is := errors.AsType[*diag.Error](err)
	if !is || !slices.Contains([]string{".yaml", ".yml", ".comb", ".script"}, filepath.Ext(fault.File)) {
		return err
	}
	return form.Refuse(windowRemedy(fault), "Nothing was changed: %s (in %s).", fault.Cause, placeOf(fault.File))
}

// windowRemedy words a remedy for someone who sees forms and no files.
func windowRemedy(fault *diag.Error) string {
	if directs(fault.File) != "" {
		return "The " + directs(fault.File) + " depends on what you changed. Change it first, on the Direct page."
	}
	for _, r := range remedies {
		if strings.Contains(fault.Cause, r.sign) {
			return r.remedy
		}
	}
	if strings.Contains(fault.Remedy, store.ProjectFile) || strings.Contains(fault.Remedy, "as in \"") {
		return "Something there depends on what you changed. Change that first."
	}
	if rest, writes := strings.CutPrefix(fault.Remedy, "Write "); writes {
		return "Type " + rest
	}
	return fault.Remedy
}

// directs says whether a file is a "script" or a "procedure", and is empty for any other.
func directs(file string) string {
	return map[string]string{"scripts": "script", "procedures": "procedure"}[filepath.Base(filepath.Dir(file))]
}

// placeOf names a project's file as the window shows it.
func placeOf(file string) string {
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	switch {
	case directs(file) != "":
		return "the " + directs(file) + " “" + name + "”"
	case filepath.Ext(file) == ".comb":
		return "the behaviour “" + name + "”"
	case filepath.Base(filepath.Dir(file)) == "scenes":
		return "the scene “" + name + "”"
	}
	return "the kinds and the world"
}
