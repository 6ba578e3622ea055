package compiler

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"

	"understudy/runtime"
)

// RestoreV1 gives an agent of the net's program the state that release 0.1 saved from Go.
func (n *Net) RestoreV1(agent *runtime.Agent, data []byte) error {
	var state runtime.StateV1
	if err := json.Unmarshal(data, &state); err != nil {
		return err
	}
	if state.Net != n.FingerprintV1() || agent.Problem != "" {
		return runtime.ErrMisfit
	}
	var parameterRows []int
	for _, threshold := range n.Thresholds {
		if threshold.Parameter {
			parameterRows = append(parameterRows, slices.Index(n.Program().Thresholds, threshold.Row()))
		}
	}
	return state.Restore(agent, n.firstSteps[:len(n.Program().Modes)], parameterRows)
}

// FingerprintV1 is how those states name their net.
func (n *Net) FingerprintV1() uint32 {
	hash := fnv.New32a()
	for _, c := range n.structure.Conditions {
		if !isOfSuspension(c.Place) {
			fmt.Fprintln(hash, c.Tooth, c.Channel, c.Part, c.Role)
		}
	}
	for i := range n.Program().Modes {
		fmt.Fprintln(hash, len(n.StepsOf(i)))
	}
	return hash.Sum32()
}
