package session

import (
	"errors"
	"slices"

	"understudy/internal/base/diag"
	"understudy/playback/procedure"
	"understudy/recorder"
)

// A deed is what the designer does in the part of an actor. Each is a prompt, so a run that is wound back does the same again.
type deed int

const (
	noDeed      deed = iota
	takesPart        // of the body, or with none leaves all to the agents
	attemptsAct      // the step that the word names
	holdsKeys        // of the actions that the word names
	aimsAt           // the body that the word names
)

// A part is the designer's hold on an actor, as far as the run has come.
type part struct {
	player  string
	hands   *recorder.Keyboard // nil while prompts or an attempt move the actor
	holding string
	turned  bool // to another agent, since the run began
}

// perform passes over what an edit has made impossible since.
func (r *run) perform(p prompt) {
	team := procedure.In(r.world)
	switch p.deed {
	case takesPart:
		r.world.Release(r.player)
		if team != nil {
			team.Leave(r.player, r.free)
			team.Leave(p.body, true)
		}
		if r.player, r.holding = p.body, ""; r.world.Aim(p.body, "") == nil {
			r.watch(p.body)
		}
	case attemptsAct:
		if r.holding = ""; team != nil {
			r.world.Release(p.body)
			if fault := (*diag.Error)(nil); errors.As(team.Attempt(p.body, p.word), &fault) {
				r.world.Report("Nothing was done: "+fault.Cause+".", false)
			}
		}
	case holdsKeys:
		r.holding = p.word
		_ = r.world.Control(p.body, p.word)
	case aimsAt:
		if r.world.Aim(p.body, p.word) == nil {
			r.aim = p.word
		}
	}
}

// watch turns to a body on the stage. Its own lanes of the timeline are not made again.
func (r *run) watch(id string) {
	kind := r.Frame().Body(id).Kind
	if r.agent, r.kind, r.aim, r.newcomer = id, r.project.Kind(kind), "", ""; r.set.Role(id) == nil {
		r.newcomer = kind
	}
	r.signals, r.turned = signalsIn(&r.set.Scene, id), true
}

// readHands makes a prompt of each change in the keys. Past the last prompt, they are the designer's again.
func (r *run) readHands() {
	if r.hands == nil && r.holding != "" && r.promptsBefore(r.Frame().Time) == len(r.prompts) {
		r.hands = recorder.NewKeyboard(r.kind.Actions, r.holding)
	}
	if r.hands == nil {
		return
	}
	if actions := r.hands.Tick(); actions != r.holding {
		r.addPrompt(prompt{deed: holdsKeys, body: r.playing(), word: actions})
	}
}

// holdStill keeps the behaviour of the designer's actor from acting between attempts.
func (r *run) holdStill() {
	if automaton, _ := r.Behaviour(r.player); automaton != nil && !r.world.Controlled(r.player) && r.world.Errand(r.player) == nil {
		_ = r.world.Control(r.player, "") // it has just been found
	}
}

// playing is the actor whose part the designer has, or takes in the next step.
func (r *run) playing() string {
	for _, p := range slices.Backward(r.promptsNow()) {
		if p.deed == takesPart {
			return p.body
		}
	}
	return r.player
}

// PlayAs gives the designer an actor's part from this moment on, or with "" gives it back to the agents.
func (s *Session) PlayAs(id string) error {
	if err := s.clearStage(); err != nil || id == s.run.playing() {
		return err
	}
	if err := s.Watch(id); err != nil || id != "" && id != s.run.agent {
		return err
	}
	s.run.hands = nil
	s.addPrompt(prompt{deed: takesPart, body: id})
	return nil
}

// Attempt has the designer's actor go and take a step, whether or not it is due, and sets the stage moving.
func (s *Session) Attempt(step string) error {
	r := s.run
	if r.playing() == "" || r.Done() { // it may have ended while a menu was open
		return &diag.Error{Cause: "you have no part in a scene that goes on", Remedy: "Choose an actor, and play the scene or wind it back."}
	}
	r.hands = nil
	s.addPrompt(prompt{deed: attemptsAct, body: r.playing(), word: step})
	s.keepMoving()
	return nil
}

// playKey takes the watched agent's part, if the designer has not yet, and presses one of its keys.
func (s *Session) playKey(key string) {
	if s.run.world == nil || s.run.Done() || s.failed(s.PlayAs(s.run.agent)) {
		return
	}
	r := s.run
	if r.hands == nil {
		r.hands = recorder.NewKeyboard(r.kind.Actions, r.holding)
	}
	r.hands.Down(key)
	s.keepMoving()
}

func (s *Session) keepMoving() {
	if !s.run.moving {
		s.Resume()
	}
}
