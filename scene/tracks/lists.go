package tracks

import (
	"fmt"
	"math"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/internal/base/diag"
	"understudy/scene"
	"understudy/scene/takefile"
)

// The addressees and values of several events are joined by "+", so they escape it.
var (
	escapePlus   = strings.NewReplacer("%", "%25", "+", "%2B")
	unescapePlus = strings.NewReplacer("%25", "%", "%2B", "+")
)

// perEvent splits a cell into a part for each event.
func perEvent(cell string, events int) ([]string, *diag.Error) {
	switch parts := strings.Split(cell, "+"); {
	case cell == "":
		return make([]string, events), nil
	case events == 1:
		return []string{cell}, nil
	case len(parts) == events:
		for i := range parts {
			parts[i] = unescapePlus.Replace(strings.TrimSpace(parts[i]))
		}
		return parts, nil
	}
	return nil, &diag.Error{Cause: fmt.Sprintf("%.40q does not match the row's %d events", cell, events),
		Remedy: `Give one part for each event, joined by "+". A part may be empty.`}
}

func (r *reader) completeEvents(d *draft) *diag.Error {
	if d.addressees == "" && d.carried == "" {
		return nil
	}
	addressees, fault := perEvent(d.addressees, len(d.body.Events))
	if fault != nil {
		return fault
	}
	values, fault := perEvent(d.carried, len(d.body.Events))
	column := r.header.field("event_value")
	for i, value := range values {
		event := &d.body.Events[i]
		event.To, event.HasValue = addressees[i], value != ""
		if event.HasValue {
			if event.Value, fault = r.numbers.value(column, value); fault != nil {
				break
			} else if event.Value.Word != "" {
				event.Value.Word = value // its cell has lost its guard already
			}
		}
	}
	return fault
}

// eventCell joins one part of each event.
func eventCell(events []scene.Event, part func(scene.Event) string) string {
	var parts []string
	for _, event := range events {
		if len(events) == 1 {
			return part(event)
		}
		parts = append(parts, escapePlus.Replace(part(event)))
	}
	if strings.Join(parts, "") == "" {
		return ""
	}
	return strings.Join(parts, "+")
}

// path reads "x y z|x y z". A missing z is left as NaN.
func (n *numbers) path(f *field, cell string) (points []r3.Vector, fault *diag.Error) {
	points = make([]r3.Vector, 0, strings.Count(cell, "|")+1)
	for text := range strings.SplitSeq(takefile.Unguard(cell), "|") {
		coordinates, point := strings.Fields(text), [3]float64{2: math.NaN()}
		if len(coordinates) != 2 && len(coordinates) != 3 {
			return nil, &diag.Error{Cause: fmt.Sprintf("%.40q is not a point of a path", text), Remedy: `Write the path as in: 10 0|20 5|20 30.`}
		}
		for i, coordinate := range coordinates {
			if point[i], fault = n.measure(f, coordinate, -farthest, farthest); fault != nil {
				return nil, fault
			}
		}
		points = append(points, r3.Vector{X: point[0], Y: point[1], Z: point[2]})
	}
	return points, nil
}

func pathCell(b *scene.Body) string {
	points := make([]string, len(b.Path))
	for i, point := range b.Path {
		points[i] = numberText(point.X) + " " + numberText(point.Y)
		if point.Z != b.Position.Z {
			points[i] += " " + numberText(point.Z)
		}
	}
	return strings.Join(points, "|")
}
