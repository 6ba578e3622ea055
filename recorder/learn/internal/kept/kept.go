package kept

import (
	"context"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// A Solo is what one tooth, or "otherwise", does at each sample when no other is there to pre-empt it.
type Solo struct {
	ID      string
	Modes   []combs.Mode
	Engaged [measure.Slants]bitset.Bits
	Actions [measure.Slants][]string
}

// SolosOf plays each tooth of a comb by itself, and "otherwise" last. Teeth that depend on each other are played together.
func SolosOf(ctx context.Context, t *measure.Timeline, comb *combs.Comb, seed int64) ([]Solo, error) {
	whole, err := condnet.Compile(comb)
	if err != nil {
		return nil, err
	}
	solos := make([]Solo, len(comb.Teeth)+1)
	for i := range solos {
		solos[i].Modes = comb.Otherwise
		if i < len(comb.Teeth) {
			solos[i].ID, solos[i].Modes = comb.Teeth[i].ID, comb.Teeth[i].Do
		}
		for lean := range measure.Slants {
			solos[i].Engaged[lean], solos[i].Actions[lean] = t.Blank(), make([]string, len(t.Samples))
		}
	}
	stages, err := stagesFor(comb, solos)
	if err != nil {
		return nil, err
	}
	next := 0 // sample
	for take, p := range t.Performances {
		var observer scene.Observer
		lead := Stage{Automaton: whole.NewAutomaton(p.Trainee, seed)}
		for i := range stages {
			stages[i].Automaton, stages[i].phase = stages[i].net.NewAutomaton(p.Trainee, seed), ""
		}
		for frame := range p.Frames {
			for next < len(t.Samples) && t.Samples[next].Take < 0 {
				next++
			}
			view, first := observer.Observe(&p.Frames[frame]), next
			for next < len(t.Samples) && t.Samples[next].Take == take && t.Samples[next].Frame == frame {
				next++
			}
			if me := view.Body(p.Trainee); me != nil {
				if err := playFrame(view, p.ToldPhaseAt(frame), &lead, stages, first, next); err != nil {
					return nil, measure.Fault(p, err)
				}
			}
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
	}
	return solos, nil
}

// playFrame steps the stages, and notes what they do for the samples from one up to another.
func playFrame(view *scene.View, phase string, lead *Stage, stages []Stage, from, to int) error {
	whole, err := lead.StepIn(view, phase)
	for i := 0; err == nil && i < len(stages); i++ {
		var decision condnet.Decision
		if s := &stages[i]; s.together {
			decision, err = s.StepIn(view, phase)
		} else {
			decision, err = s.StepIn(view, whole.Phase)
		}
		stages[i].note(decision, from, to)
	}
	return err
}

// FirstAction is the one with which a mode begins.
func FirstAction(m combs.Mode) string {
	if m.Form == combs.Single {
		return m.Action
	}
	return FirstAction(m.Parts[0])
}

// IsFree reports whether a mode leaves open which of its actions runs at a given moment.
func IsFree(m combs.Mode) bool {
	return IsRandom(m) || m.Form == combs.Loop || m.Lasts != "" || slices.ContainsFunc(m.Parts, IsFree)
}

// IsRandom reports whether a mode leaves an action or a time to chance.
func IsRandom(m combs.Mode) bool {
	return m.Form == combs.Choice || m.UpTo > 0 || slices.ContainsFunc(m.Parts, IsRandom)
}

// IsExternal reports whether the game says when some step of a mode is over.
func IsExternal(m combs.Mode, comb *combs.Comb) bool {
	return slices.ContainsFunc(m.Actions(), func(action string) bool { return slices.Contains(comb.External, action) })
}
