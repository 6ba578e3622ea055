package formats

import (
	_ "embed" // for the schema

	"understudy/runtime"
	"understudy/scene"
)

//go:embed schema.json
var schema string

func (n *Net) jsonHeader() JSONHeader { return NewJSONHeader("understudy-net", n.heading, n.name) }

// Schema gives the file that has the JSON Schema of what JSON writes.
func (n *Net) Schema() (name string, data []byte) {
	header := n.jsonHeader()
	return header.Schema, header.FillSchema(schema)
}

type jsonPlace struct {
	Tooth   string `json:"tooth,omitempty"`
	Channel string `json:"channel,omitempty"`
	Part    string `json:"part,omitempty"`
}

type jsonCondition struct {
	JSONNode
	jsonPlace
	Role       string  `json:"role"`
	Marked     bool    `json:"marked"`
	Complement string  `json:"complement,omitempty"`
	Seconds    float64 `json:"seconds,omitempty"`
}

type jsonEvent struct {
	JSONNode
	jsonPlace
	JSONArcs
	Restarts []string `json:"restarts,omitempty"`
}

type jsonNet struct {
	Conditions []jsonCondition `json:"conditions"`
	Events     []jsonEvent     `json:"events"`
}

// JSON writes the net and its comb.
func (n *Net) JSON() ([]byte, error) {
	if err := n.exactNames("json"); err != nil {
		return nil, err
	}
	comb, err := n.jsonComb()
	if err != nil {
		return nil, err
	}
	return JSON(struct {
		JSONHeader
		Comb *jsonComb `json:"comb"`
		Net  jsonNet   `json:"net"`
	}{n.jsonHeader(), comb, jsonNet{n.jsonConditions(), n.jsonEvents()}})
}

func (n *Net) jsonConditions() []jsonCondition {
	conditions := make([]jsonCondition, len(n.Conditions))
	for c, info := range n.Conditions {
		conditions[c] = jsonCondition{JSONNode: NodeOf(n.layout.Conditions[c]), jsonPlace: jsonPlace(info.Place),
			Role: roles[info.Role], Marked: info.Marked}
	}
	for _, in := range n.world.Inputs {
		if in.On != none && in.Off != none {
			conditions[in.On].Complement, conditions[in.Off].Complement = n.conditionIDs[in.Off], n.conditionIDs[in.On]
		}
	}
	for _, timer := range n.program.Timers {
		conditions[timer.Condition].Seconds = scene.Time(timer.Duration).Seconds()
	}
	return conditions
}

func (n *Net) jsonEvents() []jsonEvent {
	events := make([]jsonEvent, len(n.Events))
	for i, e := range n.Events {
		events[i] = jsonEvent{JSONNode: NodeOf(n.layout.Events[i]), jsonPlace: jsonPlace(e.Place), JSONArcs: ArcsOf(e, n.conditionIDs)}
		for _, effect := range n.program.Events[i].Effects {
			switch {
			case effect.Do == runtime.StartTimer:
				events[i].Restarts = append(events[i].Restarts, n.conditionIDs[n.program.Timers[effect.Row].Condition])
			case effect.Do == runtime.RestartMode && n.program.Modes[effect.Row].Finishes != none:
				events[i].Restarts = append(events[i].Restarts, n.conditionIDs[n.program.Modes[effect.Row].Finishes])
			}
		}
	}
	return events
}
