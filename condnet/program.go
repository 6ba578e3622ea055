package condnet

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/plan"
	"understudy/runtime"
	"understudy/scene"
	"understudy/xstl"
)

// Program returns the net as the data that the runtime runs, in Go and in every export. The caller must not change it.
// It has a problem only if it is too large.
func (n *Net) Program() *runtime.Program {
	n.compiled.Do(func() {
		t := &tabulator{Net: n, p: runtime.NewEmptyProgram()}
		t.tabulate()
		n.program = t.p
	})
	return n.program
}

// A tabulator fills a program's tables from a net.
type tabulator struct {
	*Net
	p     *runtime.Program
	terms []int // by stimulus
}

func (t *tabulator) tabulate() {
	p := t.p
	p.Kind, t.terms = t.kind, t.stimuli.Tabulate(p)
	for _, threshold := range t.thresholds {
		if threshold.Parameter && parameterRow(p, threshold) == none {
			p.Thresholds = append(p.Thresholds, threshold.Row())
		}
	}
	scene.AddMind(p, t.mindSenses, t.beliefs)
	t.addNet()
	for _, s := range t.senses {
		p.Sensors = append(p.Sensors, t.sensor(s, false))
	}
	for i := range t.focuses {
		p.Teeth = append(p.Teeth, t.tooth(&t.focuses[i]))
	}
	for i := range t.modes {
		t.addMode(&t.modes[i])
	}
	for _, r := range t.rules {
		p.Rules = append(p.Rules, runtime.Rule{Name: r.Name, When: t.term(r.When), Member: t.term(r.Member), Activity: r.Activity,
			Concludes: t.conclusions(r.concludes...), Beliefs: r.Beliefs, OfBodies: r.OfBodies, OfFacts: r.OfFacts})
	}
	p.Saving = savingOf(t.Net, p)
	p.Prepare()
}

func parameterRow(p *runtime.Program, parameter xstl.Threshold) int {
	return slices.Index(p.Thresholds, parameter.Row())
}

func (t *tabulator) parameter(name string) int {
	return slices.IndexFunc(t.p.Thresholds, func(row runtime.Threshold) bool { return row.Parameter && row.Name == name })
}

func (t *tabulator) term(stimulus int) int {
	if stimulus == none {
		return none
	}
	return t.terms[stimulus]
}

var effectNames = [...]string{plan.StartTimer: runtime.StartTimer, plan.RestartMode: runtime.RestartMode,
	plan.BindSubject: runtime.BindTooth, plan.CompleteMode: runtime.CompleteMode}

func (t *tabulator) addNet() {
	p := t.p
	p.Conditions, p.NewTick = len(t.Structure().Conditions), int(t.newTick)
	for c, info := range t.Structure().Conditions {
		if info.Marked {
			p.Marked = append(p.Marked, c)
		}
	}
	for i, e := range t.Structure().Events {
		row := runtime.Event{Needs: maskOf(slices.Concat(e.Reads, e.Pre)...).list(),
			Clears: maskOf(slices.Concat(e.Pre, e.Resets)...).list(), Sets: maskOf(e.Post...).list()}
		for _, effect := range t.effects[i] {
			row.Effects = append(row.Effects, runtime.Effect{Do: effectNames[effect.Kind], Row: effect.Index})
		}
		p.Events = append(p.Events, row)
	}
	for _, phase := range t.phases {
		p.Phases = append(p.Phases, runtime.Phase{Name: phase.name, Condition: int(phase.condition)})
	}
	for _, timer := range t.timers {
		p.Timers = append(p.Timers, runtime.Timer{Duration: float64(timer.duration), Condition: int(timer.elapsed)})
	}
	for _, c := range t.composites {
		p.Activities = append(p.Activities,
			runtime.Activity{Name: c.name, Inside: int(c.inside), Outside: int(c.outside), Engaged: maskOf(c.engaged...).list()})
	}
}

func (t *tabulator) sensor(s sense, sameBody bool) runtime.Sensor {
	return runtime.Sensor{Term: t.term(s.stimulus), Present: int(s.present), Absent: int(s.absent), SameBody: sameBody}
}

func (t *tabulator) tooth(f *focus) runtime.Tooth {
	row := runtime.Tooth{ID: t.Structure().Conditions[f.engaged].Tooth, Name: f.name, Engaged: int(f.engaged),
		When: t.sensor(f.when, false), Lingers: t.term(f.lingers), Hold: t.sensor(f.second, f.sameBody),
		Rebinds: f.rebinds, First: f.first, OnceEach: f.onceEach, Forgets: f.forgets, All: f.all,
		Ranking: f.ranking, Most: f.most, Notes: f.variables}
	for _, d := range f.detectors {
		sensor := t.sensor(d.sense, d.sameBody)
		sensor.Concludes = t.conclusions(d.concludes...)
		row.Detects = append(row.Detects, sensor)
	}
	return row
}

// addMode numbers the steps of all modes in one row.
func (t *tabulator) addMode(mode *activity) {
	base := len(t.p.Steps)
	place := func(at int) int {
		if at == finished {
			return finished
		}
		return base + at
	}
	t.p.Modes = append(t.p.Modes, runtime.Mode{Tooth: mode.focus, Conditions: mode.conditions.list(),
		First: place(mode.routine.first), Finishes: int(mode.finished), Resumes: mode.resumes})
	for at := range mode.routine.steps {
		s := &mode.routine.steps[at]
		row := t.step(s)
		row.Failure = place(s.failure)
		for _, way := range s.ways {
			row.Ways = append(row.Ways, runtime.Way{To: place(way.To), Below: way.Below})
		}
		for _, later := range mode.routine.conclusionsFrom(at) {
			row.Remaining = append(row.Remaining, t.conclusions(*mode.routine.steps[later].single.Concludes)...)
		}
		t.p.Steps = append(t.p.Steps, row)
	}
}

func (t *tabulator) step(s *step) runtime.Step {
	single := &s.single
	row := runtime.Step{Fork: s.fork, At: t.reference(single.At), Lasts: float64(single.For), LastsFor: t.parameter(single.Lasts),
		Activity: s.composite, Conclusion: none}
	if single.UpTo > 0 {
		row.Random = float64(single.UpTo - single.For)
	}
	if single.Concludes != nil {
		row.Conclusion = t.conclusions(*single.Concludes)[0]
	}
	for i, action := range s.actions {
		row.Actions = append(row.Actions, runtime.Action{Name: action, Channel: s.channels[i], External: s.waits&(1<<i) != 0})
	}
	for _, argument := range single.With {
		row.With = append(row.With, runtime.Given{Name: argument.Name, Value: t.reference(argument.Reference)})
	}
	slices.SortStableFunc(row.With, func(a, b runtime.Given) int { return cmp.Compare(a.Name, b.Name) })
	return row
}

var sourceNames = [...]string{combs.Literal: runtime.FromLiteral, combs.Parameter: runtime.FromMine, combs.MyVariable: runtime.FromMine,
	combs.ItsVariable: runtime.FromIts, combs.There: runtime.FromThere, combs.Subject: runtime.FromIt}

// reference reads a parameter that is a body or a route from the agent's variable, which must be there.
func (t *tabulator) reference(r combs.Reference) runtime.Reference {
	if row := t.parameter(r.Name); r.Source == combs.Parameter && row != none && t.p.Thresholds[row].IsNumber() {
		return runtime.Reference{From: runtime.FromThreshold, Row: row}
	}
	return runtime.Reference{From: sourceNames[r.Source], Text: cmp.Or(r.Name, r.Value.Word), Number: r.Value.Number}
}

// conclusions gives the row of each, and adds those that are new.
func (t *tabulator) conclusions(all ...combs.Conclusion) (rows []int) {
	for _, c := range all {
		belief := slices.IndexFunc(t.beliefs, func(b scene.Belief) bool { return b.Name == c.Belief.Name })
		row := runtime.Conclusion{Belief: belief, AboutIt: c.Belief.Source == combs.ItsVariable, Value: t.reference(c.Value)}
		if !slices.Contains(t.p.Conclusions, row) {
			t.p.Conclusions = append(t.p.Conclusions, row)
		}
		rows = append(rows, slices.Index(t.p.Conclusions, row))
	}
	return rows
}
