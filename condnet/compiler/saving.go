package compiler

// An agent's saved state has a place for each kind, state and variable that its comb names, and begins with a fingerprint of
// its layout. Games hold states that release 0.1 saved, so both are worked out exactly as that release did: the names stand in
// the order in which its exporter met them, and the fingerprint is a hash of the sizes that it declared.

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/internal/base/lists"
	"understudy/runtime"
	"understudy/scene"
)

type stateLayout struct {
	*runtime.Saving
	p          *runtime.Program
	conditions []petri.ConditionInfo
	sizes      map[string]int
	eventCount int
	anyone     bool // some quantifier ranges over every kind
}

// layOutSaving takes the Single that each step was made from, and the first step of each mode.
func (b *Builder) layOutSaving(singles []combs.Mode, firstSteps []int) {
	p := b.program
	l := &stateLayout{Saving: &p.Saving, p: p, conditions: b.Structure().Conditions, sizes: map[string]int{"mostSources": 1}}
	for i, c := range l.conditions {
		if isOfSuspension(c.Place) {
			l.Lacks = append(l.Lacks, i)
		}
	}
	l.eventCount = countOf(b.Structure().Events, func(e petri.EventInfo) bool { return !isOfSuspension(e.Place) })
	l.Kinds = []string{""}
	for _, threshold := range p.Thresholds {
		if threshold.Parameter {
			l.variable(threshold.Name)
		}
	}
	l.anyone = b.stimuli.LayOutSaving(l.Saving, l.sizes)
	l.meetModes(singles, firstSteps)
	for _, kind := range l.Kinds {
		if own, remembered := strings.CutPrefix(kind, scene.LastSeen); remembered && p.Senses != none {
			l.Kinds = lists.AppendOnce(l.Kinds, own)
		}
	}
	for _, conclusion := range l.conclusionsInOrder() {
		l.reference(&p.Conclusions[conclusion].Value)
	}
	l.Fingerprint = float64(l.fingerprint(composed))
	b.layout = l
}

func (l *stateLayout) variable(name string) { l.Variables = lists.AppendOnce(l.Variables, name) }

func (l *stateLayout) atLeast(size string, value int) { l.sizes[size] = max(l.sizes[size], value) }

func (l *stateLayout) reference(r *runtime.Reference) {
	if r.From == runtime.FromMine || r.From == runtime.FromIts {
		l.variable(r.Text)
	}
}

func (l *stateLayout) meetModes(singles []combs.Mode, firstSteps []int) {
	var actions []string
	acts := map[string]int{} // by channel, as one mode at most holds each
	for i, mode := range l.p.Modes {
		channel := l.conditions[mode.Conditions[0]].Channel
		for _, single := range singles[firstSteps[i]:firstSteps[i+1]] {
			own := scene.Split(single.Action)
			actions = append(actions, own...)
			acts[channel] = max(acts[channel], len(own))
			l.atLeast("mostParts", max(1, len(own)))
			for _, given := range slices.Concat([]combs.Argument{{Reference: single.At}}, single.With) {
				if given.Source == combs.MyVariable || given.Source == combs.ItsVariable && mode.Tooth != none {
					l.variable(given.Reference.Name)
				}
			}
			for _, given := range single.With {
				l.Values = lists.AppendOnce(l.Values, given.Name)
			}
			if single.Move != nil {
				l.meetMovement(single.Move)
			}
		}
	}
	slices.Sort(l.Values)
	slices.Sort(actions)
	l.sizes["actionCount"] = len(slices.Compact(actions))
	for _, count := range acts {
		l.sizes["mostActs"] += count
	}
	l.atLeast("mostActs", 1)
	for _, tooth := range l.p.Teeth {
		for _, name := range slices.Concat(tooth.Notes, []string{tooth.Ranking}) {
			if name != "" {
				l.variable(name)
			}
		}
	}
}

// meetMovement adds its names, by which exports also know what to list and what to respell.
func (l *stateLayout) meetMovement(m *combs.Movement) {
	l.Kinds = lists.AppendOnce(l.Kinds, m.Avoids)
	for _, whom := range m.Whoms() {
		l.Kinds = lists.AppendOnce(l.Kinds, whom.Kind)
		if whom.State != "" {
			l.States = lists.AppendOnce(l.States, whom.State)
		}
		if whom.Named.Source == combs.MyVariable || whom.Named.Source == combs.ItsVariable {
			l.variable(whom.Named.Name)
		}
	}
}

// conclusionsInOrder lists those of detectables, then of steps, and then of rules.
func (l *stateLayout) conclusionsInOrder() (rows []int) {
	for _, tooth := range l.p.Teeth {
		for _, sensor := range tooth.Detects {
			rows = append(rows, sensor.Concludes...)
		}
	}
	for _, step := range l.p.Steps {
		if step.Conclusion != none {
			rows = append(rows, step.Conclusion)
		}
	}
	for _, rule := range l.p.Rules {
		rows = append(rows, rule.Concludes...)
	}
	return rows
}

func countOf[T any](items []T, test func(T) bool) (count int) {
	for _, item := range items {
		if test(item) {
			count++
		}
	}
	return count
}

func (l *stateLayout) fingerprint(spell func(string) string) uint32 {
	const mostServed, spareRounds = 256, 8
	p, sizes := l.p, maps.Clone(l.sizes)
	spellAll := func(names []string) (spelled []string) {
		for _, name := range names {
			spelled = append(spelled, spell(name))
		}
		return spelled
	}
	for name, size := range map[string]int{
		"conditionCount": p.Conditions - len(l.Lacks), "toothCount": len(p.Teeth), "modeCount": len(p.Modes), "stepCount": len(p.Steps),
		"timerCount": len(p.Timers), "phaseCount": len(p.Phases), "kindCount": len(l.Kinds), "stateCount": len(l.States),
		"variableCount": len(l.Variables), "givenCount": len(l.Values), "trackerCount": len(p.Trackers),
		"drawnCount": countOf(p.Thresholds, func(t runtime.Threshold) bool { return t.UpTo != 0 }),
		"mostServed": mostServed * min(1, countOf(p.Teeth, func(t runtime.Tooth) bool { return t.OnceEach })),
		"mostRounds": 2*l.eventCount + spareRounds,
	} {
		sizes[name] = size
	}
	text := declare(sizes,
		`conditionCount toothCount modeCount stepCount timerCount phaseCount actionCount drawnCount kindCount stateCount doingCount
		variableCount givenCount cellCount trackerCount mostCells mostWindows mostNested mostSources mostParts mostActs mostServed mostRounds`)
	hash := fnv.New32a()
	fmt.Fprint(hash, text, spellAll(l.Variables))
	for _, c := range l.conditions {
		if !isOfSuspension(c.Place) {
			fmt.Fprintln(hash, spell(c.Tooth), spell(c.Channel), spell(c.Part))
		}
	}
	if more, needed := l.declareMind(sizes, spell); needed {
		var kinds []string
		for _, kind := range l.Kinds {
			if scene.BareKind(kind) != "" || l.anyone {
				kinds = lists.AppendOnce(kinds, scene.BareKind(kind))
			}
		}
		fmt.Fprint(hash, text+more, spellAll(kinds), spellAll(l.States))
	}
	return hash.Sum32()
}

func declare(sizes map[string]int, names string) (text string) {
	for size := range strings.FieldsSeq(names) {
		text += "const " + size + " = " + strconv.Itoa(sizes[size]) + "\n"
	}
	return text
}

func (l *stateLayout) declareMind(sizes map[string]int, spell func(string) string) (text string, needed bool) {
	const wording = 128
	p := l.p
	teeth := func(test func(runtime.Tooth) bool) bool { return slices.ContainsFunc(p.Teeth, test) }
	hasSenses, hasRandom := p.Senses != none, slices.ContainsFunc(p.Steps, func(s runtime.Step) bool { return s.Random > 0 })
	hasMind := hasSenses || len(p.Beliefs) > 0
	sizes["beliefCount"], sizes["compositeCount"], sizes["ruleCount"] = len(p.Beliefs), len(p.Activities), len(p.Rules)
	sizes["rosterCount"] = countOf(p.Teeth, func(t runtime.Tooth) bool { return t.All })
	if hasRandom || len(p.Activities) > 0 {
		sizes["savedOfSteps"] = 2 * len(p.Modes)
	}
	if hasSenses {
		sizes["savedUnseen"] = sizes["mostActs"]
	}
	var names []string
	for _, rule := range p.Rules {
		names = append(names, strconv.Quote(spell(rule.Name)))
	}
	if names != nil {
		sizes["thinkingRounds"], sizes["circleBytes"] = 2*len(names)+2*runtime.MostRemembered, wording+len(strings.Join(names, ", "))
	}
	text = "const mostKnown = 0\nconst mostSubjects = mostBodies\n"
	if hasMind {
		text = "const mostKnown capacity = 128 // bodies that one agent senses or remembers\nconst mostSubjects = mostKnown\n"
	}
	text += declare(sizes, "beliefCount ruleCount thinkingRounds circleBytes compositeCount rosterCount savedOfSteps savedUnseen")
	text += fmt.Sprintf("const hasFading = %t\nconst hasDetectables = %t\nconst hasForEach = %t\nconst hasRanking = %t\n",
		slices.ContainsFunc(p.Beliefs, func(b runtime.Belief) bool { return b.Fades > 0 }),
		teeth(func(t runtime.Tooth) bool { return t.Detects != nil }), teeth(func(t runtime.Tooth) bool { return t.Forgets }),
		teeth(func(t runtime.Tooth) bool { return t.Ranking != "" }))
	text += fmt.Sprintf("const hasRandomTimes = %t\nconst stepsConclude = %t\n",
		hasRandom, slices.ContainsFunc(p.Steps, func(s runtime.Step) bool { return s.Conclusion != none }))
	text += fmt.Sprintf("const hasMind = %t\nconst hasSenses = %t\nconst hasBeliefs = %t\nconst hasForAll = %t\n",
		hasMind, hasSenses, len(p.Beliefs) > 0, sizes["rosterCount"] > 0)
	return text, hasMind || sizes["rosterCount"] > 0 || sizes["savedOfSteps"] > 0
}
