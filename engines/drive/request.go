package drive

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

type request struct {
	T      *float64
	Reset  bool
	Seed   int64
	Agent  identifier
	Bodies []*body // so that a long list of nothing is small
	World  map[string]any
	Phase  string

	Restart, Frozen bool
	Rate            *float64
	Comb            string

	Parameters   map[string]any
	Done, Failed []any // each the name of an action, or its id
}

type body struct {
	ID                    identifier
	Kind, Action          string
	State                 states
	Target                identifier
	Path                  [][]float64
	X, Y, Heading         *float64
	Z                     float64
	Length, Width, Height float64
	Vars                  map[string]any
	Events                []event
	Hidden                bool
	Arrival               string `json:"arrived_as"`
}

// An identifier is a body's id, which many engines keep as a number.
type identifier string

func (id *identifier) UnmarshalJSON(data []byte) error {
	if number := json.Number(""); data[0] != '"' && json.Unmarshal(data, &number) == nil {
		*id = identifier(number)
		return nil
	}
	return json.Unmarshal(data, (*string)(id))
}

// states is a word, or several joined by "+", or a list.
type states string

func (s *states) UnmarshalJSON(data []byte) error {
	if list := []string(nil); json.Unmarshal(data, &list) == nil {
		*s = states(scene.Join(list...))
		return nil
	}
	return json.Unmarshal(data, (*string)(s))
}

// An event is an object, or only its name.
type event struct {
	Name  string
	To    identifier
	Value any
}

func (e *event) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, &e.Name)
	}
	type fields event
	return json.Unmarshal(data, (*fields)(e))
}

func parseRequest(line []byte) (*request, *scene.Frame, error) {
	var r request
	err := json.Unmarshal(line, &r)
	mistyped := (*json.UnmarshalTypeError)(nil)
	switch {
	case errors.As(err, &mistyped) && strings.HasPrefix(mistyped.Value, "number "):
		return nil, nil, fmt.Errorf("%q cannot be the %.40s, which is out of range", strings.ToLower(mistyped.Field), mistyped.Value)
	case mistyped != nil && mistyped.Field != "":
		return nil, nil, fmt.Errorf("%q cannot be a JSON %s; see docs/drive.md for its type", strings.ToLower(mistyped.Field), mistyped.Value)
	case mistyped != nil:
		return nil, nil, errors.New(`a frame must be a JSON object, with "t", "agent" and "bodies"`)
	case err != nil:
		return nil, nil, fmt.Errorf("this is not JSON (%w); send each frame as one object on one line, with no NaN or Infinity", err)
	case r.T == nil || math.Abs(*r.T) > scene.MaxSeconds:
		return nil, nil, errors.New(`the frame has no usable time; add "t", in seconds`)
	case r.Rate != nil && *r.Rate < 0:
		return nil, nil, errors.New(`"rate" is negative; give the decisions in a second, or 0 to decide in every frame`)
	case len(r.Bodies) > mostBodies:
		return nil, nil, fmt.Errorf("the frame has more than %d bodies, which is the limit; send only those around the agent", mostBodies)
	}
	frame, seen := &scene.Frame{Time: scene.Seconds(*r.T), Bodies: make([]scene.Body, len(r.Bodies))}, map[identifier]bool{}
	for i, b := range r.Bodies {
		b = cmp.Or(b, &body{})
		if seen[b.ID] {
			return nil, nil, fmt.Errorf("two bodies have the id %.80q; give each its own", b.ID)
		}
		seen[b.ID] = true
		if frame.Bodies[i], err = b.convert(); err != nil {
			return nil, nil, fmt.Errorf("body %d: %w", i+1, err)
		}
	}
	frame.Vars, err = variablesOf(r.World)
	return &r, frame, err
}

func (b *body) convert() (converted scene.Body, err error) {
	switch {
	case b.ID == "" || b.X == nil || b.Y == nil:
		return scene.Body{}, errors.New(`it lacks "id", "x" or "y"; each body needs all three`)
	case min(b.Length, b.Width, b.Height) < 0:
		return scene.Body{}, errors.New("its size is negative; give length, width and height in metres, or leave them out")
	case b.Arrival != "" && b.Arrival != scene.Teleported && b.Arrival != scene.Spawned:
		return scene.Body{}, fmt.Errorf(`"arrived_as" is %.40q; give %q or %q, or leave it out`, b.Arrival, scene.Teleported, scene.Spawned)
	}
	converted = scene.Body{
		ID: string(b.ID), Kind: b.Kind, State: scene.Join(string(b.State)), Action: scene.Join(b.Action), NoHeading: b.Heading == nil,
		Position: r3.Vector{X: *b.X, Y: *b.Y, Z: b.Z}, Size: r3.Vector{X: b.Length, Y: b.Width, Z: b.Height},
		Target: string(b.Target), Arrival: b.Arrival,
	}
	if b.Heading != nil {
		converted.Heading = *b.Heading
	}
	for _, e := range b.Events {
		value, has, err := valueOf(e.Name, e.Value)
		if err != nil || e.Name == "" {
			return scene.Body{}, errors.New(`an event is a name, or an object with "name", and perhaps "to" and a number or a word as its "value"`)
		}
		converted.Events = append(converted.Events, scene.Event{Name: e.Name, To: string(e.To), Value: value, HasValue: has})
	}
	for _, point := range b.Path {
		if len(point) != 2 && len(point) != 3 {
			return scene.Body{}, errors.New("a point of its path is not [x, y] or [x, y, z]")
		}
		converted.Path = append(converted.Path, r3.Vector{X: point[0], Y: point[1], Z: append(point, b.Z)[2]})
	}
	if isFar(converted.Position) || isFar(converted.Size) || math.Abs(converted.Heading) > farthest ||
		slices.ContainsFunc(converted.Path, isFar) {
		return scene.Body{}, fmt.Errorf("its place, size, heading or path is out of range; use metres and degrees, up to %g", farthest)
	}
	converted.Vars, err = variablesOf(b.Vars)
	return converted, err
}

func isFar(p r3.Vector) bool { return max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) > farthest }

func variablesOf(given map[string]any) (map[string]scene.Value, error) {
	vars := make(map[string]scene.Value, len(given))
	for name, raw := range given {
		value, has, err := valueOf(name, raw)
		if err != nil {
			return nil, err
		} else if has {
			vars[name] = value
		}
	}
	return vars, nil
}

func valueOf(name string, raw any) (value scene.Value, has bool, err error) {
	switch typed := raw.(type) {
	case nil:
		return value, false, nil
	case float64:
		return scene.Value{Number: typed}, true, nil
	case bool:
		return scene.Value{Word: strconv.FormatBool(typed)}, true, nil
	case string:
		return scene.Value{Word: typed}, typed != "", nil
	}
	return value, false, fmt.Errorf("the variable %q is a list or an object; send a number, a word or a body's id", name)
}
