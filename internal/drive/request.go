package drive

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/golang/geo/r3"

	"understudy/scene"
)

type request struct {
	T      *float64
	Reset  bool
	Seed   int64
	Agent  identifier
	Bodies []body
}

type body struct {
	ID                    identifier
	Kind, State, Action   string
	X, Y, Heading         *float64
	Z                     float64
	Length, Width, Height float64
	Vars                  map[string]any
	Events                []string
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

func parseRequest(line []byte) (*request, *scene.Frame, error) {
	var r request
	err := json.Unmarshal(line, &r)
	mistyped := (*json.UnmarshalTypeError)(nil)
	switch {
	case errors.As(err, &mistyped) && mistyped.Field != "":
		return nil, nil, fmt.Errorf("%q cannot be a JSON %s; see docs/drive.md for its type", mistyped.Field, mistyped.Value)
	case mistyped != nil:
		return nil, nil, errors.New(`a frame must be a JSON object, with "t", "agent" and "bodies"`)
	case err != nil:
		return nil, nil, fmt.Errorf("this is not JSON (%w); send each frame as one object on one line", err)
	case r.T == nil || math.Abs(*r.T) > scene.MaxSeconds:
		return nil, nil, errors.New(`the frame has no usable time; add "t", in seconds`)
	}
	frame, seen := &scene.Frame{Time: scene.Seconds(*r.T), Bodies: make([]scene.Body, len(r.Bodies))}, map[identifier]bool{}
	for i, b := range r.Bodies {
		if seen[b.ID] {
			return nil, nil, fmt.Errorf("two bodies have the id %q; give each its own", b.ID)
		}
		seen[b.ID] = true
		if frame.Bodies[i], err = b.convert(); err != nil {
			return nil, nil, fmt.Errorf("body %d: %w", i+1, err)
		}
	}
	return &r, frame, nil
}

func (b *body) convert() (scene.Body, error) {
	switch {
	case b.ID == "" || b.X == nil || b.Y == nil:
		return scene.Body{}, errors.New(`it lacks "id", "x" or "y"; each body needs all three`)
	case min(b.Length, b.Width, b.Height) < 0:
		return scene.Body{}, errors.New("its size is negative; give length, width and height in metres, or leave them out")
	}
	converted := scene.Body{
		ID: string(b.ID), Kind: b.Kind, State: scene.Join(b.State), Action: scene.Join(b.Action), NoHeading: b.Heading == nil,
		Position: r3.Vector{X: *b.X, Y: *b.Y, Z: b.Z}, Size: r3.Vector{X: b.Length, Y: b.Width, Z: b.Height},
		Vars: make(map[string]scene.Value, len(b.Vars)),
	}
	if b.Heading != nil {
		converted.Heading = *b.Heading
	}
	for _, name := range b.Events {
		converted.Events = append(converted.Events, scene.Event{Name: name})
	}
	for name, given := range b.Vars {
		switch value := given.(type) {
		case nil:
		case float64:
			converted.Vars[name] = scene.Value{Number: value}
		case bool:
			converted.Vars[name] = scene.Value{Word: strconv.FormatBool(value)}
		case string:
			if value != "" {
				converted.Vars[name] = scene.Value{Word: value}
			}
		default:
			return scene.Body{}, fmt.Errorf("its variable %q is a list or an object; send a number, a word or a body's id", name)
		}
	}
	return converted, nil
}
