package condnet

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"

	"understudy/runtime"
	"understudy/scene"
)

// MarshalJSON saves the agent's whole state. Save the scene.Observer beside it, for the velocities.
func (a *Automaton) MarshalJSON() ([]byte, error) { return a.agent.MarshalJSON() }

// UnmarshalJSON restores what an automaton of the same net saved. On an error nothing changes.
func (a *Automaton) UnmarshalJSON(data []byte) error {
	if a.net == nil {
		return errors.New("make the automaton with NewAutomaton before restoring it")
	}
	restored := runtime.NewAgent(a.net.Program(), a.id, 0)
	version, err := scene.StateVersion(data, runtime.StateVersion)
	if err == nil && version == runtime.StateVersion {
		err = restored.RestoreJSON(data)
	} else if err == nil {
		err = a.net.restoreV1(restored, data)
	}
	if err != nil {
		return fmt.Errorf("restoring %q: %w", a.id, err)
	}
	a.agent, a.world = restored, nil
	return nil
}

// restoreV1 reads the state that release 0.1 saved.
func (n *Net) restoreV1(agent *runtime.Agent, data []byte) error {
	var state runtime.StateV1
	if err := json.Unmarshal(data, &state); err != nil {
		return err
	}
	if state.Net != n.FingerprintV1() || agent.Problem != "" {
		return runtime.ErrMisfit
	}
	var modeRows, parameterRows []int
	row := 0
	for _, mode := range n.modes {
		modeRows = append(modeRows, row)
		row += len(mode.routine.steps)
	}
	for _, threshold := range n.thresholds {
		if threshold.Parameter {
			parameterRows = append(parameterRows, parameterRow(n.Program(), threshold))
		}
	}
	return agent.RestoreV1(&state, modeRows, parameterRows)
}

// FingerprintV1 is how the states that release 0.1 saved from Go name their net.
func (n *Net) FingerprintV1() uint32 {
	hash := fnv.New32a()
	for _, c := range n.Structure().Conditions {
		fmt.Fprintln(hash, c.Tooth, c.Channel, c.Part, c.Role)
	}
	for _, mode := range n.modes {
		fmt.Fprintln(hash, len(mode.routine.steps))
	}
	return hash.Sum32()
}
