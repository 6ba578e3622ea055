package formats

import (
	"bytes"
	_ "embed" // for the schema
	"encoding/json"
	"math"
	"strings"

	"understudy/condnet"
	"understudy/runtime"
	"understudy/scene"
)

// SchemaName is the file that holds the schema. A change that an older reader would misread needs a new version, and so a new file.
const SchemaName = "understudy-net-1.schema.json"

//go:embed schema.json
var schema string

// Schema is the JSON Schema of what JSON writes.
func (n *Net) Schema() []byte {
	heading, _ := json.Marshal(n.heading) // text always can be
	return []byte(strings.Replace(schema, `"HEADING"`, string(heading), 1))
}

type jsonPlace struct {
	ID      string  `json:"id"`
	Name    string  `json:"name"`
	Tooth   string  `json:"tooth,omitempty"`
	Channel string  `json:"channel,omitempty"`
	Part    string  `json:"part,omitempty"`
	X       float64 `json:"x"`
	Y       float64 `json:"y"`
}

type jsonCondition struct {
	jsonPlace
	Role       string  `json:"role"`
	Marked     bool    `json:"marked"`
	Complement string  `json:"complement,omitempty"`
	Seconds    float64 `json:"seconds,omitempty"`
}

type jsonEvent struct {
	jsonPlace
	Reads    []string `json:"reads"`
	Pre      []string `json:"pre"`
	Post     []string `json:"post"`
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
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err = encoder.Encode(struct {
		Schema  string    `json:"$schema"`
		Comment string    `json:"comment"`
		Format  string    `json:"format"`
		Version int       `json:"version"`
		Name    string    `json:"name"`
		Comb    *jsonComb `json:"comb"`
		Net     jsonNet   `json:"net"`
	}{SchemaName, n.heading, "understudy-net", 1, n.name, comb, jsonNet{n.jsonConditions(), n.jsonEvents()}})
	return out.Bytes(), err
}

func (n *Net) jsonConditions() []jsonCondition {
	conditions := make([]jsonCondition, len(n.Conditions))
	for c, info := range n.Conditions {
		at := n.layout.Conditions[condnet.Condition(c)].At
		conditions[c] = jsonCondition{jsonPlace: jsonPlace{n.conditionIDs[c], info.Name, info.Tooth, info.Channel, info.Part,
			math.Round(at.X), math.Round(at.Y)},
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
		at := n.layout.Events[i].At
		events[i] = jsonEvent{jsonPlace: jsonPlace{n.eventIDs[i], e.Name, e.Tooth, e.Channel, e.Part, math.Round(at.X), math.Round(at.Y)},
			Reads: idsOf(n, e.Reads), Pre: idsOf(n, e.Pre), Post: idsOf(n, e.Post)}
	}
	for i, event := range n.program.Events {
		for _, effect := range event.Effects {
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
