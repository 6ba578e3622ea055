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
	if err := json.Unmarshal(n.withComposedNames(data), &state); err != nil {
		return err
	}
	if !n.HasFingerprintV1(state.Net) || agent.Problem != "" {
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

// HasFingerprintV1 reports whether such a state names this net.
func (n *Net) HasFingerprintV1(fingerprint uint32) bool {
	return fingerprint == n.fingerprintV1(composed) || slices.Contains(n.apartV1(), fingerprint)
}

func (n *Net) fingerprintV1(spell func(string) string) uint32 {
	hash := fnv.New32a()
	for _, c := range n.structure.Conditions {
		if !isOfSuspension(c.Place) {
			fmt.Fprintln(hash, spell(c.Tooth), spell(c.Channel), spell(c.Part), c.Role)
		}
	}
	for i := range n.Program().Modes {
		fmt.Fprintln(hash, len(n.StepsOf(i)))
	}
	return hash.Sum32()
}
