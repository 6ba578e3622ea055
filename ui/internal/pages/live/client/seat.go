package client

import (
	"context"
	"slices"

	"understudy/internal/live"
	"understudy/playback"
	"understudy/recorder"
	"understudy/ui/internal/session/stage"
)

// seating is the window's hold on an agent.
type seating struct {
	wanted, own string             // the agent that the designer has asked for, and the one that the client has
	displaced   bool               // the server has forgotten that
	keys        *recorder.Keyboard // nil unless the designer has the controls, or has asked for them
	held        map[string]bool
	aim         string
	given       string // the actions
	unheeded    bool   // they are new, and the agent has not yet acted on them
}

// RunHere has this window run the followed agent by its comb, in place of any other.
func (v *Visit) RunHere() {
	v.wish(func() { v.seating, v.news = seating{wanted: v.followed, own: v.own}, "" })
}

// LetGo gives the window's agent up.
func (v *Visit) LetGo() { v.wish(func() { v.seating = seating{own: v.own} }) }

// TakeControls is RunHere, with the designer at the keys.
func (v *Visit) TakeControls() { v.wish(v.takeControls) }

func (v *Visit) takeControls() {
	body := v.now.frame.Body(v.followed)
	if body == nil {
		return
	}
	latched := body.Action
	if v.now.frame.Time == 0 && body.ID == v.now.scene.Trainee {
		latched = v.now.scene.StartsWith
	}
	v.news, v.seating = "", seating{wanted: body.ID, own: v.own, keys: recorder.NewKeyboard(v.now.kindOf(body.ID).Actions, latched),
		held: map[string]bool{}}
}

// HandBack returns the controls to the agent's comb, which goes on running in this window.
func (v *Visit) HandBack() { v.wish(func() { v.keys, v.held, v.aim = nil, nil, "" }) }

// KeyDown presses a key. It takes the controls only of an agent that the window runs already, as others share the world.
func (v *Visit) KeyDown(key string) {
	v.wish(func() {
		bound := func(action playback.Action) bool { return key != "" && action.Key == key }
		if v.keys == nil && v.wanted == v.followed && slices.ContainsFunc(v.now.kindOf(v.followed).Actions, bound) {
			v.takeControls()
		}
		if v.keys != nil && v.keys.Down(key) {
			v.held[key] = true
		}
	})
}

// KeyUp releases a key.
func (v *Visit) KeyUp(key string) {
	v.wish(func() {
		delete(v.held, key)
		if v.keys != nil {
			v.keys.Up(key)
		}
	})
}

// ReleaseKeys is for when the window can no longer tell which keys are down.
func (v *Visit) ReleaseKeys() {
	v.wish(func() {
		for key := range v.held {
			v.keys.Up(key)
		}
		clear(v.held)
	})
}

// Aim names the body that the designer's actions are aimed at, or with "" the nearest that suits each.
func (v *Visit) Aim(id string) { v.wish(func() { v.aim = id }) }

// Targets lists the nearest bodies at which those can be aimed.
func (v *Visit) Targets() []string {
	const most = 20
	v.lock.Lock()
	defer v.lock.Unlock()
	ids := stage.Targets(v.now.project, v.now.kindOf(v.subject()), v.subject(), &v.now.frame)
	return ids[:min(most, len(ids))]
}

// subject is the agent that the keys and a new take are about.
func (v *Visit) subject() string {
	if v.keys != nil {
		return v.wanted
	}
	return v.followed
}

// takeSeat may wait for the server, so it does not hold the lock.
func (v *Visit) takeSeat(ctx context.Context, client *live.Client) {
	v.lock.Lock()
	wanted, own := v.wanted, v.own
	v.lock.Unlock()
	if wanted == own {
		return
	}
	var err error
	client.Leave()
	if wanted != "" {
		client.Log = live.Log{} // the monitor is about this agent alone
		_, err = client.Join(ctx, wanted)
	}
	v.change(func() {
		v.own = wanted
		if err != nil {
			v.seating, v.faults = seating{}, append(v.faults, err)
		}
	})
}

// steer passes the keys on at once, but lets each change last for an update, so that no tap is lost.
func (v *Visit) steer(agent *live.Agent) {
	v.displaced = agent != nil && !agent.Seated()
	switch {
	case agent == nil || agent.ID != v.wanted:
	case v.keys == nil:
		agent.Release()
	case !v.unheeded:
		if v.now.frame.Body(v.aim) == nil {
			v.aim = ""
		}
		actions := v.keys.Tick()
		v.given, v.unheeded = actions, actions != v.given
		if err := agent.Control(actions, v.aim); err != nil {
			agent.Release()
			v.keys, v.held, v.faults = nil, nil, append(v.faults, err)
		}
	}
}

func (v *Visit) controls() (controls stage.Controls) {
	body, actions := v.now.frame.Body(v.subject()), v.now.kindOf(v.subject()).Actions
	if body != nil {
		controls.Keys = stage.KeysOf(actions, v.held, body.Action)
	}
	controls.Aimed = v.keys != nil && slices.ContainsFunc(actions, func(action playback.Action) bool { return action.Aimed() })
	controls.Aim = v.aim
	controls.CanStop = v.trainee != ""
	controls.CanRecord = body != nil && !controls.CanStop && v.unkept == nil && !v.finished()
	controls.CanHandBack = v.keys != nil
	return controls
}
