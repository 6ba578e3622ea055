package tracks

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"understudy/scene"
	"understudy/scene/diag"
)

const (
	headerRemedy = "The first line must name the columns, with at least t,id,x,y."
	varPrefix    = "var."
	worldPrefix  = "world."
	farthest     = 1e9 // metres; squares of such distances are still exact enough

	behaviourControls = "behaviour"
)

var requiredColumns = []string{"t", "id", "x", "y"}

// A row is one body at one time.
type row struct {
	line int
	time scene.Time
	body scene.Body

	world               map[string]scene.Value
	addressees, carried string // of its events
}

// A header says what each cell of a row means.
type header struct {
	names        []string // in lower case, but for the names of variables
	decimalComma bool
}

func readHeader(cells []string, separator rune) (*header, *diag.Error) {
	h := &header{decimalComma: separator != ','}
	for _, cell := range cells {
		cell = strings.TrimSpace(cell)
		name := strings.ToLower(cell)
		for _, prefix := range []string{varPrefix, worldPrefix} {
			if strings.HasPrefix(name, prefix) {
				name = prefix + cell[len(prefix):]
			}
		}
		if name != "" && slices.Contains(h.names, name) {
			return nil, &diag.Error{Cause: fmt.Sprintf("two columns are called %q", name), Remedy: "Rename or remove one of them."}
		}
		h.names = append(h.names, name)
	}
	for _, name := range requiredColumns {
		if !slices.Contains(h.names, name) {
			return nil, &diag.Error{Cause: fmt.Sprintf("there is no column %q", name), Remedy: headerRemedy}
		}
	}
	return h, nil
}

func (h *header) read(cells []string, r *row) *diag.Error {
	for len(cells) > len(h.names) && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	missing := h.names[min(len(cells), len(h.names)):]
	if len(cells) > len(h.names) || slices.ContainsFunc(missing, func(name string) bool { return name != "" }) {
		return &diag.Error{Cause: fmt.Sprintf("the row has %d cells, but there are %d columns", len(cells), len(h.names)),
			Remedy: "Give it one cell for each column. If the recording was cut off here, remove the row."}
	}
	r.body.NoHeading = true
	for i, cell := range cells {
		name, cell := h.names[i], strings.TrimSpace(cell)
		if cell == "" {
			if slices.Contains(requiredColumns, name) {
				return &diag.Error{Cause: fmt.Sprintf("the cell for %q is empty", name), Remedy: "Fill it in, or remove the row."}
			}
		} else if fault := h.readCell(name, cell, r); fault != nil {
			return fault
		}
	}
	for i := range r.body.Path {
		if point := &r.body.Path[i]; math.IsNaN(point.Z) {
			point.Z = r.body.Position.Z
		}
	}
	return h.completeEvents(r)
}

func (h *header) readCell(name, cell string, r *row) (fault *diag.Error) {
	body := &r.body
	switch name {
	case "t":
		var seconds float64
		seconds, fault = h.within(name, cell, -scene.MaxSeconds, scene.MaxSeconds)
		r.time = scene.Seconds(seconds)
	case "id":
		body.ID = unguard(cell)
	case "kind":
		body.Kind = unguard(cell)
	case "x":
		body.Position.X, fault = h.within(name, cell, -farthest, farthest)
	case "y":
		body.Position.Y, fault = h.within(name, cell, -farthest, farthest)
	case "z":
		body.Position.Z, fault = h.within(name, cell, -farthest, farthest)
	case "heading":
		body.NoHeading = false
		body.Heading, fault = h.within(name, cell, -farthest, farthest)
	case "length":
		body.Size.X, fault = h.within(name, cell, 0, farthest)
	case "width":
		body.Size.Y, fault = h.within(name, cell, 0, farthest)
	case "height":
		body.Size.Z, fault = h.within(name, cell, 0, farthest)
	case "state":
		body.State = scene.Join(unguard(cell))
	case "action":
		body.Action = scene.Join(unguard(cell))
	case "events":
		for _, event := range scene.Split(unguard(cell)) {
			body.Events = append(body.Events, scene.Event{Name: event})
		}
	case "event_to":
		r.addressees = unguard(cell)
	case "event_value":
		r.carried = unguard(cell)
	case "target":
		body.Target = unguard(cell)
	case "done", "failed":
		for _, action := range scene.Split(unguard(cell)) {
			body.Outcomes = append(body.Outcomes, scene.Outcome{Action: action, Failed: name == "failed"})
		}
	case "controls":
		var who string
		who, fault = oneOf(name, cell, "designer", behaviourControls)
		body.Unattended = who == behaviourControls
	case "phase":
		body.Phase = unguard(cell)
	case "mark":
		body.Mark, fault = oneOf(name, cell, scene.NotHere, scene.Ignore)
	case "why":
		body.Why = unguard(cell)
	case "path":
		body.Path, fault = h.path(cell)
	default:
		h.readVariable(&body.Vars, varPrefix, name, cell)
		h.readVariable(&r.world, worldPrefix, name, cell)
	}
	return fault
}

// oneOf reads a cell that must hold one of two words.
func oneOf(name, cell, one, other string) (string, *diag.Error) {
	word := strings.NewReplacer("_", " ", "-", " ", "behavior", behaviourControls).Replace(strings.ToLower(cell))
	if word != one && word != other {
		return "", &diag.Error{Cause: fmt.Sprintf("%s is %.40q", name, cell),
			Remedy: fmt.Sprintf("Write %q or %q, or leave the cell empty.", one, other)}
	}
	return word, nil
}

func (h *header) readVariable(into *map[string]scene.Value, prefix, column, cell string) {
	if name, has := strings.CutPrefix(column, prefix); has {
		if *into == nil {
			*into = map[string]scene.Value{}
		}
		(*into)[name] = h.value(cell)
	}
}

func (h *header) number(cell string) (float64, bool) {
	if h.decimalComma {
		cell = strings.Replace(cell, ",", ".", 1)
	}
	number, err := strconv.ParseFloat(cell, 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

func (h *header) within(name, cell string, least, most float64) (float64, *diag.Error) {
	number, ok := h.number(cell)
	switch {
	case !ok:
		return 0, &diag.Error{Cause: fmt.Sprintf("%s is %.40q, which is not a number", name, cell),
			Remedy: "Write a plain number such as 12.5, with no unit."}
	case number < least || number > most:
		return 0, &diag.Error{Cause: fmt.Sprintf("%s is %.40s, which is out of range", name, cell),
			Remedy: fmt.Sprintf("Use metres, seconds and degrees, from %g to %g.", least, most)}
	}
	return number, nil
}

func (h *header) value(cell string) scene.Value {
	if number, ok := h.number(cell); ok {
		return scene.Value{Number: number}
	}
	return scene.Value{Word: unguard(cell)}
}
