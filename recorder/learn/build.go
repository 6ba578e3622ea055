package learn

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/scene"
	"understudy/xstl"
)

// assemble writes the results into a comb.
func (l *learner) assemble() (*combs.Comb, error) {
	comb := l.base.Clone()
	if l.namesFreely() {
		l.setThresholds(comb)
	}
	declare(comb, l.channels)
	rules := map[string]rule{} // of the new teeth, by id
	for _, r := range l.results {
		r.thresholds = comb.Thresholds
		if err := l.addTeeth(comb, r, rules); err != nil {
			return nil, fmt.Errorf("wording a learned tooth: %w", err)
		}
		l.setDefault(comb, r, rules)
	}
	if err := l.addMachine(comb, rules); err != nil {
		return nil, fmt.Errorf("wording a learned phase: %w", err)
	}
	comb.Teeth = slices.DeleteFunc(comb.Teeth, func(t combs.Tooth) bool { return len(t.Do) == 0 && !t.ChangesPhase() })
	if isEntangled(l.base) {
		comb.Teeth = refiled(comb.Teeth, l.Into.Teeth, func(id string) bool { return l.base.Tooth(id) == nil })
	}
	for _, action := range (combs.Mode{Parts: modesOf(comb)}).Actions() {
		if slices.Contains(l.External, action) && !slices.Contains(comb.External, action) {
			comb.External = append(comb.External, action)
		}
	}
	for i := range comb.Teeth {
		t := &comb.Teeth[i]
		if _, isNew := rules[t.ID]; isNew {
			t.Seal = comb.SealOf(t)
		}
		if len(t.In) > 0 && !slices.Contains(comb.Phases, t.In[0]) {
			comb.Phases = append(comb.Phases,
				slices.DeleteFunc(slices.Clone(l.catalogue.casts[theAgent].phases), func(p string) bool { return slices.Contains(comb.Phases, p) })...)
		}
	}
	_, err := condnet.Compile(comb)
	return comb, err
}

// addMachine puts the teeth that change the phase first. They are of the lesson that all teeth with a phase are of, if there is one.
func (l *learner) addMachine(comb *combs.Comb, rules map[string]rule) error {
	m := l.machine()
	if m == nil {
		return nil
	}
	var lessons []string
	for _, t := range comb.Teeth {
		if len(t.In) > 0 && !slices.Contains(lessons, t.Lesson) {
			lessons = append(lessons, t.Lesson)
		}
	}
	teeth, err := m.teeth(comb.Thresholds)
	for i, t := range teeth {
		t.ID, t.Name = l.identity(t.Name, comb.Teeth)
		if len(lessons) == 1 {
			t.Lesson = lessons[0]
		}
		comb.Teeth, rules[t.ID] = slices.Insert(comb.Teeth, i, t), rule{}
	}
	comb.Phases = slices.Clone(m.names)
	return err
}

// isDefault reports whether a tooth is a round that "otherwise" can stand for.
func (r *result) isDefault(i int) bool {
	t := r.teeth[i]
	return i == len(r.teeth)-1 && t.kept == nil && t.rule == rule{when: always} && t.form == combs.Loop
}

// addTeeth goes up from the least urgent, and puts each new tooth just above the one before.
// One that has the same rule as a tooth of another channel joins it, if that keeps the order.
func (l *learner) addTeeth(comb *combs.Comb, r *result, rules map[string]rule) error {
	below, others := len(comb.Teeth), maps.Clone(rules)
	names := l.identities(comb, r)
	for i, t := range slices.Backward(r.teeth) {
		if t.kept != nil {
			below = slices.IndexFunc(comb.Teeth, func(own combs.Tooth) bool { return own.ID == t.kept.id })
			l.revise(comb, &comb.Teeth[below], r, t)
			continue
		}
		if r.isDefault(i) {
			continue
		}
		twin := slices.IndexFunc(comb.Teeth[:below], func(own combs.Tooth) bool { r, has := others[own.ID]; return has && r == t.rule })
		if t.release == combs.WhenDone && t.endings() != nil {
			twin = -1
		}
		if twin >= 0 && !slices.ContainsFunc(comb.Teeth[twin:below], func(own combs.Tooth) bool { return l.base.Tooth(own.ID) != nil }) {
			comb.Teeth[twin].Do, below = append(comb.Teeth[twin].Do, r.modeOf(t)), twin
			continue
		}
		built, err := r.build(t, comb.Thresholds)
		if err != nil {
			return err
		}
		built.ID, built.Name, built.Lesson = names[i].ID, names[i].Name, l.lessonOf(t.engaged[asIs].and(r.doing[t.lead()]).and(r.counted))
		comb.Teeth, rules[built.ID] = slices.Insert(comb.Teeth, below, built), t.rule
	}
	return nil
}

func (l *learner) setDefault(comb *combs.Comb, r *result, rules map[string]rule) {
	if r.otherwise.kept != nil {
		return
	}
	comb.Otherwise = slices.DeleteFunc(comb.Otherwise,
		func(m combs.Mode) bool { return slices.Contains(comb.ChannelsOf(m), r.channel.Name) })
	if l.addTour(comb, r, rules) {
		return
	}
	mode := r.mode(r.otherwise.routine)
	if last := len(r.teeth) - 1; last >= 0 && r.isDefault(last) {
		mode = r.modeOf(r.teeth[last])
	} else if last >= 0 && r.teeth[last].kept == nil && r.teeth[last].when == always && r.teeth[last].form == combs.Loop {
		return // it never comes to the default
	}
	if len(mode.Actions()) > 0 {
		comb.Otherwise = append(comb.Otherwise, mode)
	}
}

// modeOf is mode, with the targets that the tooth's steps must name.
func (r *result) modeOf(t *tooth) combs.Mode {
	if loop, tours := r.touring(t); tours {
		return loop
	}
	does := t.draft().routine
	for i := range does.steps {
		does.steps[i].at = r.placeOf(t, i)
	}
	return r.mode(does)
}

func (r *result) mode(does routine) combs.Mode {
	parts := make([]combs.Mode, len(does.steps))
	for i, s := range does.steps {
		parts[i] = (combs.Mode{Action: r.actions[s.action], Percent: math.Round(100 * s.share)})
		if !s.awaited {
			parts[i].For = scene.Seconds(s.seconds)
		}
		if s.caused {
			parts[i].Until.When = r.endingOf(&s.until)
		}
		if s.at != "" {
			parts[i].At = bodyNamed(s.at)
		}
		if parts[i].Action == "" {
			parts[i].Channel = r.channel.Name
		}
	}
	switch does.form {
	case combs.Choice:
		parts[len(parts)-1].Percent = 0 // it gets what is left
		return combs.Mode{Form: combs.Choice, Parts: parts}
	case combs.Loop:
		return sequenceOf(append(parts[:does.again:does.again],
			combs.Mode{Form: combs.Loop, Parts: []combs.Mode{sequenceOf(parts[does.again:]...)}})...)
	}
	return sequenceOf(parts...)
}

func (r *result) endingOf(c *fragment.Clause) *xstl.Formula {
	text := c.Text(namesFor(c, r.thresholds), 0)
	if *c == (fragment.Clause{Kind: scene.AreaKind, Test: fragment.Test{Gauge: fragment.ByGap, Limit: c.Limit}}) && c.Limit <= arrival*r.unit {
		text = "I am on an area" // and not at its edge
	}
	formula, _ := xstl.Parse(text) // a property test holds that a clause's text parses
	return formula
}

func (r *result) build(t *tooth, thresholds xstl.Thresholds) (built combs.Tooth, err error) {
	built.Do, built.Hold = []combs.Mode{r.modeOf(t)}, combs.Hold{Release: t.release, Time: scene.Seconds(t.seconds)}
	built.Cooldown, built.OnceEach, built.Resumes = scene.Seconds(t.rest), t.once, t.resumes || t.isPlain() && built.Do[0].Form == combs.Loop
	if only := &built.Do[0]; t.isPlain() && t.steps[0].caused {
		built.Hold, only.Until = combs.Hold{Release: combs.Until, Stimulus: only.Until.When}, combs.Goal{}
	}
	var texts []string
	for _, c := range t.clauses() {
		delay, names := 0.0, namesFor(c, thresholds)
		if c == &t.when {
			delay = t.delay
		}
		switch {
		case c == &t.keep && c.Owner == fragment.Other:
			built.Hold.Stimulus, err = xstl.Parse("it is " + c.Description(names))
		case c == &t.keep:
			built.Hold.Stimulus, err = xstl.Parse(c.Text(names, 0))
		case *c == always:
		case isPhase(c):
			built.In = []string{c.Phase}
		case c.Owner == fragment.Other && !c.Absent && (t.when.Owner != fragment.Other || t.when.Absent):
			texts = slices.Insert(texts, 0, c.Text(names, delay)) // the body that the tooth is about comes first
		default:
			texts = append(texts, c.Text(names, delay))
		}
	}
	if err == nil {
		built.When, err = xstl.Parse(cmp.Or(strings.Join(texts, " and "), "true"))
	}
	return built, err
}

// lessonOf returns the lesson that has the most of the given samples.
func (t *timeline) lessonOf(samples bits) string {
	counts := map[string]int{"": 0}
	for from, to := range samples.runs {
		counts[t.performances[t.samples[from].take].Notes["lesson"]] += to - from
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })
}
