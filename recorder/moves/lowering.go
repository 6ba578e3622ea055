package moves

// The learner knows only actions. So a comb is lowered for it, with a label in the place of each movement.
// What it learns is raised again.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/runtime"
	"understudy/scene"
	"understudy/xstl"
)

var standing = combs.Movement{Law: runtime.Law{Verb: runtime.Stand}}

// anyBody stands for the kind of a tooth that is about a body of any.
const anyBody = "body"

// resolved says "the nearest" of its tooth's kind for "it", as a take does not tell which body a tooth would have bound.
func resolved(m combs.Movement, t *combs.Tooth) combs.Movement {
	for _, whom := range m.Whoms() {
		if source := whom.Named.Source; source == combs.Subject || source == combs.There || source == combs.ItsVariable {
			*whom = subjectOf(t)
		}
	}
	return m
}

// subjectOf tells which body a tooth is about, as far as a movement could say so.
func subjectOf(t *combs.Tooth) combs.Whom {
	kind, _ := t.When.Subject()
	whom := combs.Whom{Kind: cmp.Or(scene.BareKind(kind), anyBody)}
	for _, clause := range t.When.Clauses()[:min(1, len(t.When.Clauses()))] {
		for _, phrase := range clause.Phrases {
			if state, err := strconv.Unquote(phrase); err == nil {
				whom.State = state
			}
			whom.Ahead = whom.Ahead || phrase == "ahead" || phrase == "in front" || phrase == "on my path"
		}
	}
	return whom
}

// movementsOf lists those of a comb, and standing, which any comb can.
func movementsOf(comb *combs.Comb) (all []*combs.Movement) {
	if comb == nil {
		return nil
	}
	list := []combs.Movement{standing}
	rewritten(comb, func(step combs.Mode, t *combs.Tooth) combs.Mode {
		if step.Move != nil {
			list = lists.AppendOnce(list, resolved(*step.Move, t))
		}
		return step
	})
	for i := range list {
		all = append(all, &list[i])
	}
	return all
}

// rewritten changes each step of a copy of a comb. A tooth that was as it was learned stays so. The tooth of "otherwise" is nil.
func rewritten(comb *combs.Comb, change func(step combs.Mode, t *combs.Tooth) combs.Mode) *combs.Comb {
	var each func(modes []combs.Mode, t *combs.Tooth) []combs.Mode
	each = func(modes []combs.Mode, t *combs.Tooth) []combs.Mode {
		modes = slices.Clone(modes)
		for i, m := range modes {
			if m.Form == combs.Single {
				modes[i] = change(m, t)
			} else {
				modes[i].Parts = each(m.Parts, t)
			}
		}
		return modes
	}
	changed := comb.Clone()
	for i := range changed.Teeth {
		t := &changed.Teeth[i]
		t.Do = each(t.Do, t)
		if !comb.Edited(&comb.Teeth[i]) {
			t.Seal = changed.SealOf(t)
		}
	}
	changed.Otherwise = each(comb.Otherwise, nil)
	return changed
}

// Lowered returns a comb with labels for its movements. They and the buttons that are pressed with them are on the channel of motion.
func Lowered(comb *combs.Comb) *combs.Comb {
	motion := []string{Standing}
	lowered := rewritten(comb, func(step combs.Mode, t *combs.Tooth) combs.Mode {
		if step.Move == nil {
			return step
		}
		m := resolved(*step.Move, t)
		if body := step.Move.Body; step.Until.Arrives && body.Kind != "" {
			step.Until = combs.Goal{When: arrivalAt(body.Kind, step.Until)}
		} else if step.Until.Arrives && body.IsSet() && body != combs.It {
			step.At = body.Named
		}
		step.Action, step.Move = scene.Join(step.Action, LabelOf(&m)), nil
		motion = append(motion, scene.Split(step.Action)...)
		return step
	})
	onMotion(lowered, motion)
	if !slices.ContainsFunc(lowered.Otherwise, func(m combs.Mode) bool { return m.Actions() != nil && isOnMotion(lowered, m) }) {
		lowered.Otherwise = append(slices.DeleteFunc(lowered.Otherwise, func(m combs.Mode) bool { return isOnMotion(lowered, m) }),
			combs.Mode{Action: Standing})
	}
	return lowered
}

func isOnMotion(comb *combs.Comb, m combs.Mode) bool {
	return slices.Contains(comb.ChannelsOf(m), combs.MotionChannel)
}

func arrivalAt(kind string, goal combs.Goal) *xstl.Formula {
	text := fmt.Sprintf("a %q is within %s m", kind, strconv.FormatFloat(cmp.Or(goal.Within, 0.5), 'f', -1, 64))
	formula, _ := xstl.Parse(text) // any name may stand in quotes
	if goal.When != nil {
		return goal.When.Or(formula)
	}
	return formula
}

// onMotion moves some actions to that channel.
func onMotion(comb *combs.Comb, actions []string) {
	dropFromChannels(comb, func(action string) bool { return slices.Contains(actions, action) })
	at := slices.IndexFunc(comb.Channels, func(c combs.Channel) bool { return c.Name == combs.MotionChannel })
	if at < 0 {
		at, comb.Channels = len(comb.Channels), append(comb.Channels, combs.Channel{Name: combs.MotionChannel})
	}
	comb.Channels[at].Actions = append(comb.Channels[at].Actions, lists.Distinct(actions)...)
}

func dropFromChannels(comb *combs.Comb, drops func(action string) bool) {
	for i := range comb.Channels {
		comb.Channels[i].Actions = slices.DeleteFunc(comb.Channels[i].Actions, drops)
	}
	comb.Channels = slices.DeleteFunc(comb.Channels, func(c combs.Channel) bool { return len(c.Actions) == 0 })
}

// Channels gives the channel of each label, and of each button that is known. One that is pressed by itself is not on theirs.
func (p *Parting) Channels(known map[string]string) map[string]string {
	channels := map[string]string{Otherwise: combs.MotionChannel}
	maps.Copy(channels, known)
	for _, button := range p.buttons() {
		if p.IsPaired(button) {
			channels[button] = combs.MotionChannel
		} else if channels[button] == combs.MotionChannel {
			channels[button] = "buttons"
		}
	}
	for label := range p.byLabel {
		channels[label] = combs.MotionChannel
	}
	return channels
}

// Raised turns the labels of a learned comb into movements. It takes the comb that was changed, or nil.
func (p *Parting) Raised(comb, before *combs.Comb) *combs.Comb {
	for _, m := range movementsOf(before) {
		p.label(*m)
	}
	raised := rewritten(comb, p.raisedStep)
	if before != nil {
		restore(raised, comb, before)
	}
	p.addTurns(raised)
	var paired, apart []string
	rewritten(raised, func(step combs.Mode, _ *combs.Tooth) combs.Mode {
		if step.Move != nil {
			paired = append(paired, scene.Split(step.Action)...)
		} else {
			apart = append(apart, scene.Split(step.Action)...)
		}
		return step
	})
	var own []string // the actions that the comb had, which keep their channels
	if before != nil {
		own = before.Actions()
	}
	dropFromChannels(raised, func(action string) bool {
		return !slices.Contains(apart, action) || slices.Contains(own, action)
	})
	if before != nil {
		raised.Channels = withChannels(before.Clone().Channels, raised.Channels)
	} else if paired == nil && len(raised.Channels) > 0 {
		raised.Channels = slices.Delete(raised.Channels, 0, 1) // the main one is free for its buttons
	}
	// A step must not take the main channel from the buttons that are pressed by themselves.
	if slices.ContainsFunc(apart, func(action string) bool { return raised.ChannelOf(action) == combs.MainChannel }) {
		if fresh := slices.DeleteFunc(paired, func(action string) bool { return slices.Contains(own, action) }); len(fresh) > 0 {
			onMotion(raised, fresh)
		}
	}
	return rewritten(raised, func(step combs.Mode, _ *combs.Tooth) combs.Mode {
		isDeclared := slices.ContainsFunc(raised.Channels, func(c combs.Channel) bool { return c.Name == step.Channel })
		if step.Channel != "" && step.Channel != combs.MotionChannel && !isDeclared {
			step.Channel = combs.MainChannel
		}
		return step
	})
}

func withChannels(channels, more []combs.Channel) []combs.Channel {
	for _, added := range more {
		if at := slices.IndexFunc(channels, func(c combs.Channel) bool { return c.Name == added.Name }); at >= 0 {
			channels[at].Actions = append(channels[at].Actions, added.Actions...)
		} else {
			channels = append(channels, added)
		}
	}
	return channels
}

// restore gives the teeth and the default that the learner has left alone the very modes that they had.
func restore(raised, learned, before *combs.Comb) {
	lowered := Lowered(before)
	same := func(a, b []combs.Mode) bool {
		return combs.Mode{Form: combs.Sequence, Parts: a}.String() == combs.Mode{Form: combs.Sequence, Parts: b}.String()
	}
	for i := range raised.Teeth {
		t := &raised.Teeth[i]
		if former := before.Tooth(t.ID); former != nil && same(learned.Teeth[i].Do, lowered.Tooth(t.ID).Do) {
			isLearned := !raised.Edited(t)
			t.Do = former.Do
			if isLearned {
				t.Seal = raised.SealOf(t)
			}
		}
	}
	if same(learned.Otherwise, lowered.Otherwise) {
		raised.Otherwise = before.Otherwise
	}
}

func (p *Parting) raisedStep(step combs.Mode, t *combs.Tooth) combs.Mode {
	label, buttons := p.Split(step.Action)
	if label == nil {
		return step
	}
	m := *label
	if p.tours[LabelOf(label)] && step.At.Source == combs.Literal {
		m.Body, step.At = combs.Whom{Named: step.At}, combs.Reference{}
	}
	for _, whom := range m.Whoms() {
		if t != nil && isBoundBy(*whom, t) {
			*whom = combs.It
		}
	}
	if buttons == "" {
		step.At = combs.Reference{}
	}
	step.Action, step.Move = buttons, &m
	return step
}

// isBoundBy reports whether a body is sure to be a tooth's own. The nearest of several is not, as a tooth keeps to the one that it has.
func isBoundBy(whom combs.Whom, t *combs.Tooth) bool {
	kind, hasBody := t.When.Subject()
	own := subjectOf(t)
	isSole := !whom.Several || whom.State != "" && whom.State == own.State || whom.Ahead && own.Ahead
	return hasBody && whom.Kind != "" && kind == whom.Kind && isSole
}
