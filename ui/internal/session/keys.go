package session

import (
	"slices"

	"understudy/playback"
	"understudy/recorder"
	"understudy/scene"
)

// Controls are the trainee's keys, and the commands that can be given now.
type Controls struct {
	Keys                        []Key
	CanRecord, CanStop, CanPlay bool
}

// A Key starts one of the trainee's actions.
type Key struct {
	Name, Action string
	Tint         Tint
	Held, Acting bool
}

// KeyDown presses a key, named as in a project. While the scene plays, an action's key takes the controls.
func (s *Session) KeyDown(key string) {
	if key == "" || !slices.ContainsFunc(s.kind().Actions, func(action playback.Action) bool { return action.Key == key }) {
		return
	}
	s.held[key] = true
	s.revision++
	switch r := s.run; {
	case !r.moving:
	case r.keys != nil:
		r.keys.Down(key)
	case r.activity == Playing:
		r.activity = Driving
		s.takeControls(r.Decision(r.agent).Action())
	}
}

// KeyUp releases a key.
func (s *Session) KeyUp(key string) {
	if !s.held[key] {
		return
	}
	delete(s.held, key)
	s.revision++
	if s.run.keys != nil {
		s.run.keys.Up(key)
	}
}

// ReleaseKeys is for when the window can no longer tell which keys are down.
func (s *Session) ReleaseKeys() {
	for key := range s.held {
		s.KeyUp(key)
	}
}

func (s *Session) takeControls(latched string) {
	s.run.keys = recorder.NewKeyboard(s.kind().Actions, latched)
	for _, action := range s.kind().Actions {
		if s.held[action.Key] {
			s.run.keys.Down(action.Key)
		}
	}
}

func (s *Session) controls() Controls {
	r := s.run
	controls := Controls{CanRecord: !s.recording(), CanStop: r.moving, CanPlay: s.canPlay()}
	doing := r.Decision(r.agent).Action()
	for _, action := range s.kind().Actions {
		if action.Key != "" {
			controls.Keys = append(controls.Keys, Key{Name: action.Key, Action: action.Name, Tint: s.tint(action.Name),
				Held: s.held[action.Key], Acting: r.moving && scene.Has(doing, action.Name)})
		}
	}
	return controls
}
