package kept

// The learner works on a comb in its order of urgency, which priorities and composite activities part from that of its file.

import (
	"slices"

	"understudy/condnet/combs"
)

func concludes(m combs.Mode) bool {
	return m.Concludes != nil || slices.ContainsFunc(m.Parts, concludes)
}

// isFramework reports whether a tooth has a part that only minds have.
func isFramework(t combs.Tooth) bool {
	for attribute := range t.Settings() {
		if attribute.Unlearnable {
			return true
		}
	}
	does := combs.Mode{Parts: t.Do}
	return t.Workframe || concludes(does) || does.Activities() != nil
}

// IsEntangled reports whether a tooth of the comb may act otherwise by itself than among the rest.
func IsEntangled(comb *combs.Comb) bool {
	return len(comb.Rules) > 0 || slices.ContainsFunc(comb.Teeth, isFramework)
}

// IsRevisable reports whether a take may change what a tooth does. None can show what it concludes, why it believes something,
// or what a step waits for.
func IsRevisable(comb *combs.Comb, t *combs.Tooth) bool {
	return !t.Pinned && t.From == "" && !isFramework(*t) && !(combs.Mode{Parts: t.Do}).HasGoals() &&
		!slices.ContainsFunc(t.Names(), comb.Believes)
}

// UsesThresholds reports whether a tooth, a detectable or a rule does.
func UsesThresholds(comb *combs.Comb) bool {
	users := slices.Clone(comb.Teeth)
	for _, t := range comb.Teeth {
		kind, _ := t.When.Subject()
		for _, d := range t.Detects {
			users = append(users, combs.Tooth{When: d.When.About(kind)})
		}
	}
	users = append(users, combs.Tooth{Do: comb.Otherwise})
	for i := range comb.Rules {
		users = append(users, comb.Rules[i].AsTooth())
	}
	return slices.ContainsFunc(users, func(t combs.Tooth) bool { return len(comb.Numbers(&t)) > 0 })
}

func isOutermost(t combs.Tooth) bool { return t.Within == "" }

// HasRoomAbove reports whether a file could put a new tooth just above one of a ranked comb.
func HasRoomAbove(comb *combs.Comb, id string) bool {
	at := slices.IndexFunc(comb.Teeth, func(t combs.Tooth) bool { return t.ID == id })
	if at <= 0 || !IsEntangled(comb) {
		return true
	}
	above := comb.Teeth[at-1]
	if !isOutermost(above) {
		return false
	}
	below := comb.Teeth[at+slices.IndexFunc(comb.Teeth[at:], isOutermost)]
	if above.Priority == 0 && below.Priority == 0 {
		return above.From == "" || above.From != below.From
	}
	return above.Priority-below.Priority > 1 || above.Priority == 0 || below.Priority == 0
}

// Refiled puts ranked teeth back in the order of a file. Each new one gets the place and the priority that keep its rank.
func Refiled(ranked, file []combs.Tooth, isNew func(id string) bool) (teeth []combs.Tooth) {
	for _, t := range file {
		if at := slices.IndexFunc(ranked, func(own combs.Tooth) bool { return own.ID == t.ID }); at >= 0 && !isNew(t.ID) {
			teeth = append(teeth, ranked[at])
		}
	}
	outer := slices.DeleteFunc(slices.Clone(ranked), func(t combs.Tooth) bool { return !isOutermost(t) })
	for i := len(outer) - 1; i >= 0; i-- {
		t, at := &outer[i], len(teeth)
		if !isNew(t.ID) {
			continue
		}
		t.Priority = priorityAt(outer, i, isNew)
		if i+1 < len(outer) && (t.Priority != 0 || outer[i+1].Priority == 0) {
			next := outer[i+1]
			at = slices.IndexFunc(teeth, func(own combs.Tooth) bool { return own.ID == next.ID || next.From != "" && own.From == next.From })
		}
		teeth = slices.Insert(teeth, at, *t)
	}
	return teeth
}

// priorityAt is 0 where that will do. Otherwise it lies between those of the tooth below and the kept one above.
func priorityAt(teeth []combs.Tooth, i int, isNew func(id string) bool) (priority int) {
	if i+1 < len(teeth) && teeth[i+1].Priority > 0 {
		priority = teeth[i+1].Priority + 1
	}
	for _, above := range slices.Backward(teeth[:i]) {
		if !isNew(above.ID) {
			if above.Priority != 0 {
				priority = min(priority, above.Priority-1)
			}
			break
		}
	}
	return priority
}

// ModesOf lists those of the teeth and of "otherwise".
func ModesOf(comb *combs.Comb) []combs.Mode {
	modes := slices.Clone(comb.Otherwise)
	for _, tooth := range comb.Teeth {
		modes = append(modes, tooth.Do...)
	}
	return modes
}
