package learn

import (
	"context"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/scene"
)

// A keptTooth is a tooth of an existing comb, as it performs on one channel. It may say
// anything that XSTL and modes can, so the real automaton finds out what it does.
type keptTooth struct {
	id   string
	lead int             // its first action, or -1
	does *[slants][]bits // by action; nil if it has no mode on the channel

	cramped bool // no new tooth can stand just above it
}

// isSilent reports whether the tooth leaves the channel to those below it.
func (t *tooth) isSilent() bool { return t.kept != nil && t.kept.does == nil && t.steps == nil }

// A solo is what one tooth, or "otherwise", does at each sample when no other is there to pre-empt it.
type solo struct {
	id      string
	modes   []combs.Mode
	engaged [slants]bits
	actions [slants][]string
}

// solosOf plays each tooth of a comb by itself, and "otherwise" last. Teeth that depend on each other are played together.
func (t *timeline) solosOf(ctx context.Context, comb *combs.Comb, seed int64) ([]solo, error) {
	whole, err := condnet.Compile(comb)
	if err != nil {
		return nil, err
	}
	solos := make([]solo, len(comb.Teeth)+1)
	for i := range solos {
		solos[i].modes = comb.Otherwise
		if i < len(comb.Teeth) {
			solos[i].id, solos[i].modes = comb.Teeth[i].ID, comb.Teeth[i].Do
		}
		for lean := range slants {
			solos[i].engaged[lean], solos[i].actions[lean] = t.blank(), make([]string, len(t.samples))
		}
	}
	stages, err := stagesFor(comb, solos)
	if err != nil {
		return nil, err
	}
	next := 0 // sample
	for take, p := range t.performances {
		var observer scene.Observer
		lead := stage{Automaton: whole.NewAutomaton(p.trainee, seed)}
		for i := range stages {
			stages[i].Automaton, stages[i].phase = stages[i].net.NewAutomaton(p.trainee, seed), ""
		}
		for frame := range p.Frames {
			for next < len(t.samples) && t.samples[next].take < 0 {
				next++
			}
			view, first := observer.Observe(&p.Frames[frame]), next
			for next < len(t.samples) && t.samples[next].take == take && t.samples[next].frame == frame {
				next++
			}
			if me := view.Body(p.trainee); me != nil {
				if err := playFrame(view, p.toldPhaseAt(frame), &lead, stages, first, next); err != nil {
					return nil, fault(p, err)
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
func playFrame(view *scene.View, phase string, lead *stage, stages []stage, from, to int) error {
	whole, err := lead.step(view, phase)
	for i := 0; err == nil && i < len(stages); i++ {
		var decision condnet.Decision
		if s := &stages[i]; s.together {
			decision, err = s.step(view, phase)
		} else {
			decision, err = s.step(view, whole.Phase)
		}
		stages[i].note(decision, from, to)
	}
	return err
}

// keep turns a solo into a tooth of a guess.
func (j *judge) keep(s *solo, comb *combs.Comb, channel combs.Channel) *tooth {
	t := &tooth{engaged: s.engaged, kept: &keptTooth{id: s.id, lead: -1, cramped: !hasRoomAbove(comb, s.id)}}
	at := slices.IndexFunc(s.modes, func(m combs.Mode) bool { return slices.Contains(comb.ChannelsOf(m), channel.Name) })
	if at < 0 && s.id != "" {
		return t
	}
	// The designer cannot be expected to toss the same coin, or to keep the same beat.
	var free []string
	if at >= 0 {
		t.kept.lead = slices.Index(j.actions, onChannel(firstAction(s.modes[at]), channel.Actions))
		if isExternal(s.modes[at], comb) || isFree(s.modes[at]) && !j.unaided {
			free = s.modes[at].Actions()
		}
	}
	t.kept.does = new([slants][]bits)
	for lean := range slants {
		for range j.actions {
			t.kept.does[lean] = append(t.kept.does[lean], j.blank())
		}
		joined, own := "", slices.Index(j.actions, "")
		for from, to := range s.engaged[lean].runs {
			for sample := from; sample < to; sample++ {
				if s.actions[lean][sample] != joined {
					joined = s.actions[lean][sample]
					own = slices.Index(j.actions, onChannel(joined, channel.Actions))
				}
				if action := j.actionAt(sample); free != nil && action >= 0 && slices.Contains(free, j.actions[action]) {
					t.kept.does[lean][action].set(sample)
				} else if own >= 0 {
					t.kept.does[lean][own].set(sample)
				}
			}
		}
	}
	return t
}

func firstAction(m combs.Mode) string {
	if m.Form == combs.Single {
		return m.Action
	}
	return firstAction(m.Parts[0])
}

// isFree reports whether a mode leaves open which of its actions runs at a given moment.
func isFree(m combs.Mode) bool {
	return isRandom(m) || m.Form == combs.Loop || m.Lasts != "" || slices.ContainsFunc(m.Parts, isFree)
}

func isRandom(m combs.Mode) bool {
	return m.Form == combs.Choice || m.UpTo > 0 || slices.ContainsFunc(m.Parts, isRandom)
}

// isExternal reports whether the game says when some step of a mode is over.
func isExternal(m combs.Mode, comb *combs.Comb) bool {
	return slices.ContainsFunc(m.Actions(), func(action string) bool { return slices.Contains(comb.External, action) })
}
