package playback

import (
	"understudy/condnet"
	"understudy/scene"
)

// Replay returns what a behaviour would do in each frame of a take, in the place of one of its bodies.
// The take goes on as it was recorded, whatever the behaviour does.
func Replay(net *condnet.Net, take *scene.Take, agent string, seed int64) ([]string, error) {
	var observer scene.Observer
	phase := ""
	automaton, actions := net.NewAutomaton(agent, seed), make([]string, len(take.Frames))
	for i := range take.Frames {
		// The game may have set the phase, as it may over drive.
		if me := take.Frames[i].Body(agent); me != nil && me.Phase != phase && !me.Unattended {
			phase = me.Phase
			_ = automaton.SetPhase(phase) // a comb that lacks the phase acts as in any other
		}
		decision, err := automaton.Step(observer.Observe(&take.Frames[i]))
		if err != nil {
			return nil, err
		}
		actions[i] = decision.Action()
	}
	return actions, nil
}
