package playback

import (
	"understudy/condnet"
	"understudy/scene"
)

// Replay returns what a behaviour would do in each frame of a take, in the place of one of its bodies.
// The take goes on as it was recorded, whatever the behaviour does.
func Replay(net *condnet.Net, take *scene.Take, agent string, seed int64) ([]string, error) {
	actions := make([]string, 0, len(take.Frames))
	if err := ReplayEach(net, take, agent, seed, func(d condnet.Decision) { actions = append(actions, d.Action()) }); err != nil {
		return nil, err
	}
	return actions, nil
}

// ReplayEach is Replay, with the whole decision of each frame.
func ReplayEach(net *condnet.Net, take *scene.Take, agent string, seed int64, each func(condnet.Decision)) error {
	var observer scene.Observer
	automaton, phase := net.NewAutomaton(agent, seed), ""
	for i := range take.Frames {
		me := take.Frames[i].Body(agent)
		if me != nil && me.Arrival == scene.Spawned {
			phase = ""
		}
		// The game may have set the phase, as it may over drive.
		if me != nil && me.Phase != phase && !me.Unattended {
			phase = me.Phase
			_ = automaton.SetPhase(phase) // a comb that lacks the phase acts as in any other
		}
		decision, err := automaton.Step(observer.Observe(&take.Frames[i]))
		if err != nil {
			return err
		}
		each(decision)
	}
	return nil
}
