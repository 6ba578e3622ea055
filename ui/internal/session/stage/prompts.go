package stage

import (
	"cmp"
	"slices"

	"understudy/scene"
)

// A Prompt is a slider moved, a signal given or a deed. A run keeps them, to be the same when it is played again.
type Prompt struct {
	at                    scene.Time
	body, variable, event string
	value                 float64
	deed                  deed
	word                  string // of the deed
}

func (p Prompt) isDeed() bool { return p.deed != noDeed }

// isAct is true of what the designer does in a scene, and not of how they set it up or whom they watch.
func (p Prompt) isAct() bool { return p.deed == attemptsAct || p.deed == holdsKeys || p.event != "" }

// givePrompts passes on those of the present moment. One whose body has been deleted since does nothing.
func (r *Run) givePrompts() {
	for _, p := range r.promptsNow() {
		switch {
		case p.isDeed():
			r.perform(p)
		case p.event != "":
			_ = r.World.Emit(p.body, scene.Event{Name: p.event})
		default:
			_ = r.World.SetVariable(p.body, p.variable, scene.Value{Number: p.value})
		}
	}
}

func (r *Run) promptsNow() []Prompt {
	return r.prompts[r.promptsBefore(r.Frame().Time):r.promptsBefore(r.Frame().Time+1)]
}

func (r *Run) promptsBefore(moment scene.Time) int {
	n, _ := slices.BinarySearchFunc(r.prompts, moment, func(p Prompt, t scene.Time) int { return cmp.Compare(p.at, t) })
	return n
}

// addPrompt changes the future, so what was known of that is dropped.
func (r *Run) addPrompt(p Prompt) {
	p.at = r.Frame().Time
	r.foretold = nil
	r.prompts, r.foreseen = slices.DeleteFunc(r.prompts, func(old Prompt) bool {
		old.value = p.value
		return old.at > p.at || old == p
	}), conduct{}
	r.prompts = append(r.prompts, p)
}

// Acts lists what the designer has done before the present moment.
func (r *Run) Acts() []Prompt {
	return slices.DeleteFunc(slices.Clone(r.prompts[:r.promptsBefore(r.Frame().Time)]), func(p Prompt) bool { return !p.isAct() })
}

// HasDeeds reports whether the designer has a hand in any actor's part.
func (p Production) HasDeeds() bool { return slices.ContainsFunc(p.prompts, Prompt.isDeed) }

// PlayedBy gives the designer an actor's part from the start.
func (p Production) PlayedBy(actor string) Production {
	p.Agent = actor
	p.prompts = append(p.prompts, Prompt{deed: takesPart, body: actor}, Prompt{deed: aimsAt, body: actor, word: p.aim})
	return p
}

// Players lists the actors whose parts the designer has taken so far.
func (r *Run) Players() (players []string) {
	for _, p := range r.prompts[:r.promptsBefore(r.Frame().Time)] {
		if p.deed == takesPart && p.body != "" && !slices.Contains(players, p.body) {
			players = append(players, p.body)
		}
	}
	return players
}
