package tracks

import (
	"fmt"
	"strings"

	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/scene/takefile"
)

const (
	farthest          = 1e9 // metres; squares of such distances are still exact enough
	behaviourControls = "behaviour"
)

func (r *reader) readCell(f *field, cell string, d *draft) (fault *diag.Error) {
	body, name := d.body, f.column
	switch name {
	case "":
	case "t", "frame":
		d.time, fault = r.numbers.time(f, cell)
	case "id":
		body.ID = takefile.Unguard(cell)
	case "kind":
		body.Kind = takefile.Unguard(cell)
	case "x":
		body.Position.X, fault = r.numbers.measure(f, cell, -farthest, farthest)
	case "y":
		body.Position.Y, fault = r.numbers.measure(f, cell, -farthest, farthest)
	case "z":
		body.Position.Z, fault = r.numbers.measure(f, cell, -farthest, farthest)
	case "heading":
		body.Heading, fault = r.numbers.measure(f, cell, -farthest, farthest)
		body.NoHeading = fault != nil
	case "longitude":
		body.Position.X, fault = r.numbers.measure(f, cell, -180, 360)
	case "latitude":
		body.Position.Y, fault = r.numbers.measure(f, cell, -90, 90)
	case "length":
		body.Size.X, fault = r.numbers.measure(f, cell, 0, farthest)
	case "width":
		body.Size.Y, fault = r.numbers.measure(f, cell, 0, farthest)
	case "height":
		body.Size.Z, fault = r.numbers.measure(f, cell, 0, farthest)
	case "state":
		body.State = words(cell)
	case "action":
		body.Action = words(cell)
	case "events":
		body.Events = appendEvents(body.Events, cell)
	case "event_to":
		d.addressees = takefile.Unguard(cell)
	case "event_value":
		d.carried = takefile.Unguard(cell)
	case "target":
		body.Target = takefile.Unguard(cell)
	case "done", "failed":
		for _, action := range scene.Split(takefile.Unguard(cell)) {
			body.Outcomes = append(body.Outcomes, scene.Outcome{Action: action, Failed: name == "failed"})
		}
	case "controls":
		var who string
		who, fault = oneOf(name, cell, "designer", behaviourControls)
		body.Unattended = who == behaviourControls
	case "phase":
		body.Phase = takefile.Unguard(cell)
	case "tooth":
		body.Tooth = takefile.Unguard(cell)
	case "mark":
		body.Mark, fault = oneOf(name, cell, scene.NotHere, scene.Ignore)
	case "arrived_as":
		body.Arrival, fault = oneOf(name, cell, scene.Teleported, scene.Spawned)
	case "hidden_from":
		body.HiddenFrom = scene.Join(takefile.Unguard(cell))
	case "why":
		body.Why = takefile.Unguard(cell)
	case "path":
		body.Path, fault = r.numbers.path(f, cell)
	default:
		fault = r.pardon(f, cell, r.readVariable(f, cell, d))
	}
	return fault
}

func appendEvents(events []scene.Event, cell string) []scene.Event {
	for _, event := range scene.Split(takefile.Unguard(cell)) {
		events = append(events, scene.Event{Name: event})
	}
	return events
}

var respell = strings.NewReplacer("_", " ", "-", " ", "behavior", behaviourControls)

// oneOf reads a cell that must hold one of two words.
func oneOf(name, cell, one, other string) (string, *diag.Error) {
	word := respell.Replace(strings.ToLower(cell))
	if word != one && word != other {
		return "", &diag.Error{Cause: fmt.Sprintf("%s is %.40q", name, cell),
			Remedy: fmt.Sprintf("Write %q or %q, or leave the cell empty. To skip the column, run trainer import with --column %s=.",
				one, other, name)}
	}
	return word, nil
}

func words(cell string) string {
	if strings.IndexByte(cell, '+') < 0 {
		return takefile.Unguard(cell)
	}
	return scene.Join(takefile.Unguard(cell))
}

func (r *reader) readVariable(f *field, cell string, d *draft) (fault *diag.Error) {
	into := &d.body.Vars
	name, own := strings.CutPrefix(f.column, varPrefix)
	if !own {
		into, name = &r.world, strings.TrimPrefix(f.column, worldPrefix)
	}
	if !r.file.own && isMissing(cell) && cell != "none" { // "none" is a likely word
		return nil
	}
	if *into == nil {
		*into = map[string]scene.Value{}
	}
	(*into)[name], fault = r.numbers.value(f, cell)
	return fault
}
