package stage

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
}

// perform passes over what an edit has made impossible since.
func (r *Run) perform(p Prompt) {
	team := procedure.In(r.World)
	switch p.deed {
	case takesPart:
		r.World.Release(r.player)
		if team != nil {
			team.Leave(r.player, r.Free)
			team.Leave(p.body, true)
		}
		r.player, r.holding = p.body, ""
		if r.World.Aim(p.body, "") == nil {
			r.watch(p.body)
		}
	case attemptsAct:
		r.holding = ""
		if team != nil {
			r.World.Release(p.body)
			if fault := (*diag.Error)(nil); errors.As(team.Attempt(p.body, p.word), &fault) {
				r.World.Report("Nothing was done: "+fault.Cause+".", false)
			}
		}
	case holdsKeys:
		r.holding = p.word
		_ = r.World.Control(p.body, p.word)
	case aimsAt:
		if r.World.Aim(p.body, p.word) == nil {
			r.aim = p.word
		}
	}
}

// watch turns to a body on the stage. Its own lanes of the timeline are not made again.
func (r *Run) watch(id string) {
	kind := r.Frame().Body(id).Kind
	r.Agent, r.Kind, r.aim, r.newcomer = id, r.project.Kind(kind), "", ""
	if r.Set.Role(id) == nil {
		r.newcomer = kind
	}
	r.signals, r.Turned = signalsIn(&r.Set.Scene, id), true
}

// readHands makes a prompt of each change in the keys. Past the last prompt, they are the designer's again.
func (r *Run) readHands() {
	if r.hands == nil && r.holding != "" && r.promptsBefore(r.Frame().Time) == len(r.prompts) {
		r.hands = recorder.NewKeyboard(r.Kind.Actions, r.holding)
	}
	if r.hands == nil {
		return
	}
	if actions := r.hands.Tick(); actions != r.holding {
		r.addPrompt(Prompt{deed: holdsKeys, body: r.Player(), word: actions})
	}
}

// holdStill keeps the behaviour of the designer's actor from acting between attempts.
func (r *Run) holdStill() {
	if automaton, _ := r.Behaviour(r.player); automaton != nil && !r.World.Controlled(r.player) && r.World.Errand(r.player) == nil {
		_ = r.World.Control(r.player, "") // it has just been found
	}
}

// Player is the actor whose part the designer has, or takes in the next step.
func (r *Run) Player() string {
	for _, p := range slices.Backward(r.promptsNow()) {
		if p.deed == takesPart {
			return p.body
		}
	}
	return r.player
}

// PlayAs gives the designer an actor's part from this moment on, or with "" gives it back to the agents.
func (in *Input) PlayAs(id string) error {
	if err := in.stage.Clear(); err != nil || id == in.stage.run.Player() {
		return err
	}
	if err := in.stage.Watch(id); err != nil || id != "" && id != in.stage.run.Agent {
		return err
	}
	in.stage.run.hands = nil
	in.addPrompt(Prompt{deed: takesPart, body: id})
	return nil
}

// Attempt has the designer's actor go and take a step, whether or not it is due, and sets the stage moving.
func (in *Input) Attempt(step string) error {
	r := in.stage.run
	if r.Player() == "" || r.Done() { // it may have ended while a menu was open
		return &diag.Error{Cause: "you have no part in a scene that goes on", Remedy: "Choose an actor, and play the scene or wind it back."}
	}
	r.hands = nil
	in.addPrompt(Prompt{deed: attemptsAct, body: r.Player(), word: step})
	in.keepMoving()
	return nil
}

// playKey takes the watched agent's part, if the designer has not yet, and presses one of its keys.
func (in *Input) playKey(key string) {
	if in.stage.run.World == nil || in.stage.run.Done() || in.stage.status.Failed(in.PlayAs(in.stage.run.Agent)) {
		return
	}
	r := in.stage.run
	if r.hands == nil {
		r.hands = recorder.NewKeyboard(r.Kind.Actions, r.holding)
	}
	r.hands.Down(key)
	in.keepMoving()
}

func (in *Input) keepMoving() {
	if !in.stage.run.Moving {
		in.stage.Resume()
	}
}
