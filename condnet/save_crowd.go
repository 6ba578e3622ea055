package condnet

import (
	"encoding/json"

	"understudy/runtime"
	"understudy/scene"
)

// ResumeCrowd makes automata of the state that a Crowd of release 0.1 saved. It takes the ids that the crowd was made with.
func (n *Net) ResumeCrowd(agents []string, data []byte) (automata []*Automaton, err error) {
	var saved struct {
		Net      uint32
		Markings runtime.MarkingV1 // if that was all that it kept of each agent
		Automata []json.RawMessage
	}
	if _, err := scene.StateVersion(data, 1); err != nil {
		return nil, err
	}
	if json.Unmarshal(data, &saved) != nil || !n.HasFingerprintV1(saved.Net) {
		return nil, runtime.ErrMisfit
	}
	for i, id := range agents {
		a := n.NewAutomaton(id, 0)
		switch words := len(saved.Markings) / len(agents); {
		case len(saved.Automata) == len(agents):
			err = a.UnmarshalJSON(saved.Automata[i])
		case words*len(agents) == len(saved.Markings):
			err = saved.Markings[i*words:][:words].Restore(a.agent)
		default:
			err = runtime.ErrMisfit
		}
		if err != nil {
			return nil, err
		}
		automata = append(automata, a)
	}
	return automata, nil
}
