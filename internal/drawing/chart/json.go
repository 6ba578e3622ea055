package chart

import (
	"cmp"
	_ "embed" // for the schema
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet/formats"
	"understudy/condnet/petri"
	"understudy/playback/procedure"
)

//go:embed schema.json
var schema string

type jsonFile struct {
	formats.JSONHeader
	About  string      `json:"about,omitempty"`
	Reach  float64     `json:"reach"`
	Roles  []jsonRole  `json:"roles"`
	Actors []jsonActor `json:"actors"`
	Net    *jsonNet    `json:"net"`
	Flat   jsonFlat    `json:"flat"`
}

type jsonRole struct {
	Name        string   `json:"name"`
	Assignments []string `json:"assignments"`
}

type jsonActor struct {
	ID  string   `json:"id"`
	Has []string `json:"has"`
}

type jsonNet struct {
	Start  []string    `json:"start"`
	End    []string    `json:"end"`
	Places []jsonPlace `json:"places"`
	Steps  []jsonStep  `json:"steps"`
}

type jsonPlace struct {
	formats.JSONNode
	Subnet *jsonNet `json:"subnet,omitempty"`
}

type jsonStep struct {
	formats.JSONNode
	From    []string     `json:"from"`
	To      []string     `json:"to"`
	Sensor  jsonSensor   `json:"sensor"`
	Next    string       `json:"next"`
	Effects []jsonEffect `json:"effects"`
}

type jsonSensor struct {
	Sort   string               `json:"sort"`
	Action string               `json:"action,omitempty"`
	Target string               `json:"target,omitempty"`
	By     []string             `json:"by,omitempty"`
	When   *formats.JSONFormula `json:"when,omitempty"`
	As     string               `json:"as,omitempty"`
	Margin float64              `json:"margin,omitempty"`
}

type jsonEffect struct {
	Sort     string    `json:"sort"`
	Body     string    `json:"body"`
	Kind     string    `json:"kind,omitempty"`
	State    string    `json:"state,omitempty"`
	Do       string    `json:"do,omitempty"`
	Target   string    `json:"target,omitempty"`
	At       []float64 `json:"at,omitempty"`
	Heading  float64   `json:"heading,omitempty"`
	Speed    float64   `json:"speed,omitempty"`
	Grant    []string  `json:"grant,omitempty"`
	Withdraw []string  `json:"withdraw,omitempty"`
	Having   string    `json:"having,omitempty"`
}

type jsonFlat struct {
	Conditions []jsonCondition `json:"conditions"`
	Events     []jsonEvent     `json:"events"`
}

type jsonCondition struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Marked bool   `json:"marked"`
	Final  bool   `json:"final"`
}

type jsonEvent struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	formats.JSONArcs
	Resets []string `json:"resets"`
}

// each is never nil, so that an empty list is written as one.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func (f *flatNet) json(header formats.JSONHeader) ([]byte, error) {
	p := f.source
	return formats.JSON(jsonFile{header, p.About, cmp.Or(p.Reach, procedure.UsualReach),
		each(p.Roles, func(r procedure.Role) jsonRole { return jsonRole{r.Name, append([]string{}, r.Assignments...)} }),
		each(p.Actors, func(a procedure.Actor) jsonActor { return jsonActor{a.ID, append([]string{}, a.Has...)} }),
		f.jsonNet(&p.Net), f.jsonFlat()})
}

func (f *flatNet) jsonNet(net *procedure.Net) *jsonNet {
	ids := func(places []string) []string {
		return each(places, func(place string) string { return f.placeID(net, place) })
	}
	written := &jsonNet{Start: ids(net.Start), End: ids(net.End), Steps: []jsonStep{}}
	for _, n := range ofNet(net).Nodes {
		if n.IsEvent() {
			step := &net.Steps[len(written.Steps)]
			n.ID = f.stepID(step)
			written.Steps = append(written.Steps, jsonStep{formats.NodeOf(n), ids(step.From), ids(step.To),
				sensorOf(step), cmp.Or(string(step.Next), "same"), each(step.Effects, effectOf)})
			continue
		}
		n.ID = f.placeID(net, n.Name)
		place := jsonPlace{JSONNode: formats.NodeOf(n)}
		if n.Holds {
			place.Subnet = f.jsonNet(net.Subnet(n.Name))
		}
		written.Places = append(written.Places, place)
	}
	return written
}

func sensorOf(step *procedure.Step) jsonSensor {
	return jsonSensor{sortOf(step), step.Action, step.Target, step.By, formats.FormulaOf(step.When), step.As, step.Margin}
}

func effectOf(e procedure.Effect) jsonEffect {
	point := func(v *r3.Vector) []float64 {
		if v == nil {
			return nil
		}
		return []float64{v.X, v.Y, v.Z}
	}
	switch body := e.Create; {
	case body != nil:
		return jsonEffect{Sort: "create", Body: body.ID, Kind: body.Kind.Name, State: body.State, At: point(&body.Position),
			Heading: body.Heading}
	case e.Remove:
		return jsonEffect{Sort: "remove", Body: e.Body}
	case len(e.Grant)+len(e.Withdraw) > 0:
		return jsonEffect{Sort: "assign", Body: e.Body, Grant: e.Grant, Withdraw: e.Withdraw, Having: e.Having}
	case e.Order == nil:
		return jsonEffect{Sort: "state", Body: e.Body, State: e.State}
	case e.Order.Speed > 0:
		return jsonEffect{Sort: "move", Body: e.Body, Target: e.Order.Target, At: point(e.Order.Place), Speed: e.Order.Speed}
	}
	return jsonEffect{Sort: "do", Body: e.Body, Do: e.Order.Do.String(), Target: e.Order.Target, At: point(e.Order.Place)}
}

func (f *flatNet) jsonFlat() jsonFlat {
	flat := jsonFlat{Events: []jsonEvent{}}
	for i, info := range f.Conditions {
		flat.Conditions = append(flat.Conditions,
			jsonCondition{f.placeIDs[i], info.Name, info.Marked, slices.Contains(f.final, petri.Condition(i))})
	}
	for i, e := range f.Events {
		flat.Events = append(flat.Events, jsonEvent{f.stepIDs[i], e.Name, formats.ArcsOf(e, f.placeIDs), formats.IDs(f.placeIDs, e.Resets)})
	}
	return flat
}
