package learn

import (
	"cmp"
	"fmt"
	"hash/fnv"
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
		if err := l.addTeeth(comb, r, rules); err != nil {
			return nil, fmt.Errorf("wording a learned tooth: %w", err)
		}
		l.setDefault(comb, r)
	}
	comb.Teeth = slices.DeleteFunc(comb.Teeth, func(t combs.Tooth) bool { return len(t.Do) == 0 && t.Enter == "" && t.Afterwards == "" })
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
		twin := slices.IndexFunc(comb.Teeth[:below], func(own combs.Tooth) bool { r, has := others[own.ID]; return has && r == t.rule })
		if twin >= 0 && !slices.ContainsFunc(comb.Teeth[twin:below], func(own combs.Tooth) bool { return l.base.Tooth(own.ID) != nil }) {
			comb.Teeth[twin].Do, below = append(comb.Teeth[twin].Do, r.mode(t.routine)), twin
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

func (l *learner) setDefault(comb *combs.Comb, r *result) {
	if r.otherwise.kept != nil {
		return
	}
	comb.Otherwise = slices.DeleteFunc(comb.Otherwise,
		func(m combs.Mode) bool { return slices.Contains(comb.ChannelsOf(m), r.channel.Name) })
	if mode := r.mode(r.otherwise.routine); len(mode.Actions()) > 0 {
		comb.Otherwise = append(comb.Otherwise, mode)
	}
}

func (r *result) mode(does routine) combs.Mode {
	parts := make([]combs.Mode, len(does.steps))
	for i, s := range does.steps {
		parts[i] = (combs.Mode{Action: r.actions[s.action], Percent: math.Round(100 * s.share)})
		if !s.awaited {
			parts[i].For = scene.Seconds(s.seconds)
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

func (r *result) build(t *tooth, thresholds xstl.Thresholds) (built combs.Tooth, err error) {
	built.Do, built.Hold = []combs.Mode{r.mode(t.routine)}, combs.Hold{Release: t.release, Time: scene.Seconds(t.seconds)}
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

// identities names each new tooth after its subject and action. Its id comes from that first
// name, so it is the same whenever the tooth is learned again, and a name that the designer gave it lasts.
func (l *learner) identities(comb *combs.Comb, r *result) []combs.Tooth {
	named := make([]combs.Tooth, len(r.teeth))
	for _, i := range r.learned() {
		t := r.teeth[i]
		plain := topicOf(&t.rule) + ": " + cmp.Or(r.actions[t.lead()], "do nothing")
		for n := 1; named[i].ID == ""; n++ {
			name, hash := plain, fnv.New32a()
			if n > 1 {
				name = fmt.Sprintf("%s (%d)", plain, n)
			}
			fmt.Fprint(hash, name)
			id := fmt.Sprintf("t%08x", hash.Sum32())
			if !slices.ContainsFunc(slices.Concat(comb.Teeth, named),
				func(other combs.Tooth) bool { return other.ID == id || other.Name == name }) {
				named[i] = combs.Tooth{ID: id, Name: name}
			}
		}
		if l.Into != nil && l.Into.Tooth(named[i].ID) != nil {
			named[i].Name = l.Into.Tooth(named[i].ID).Name
		}
	}
	return named
}

func topicOf(r *rule) string {
	c := &r.when
	if r.joined && (c.Owner != fragment.Other || c.Absent) && r.also.Owner == fragment.Other {
		c = &r.also
	}
	kind, remembered := strings.CutPrefix(c.Kind, scene.LastSeen)
	topic := strings.TrimSpace(c.State + " " + cmp.Or(kind, "body"))
	if strings.Contains(c.State, " ") { // such as "with a ticket"
		topic = cmp.Or(kind, "body") + " " + c.State
	}
	if remembered {
		topic = scene.LastSeen + topic
	}
	switch {
	case c.Owner != fragment.Other:
		return cmp.Or(c.Variable, c.State, c.Event, c.Phase)
	case c.Absent:
		return "no " + topic
	}
	return topic
}

// lessonOf returns the lesson that has the most of the given samples.
func (t *timeline) lessonOf(samples bits) string {
	counts := map[string]int{"": 0}
	for from, to := range samples.runs {
		counts[t.performances[t.samples[from].take].Notes["lesson"]] += to - from
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })
}
