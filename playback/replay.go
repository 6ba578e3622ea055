package playback

import (
	"understudy/condnet"
	"understudy/scene"
)

// Replay returns what a behaviour would do in each frame of a take, in the place of one of its bodies.
// The take goes on as it was recorded, whatever the behaviour does.
func Replay(net *condnet.Net, take *scene.Take, agent string, seed int64) ([]string, error) {
	var observer scene.Observer
	automaton, actions := net.NewAutomaton(agent, seed), make([]string, len(take.Frames))
	for i := range take.Frames {
		decision, err := automaton.Step(observer.Observe(&take.Frames[i]))
		if err != nil {
			return nil, err
		}
		actions[i] = decision.Action()
	}
	return actions, nil
}
