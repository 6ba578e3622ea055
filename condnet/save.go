package condnet

import (
	"errors"
	"fmt"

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
		err = a.net.RestoreV1(restored, data)
	}
	if err != nil {
		return fmt.Errorf("restoring %q: %w", a.id, err)
	}
	a.agent, a.world = restored, nil
	return nil
}
