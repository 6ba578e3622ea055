package compiler

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/internal/base/lists"
	"understudy/runtime"
	"understudy/scene"
	"understudy/xstl"
)

// A subnet is the tooth that is being built.
type subnet struct {
	*compiler
	*combs.Tooth
	row runtime.Tooth

	idle, engaged petri.Condition
	going         petri.Condition // engaged and at no impasse
	stalled       petri.Condition // or none
	recalls       conditions
	finishes      conditions // all true once every mode has finished; empty if one never does

	onEngage, onRelease, onComplete []runtime.Effect
}

// bindingOf gives the columns that say how a tooth binds a body.
func bindingOf(t *combs.Tooth) runtime.Tooth {
	row := runtime.Tooth{ID: t.ID, Name: t.Name, First: t.First, OnceEach: t.OnceEach || t.Each, Forgets: t.Each, All: t.All,
		Unclaimed: t.Unclaimed, Ranking: cmp.Or(t.Least, t.Most), Most: t.Least == "" && t.Most != ""}
	row.Rebinds = !row.OnceEach && slices.Contains([]combs.Release{combs.WhenItEnds, combs.While, combs.Longer}, t.Hold.Release)
	combs.Mode{Parts: t.Do}.EachReference(func(r combs.Reference) {
		if r.Source == combs.ItsVariable {
			row.Notes = lists.AppendOnce(row.Notes, r.Name)
		}
	})
	return row
}

func (c *compiler) addTooth(tooth *combs.Tooth) error {
	t := &subnet{compiler: c, Tooth: tooth, row: bindingOf(tooth),
		onEngage: []runtime.Effect{{Do: runtime.BindTooth, Row: len(c.program.Teeth)}}}
	firstCondition, firstTimer := len(c.Structure().Conditions), len(c.program.Timers)
	t.idle, t.engaged = t.state("idle"), t.state("engaged")
	t.row.Engaged = int(t.engaged)
	t.Mark(t.idle)
	for _, perceive := range []func() error{t.addStimulus, t.addHold, t.addDetectables} {
		if err := perceive(); err != nil {
			return err
		}
	}
	t.addModes()
	ready := t.addEvents()
	t.noteSubnet(firstCondition, firstTimer)
	c.program.Teeth = append(c.program.Teeth, t.row)
	c.teeth = append(c.teeth, Tooth{Within: t.Within, Stalled: t.stalled, Ready: ready})
	return nil
}

// noteSubnet fills the columns that say which of the conditions and timers, from some rows on, are the tooth's.
func (t *subnet) noteSubnet(firstCondition, firstTimer int) {
	row := &t.row
	row.Within, row.Stalled, row.Turn, row.Rests = t.activity(t.Within), int(t.stalled), none, t.Cooldown > combs.AtOnce
	for _, turn := range t.turn() {
		row.Turn = int(turn)
	}
	for _, phase := range t.program.Phases {
		if slices.Contains(t.In, phase.Name) {
			row.In = append(row.In, phase.Condition)
		}
	}
	for i, c := range t.Structure().Conditions[firstCondition:] {
		if c.Tooth == t.ID && c.Channel == "" {
			row.Own = append(row.Own, firstCondition+i)
		}
	}
	for timer := firstTimer; timer < len(t.program.Timers); timer++ {
		row.Timers = append(row.Timers, timer)
	}
}

// state adds an inner condition.
func (t *subnet) state(part string) petri.Condition {
	return t.AddCondition(t.Name+": "+part, petri.Inner, petri.Place{Tooth: t.ID, Part: part})
}

// input adds one, unless it has no part to play.
func (t *subnet) input(part, name string) int {
	if part == "" {
		return none
	}
	return int(t.AddCondition(name, petri.Input, petri.Place{Tooth: t.ID, Part: part}))
}

func present(s runtime.Sensor) petri.Condition { return petri.Condition(s.Present) }
func absent(s runtime.Sensor) petri.Condition  { return petri.Condition(s.Absent) }

func (t *subnet) event(part string, e petri.EventInfo, effects []runtime.Effect) {
	e.Name, e.Place = t.Name+": "+part, petri.Place{Tooth: t.ID, Part: part}
	t.effects[t.AddEvent(e)] = effects
}

// sensor adds a stimulus and its complement. Either is left out if it has no part to play.
func (t *subnet) sensor(formula *xstl.Formula, presentPart, absentPart string, margin xstl.Margin) (s runtime.Sensor, err error) {
	s.Present = t.input(presentPart, formula.Words())
	s.Absent = t.input(absentPart, "not: "+formula.Words())
	s.Term, err = t.stimuli.AddLoosened(formula, t.comb.Thresholds, margin)
	return s, err
}

// watching is sensor for a formula that may speak of the tooth's body as "it".
func (t *subnet) watching(formula *xstl.Formula, presentPart, absentPart string, margin xstl.Margin) (runtime.Sensor, error) {
	kind, _ := t.When.Subject()
	about := formula.About(kind)
	s, err := t.sensor(about, presentPart, absentPart, margin)
	s.SameBody = about != formula
	return s, err
}

func (t *subnet) addStimulus() (err error) {
	release, when := t.Hold.Release, t.comb.Stimulus(t.Tooth)
	off := ""
	if release == combs.While || release == combs.Longer || release == combs.WhenItEnds && !t.onlyEnters() || t.Cooldown == 0 && t.arms() {
		off = "off"
	}
	t.row.When, err = t.sensor(when, "on", off, xstl.Margin{})
	if err != nil {
		return err
	}
	named := t.Structure().Conditions
	if t.row.OnceEach {
		named[t.row.When.Present].Name += ", and is new"
	}
	if t.row.OnceEach && off != "" {
		named[t.row.When.Absent].Name = "its body no longer qualifies"
	}
	t.row.Lingers = none
	if off != "" && t.comb.Margin != (xstl.Margin{}) {
		t.row.Lingers, err = t.stimuli.AddLoosened(when, t.comb.Thresholds, t.comb.Margin)
	}
	return err
}

func (t *subnet) addHold() (err error) {
	switch t.Hold.Release {
	case combs.While:
		t.row.Hold, err = t.watching(t.Hold.Stimulus, "", "second off", t.comb.Margin)
	case combs.Until:
		t.row.Hold, err = t.watching(t.Hold.Stimulus, "second on", "second off", xstl.Margin{})
	case combs.Longer:
		t.row.Hold, err = t.sensor(t.comb.Stimulus(t.Tooth).Lately(t.Hold.Time.Seconds()), "", "second off", t.comb.Margin)
	default:
		t.row.Hold = runtime.Sensor{Term: none, Present: none, Absent: none}
	}
	return err
}

func (t *subnet) addModes() {
	for _, mode := range t.Do {
		row := runtime.Mode{Tooth: len(t.program.Teeth), Finishes: none, Resumes: t.Resumes || mode.Activities() != nil}
		if t.comb.CanFinish(t.Do) {
			row.Finishes = t.input("finished", "finished: "+mode.Words())
			t.finishes = append(t.finishes, petri.Condition(row.Finishes))
		}
		for _, channel := range t.comb.ChannelsOf(mode) {
			t.recalls = append(t.recalls, t.recall[channel])
		}
		t.onEngage = append(t.onEngage, runtime.Effect{Do: runtime.RestartMode, Row: len(t.modes)})
		t.onComplete = append(t.onComplete, runtime.Effect{Do: runtime.CompleteMode, Row: len(t.modes)})
		t.seat(mode, seat{tooth: t.ID, name: t.Name, idle: t.idle, engaged: t.going, stalled: t.stalled, within: t.suspensions[t.Within]}, row)
	}
}

// timer adds an input that is true once the duration has passed since an effect, which joins the list.
func (t *subnet) timer(part string, duration scene.Time, effects *[]runtime.Effect) petri.Condition {
	elapsed := t.input(part, duration.String()+" s have passed")
	*effects = append(*effects, runtime.Effect{Do: runtime.StartTimer, Row: len(t.program.Timers)})
	t.program.Timers = append(t.program.Timers, runtime.Timer{Duration: float64(duration), Condition: elapsed})
	return petri.Condition(elapsed)
}

// causes lists the inputs that together engage the tooth, and those that together release it.
func (t *subnet) causes() (engages, releases conditions) {
	when, hold := t.row.When, t.row.Hold
	engages = conditions{present(when)}
	switch t.Hold.Release {
	case combs.WhenItEnds:
		releases = conditions{absent(when)}
	case combs.While, combs.Longer:
		releases = conditions{absent(when), absent(hold)}
	case combs.Until:
		engages = append(engages, absent(hold))
		releases = conditions{present(hold)}
	case combs.After:
		releases = conditions{t.timer("timer", t.Hold.Time, &t.onEngage)}
	}
	if within := t.within(); within != nil {
		engages = append(engages, petri.Condition(within.Inside))
		within.Engaged = append(within.Engaged, t.row.Engaged)
	}
	return engages, releases
}

// addEvents puts releasing before engaging, so that a tooth can do both in one round. It returns Tooth.Ready.
func (t *subnet) addEvents() (ready conditions) {
	engages, releases := t.causes()
	rested := petri.Condition(none)
	if t.Cooldown > 0 {
		rested = t.timer("rested", t.Cooldown, &t.onRelease)
	}
	for _, ending := range t.endings() {
		t.addEndings(ending, releases)
		if t.checkSize() != nil { // Compile reports it
			return nil
		}
	}
	t.addImpasses()
	idle, engaged := conditions{t.idle}, t.working()
	if t.arms() {
		armed, spent := t.addArming(rested)
		idle, engaged = append(idle, armed), append(engaged, spent)
	}
	t.eventIn(t.In, t.Enter, "engage",
		petri.EventInfo{Reads: engages, Pre: slices.Concat(idle, t.turn()), Post: slices.Concat(engaged, t.recalls)}, t.onEngage)
	if len(t.In) > 0 { // it would depend on the phase
		return conditions{t.engaged}
	}
	return slices.Concat(engages, idle)
}

func reading(e petri.EventInfo, reads ...petri.Condition) petri.EventInfo {
	e.Reads = reads
	return e
}

// addEndings adds a copy of an ending for each of its causes.
func (t *subnet) addEndings(ending petri.EventInfo, releases conditions) {
	lasting := t.lastsIn()
	if t.onlyEnters() {
		t.event("finish", ending, t.onRelease)
	} else if releases != nil {
		t.eventIn(lasting, t.Afterwards, "release", reading(ending, releases...), t.onRelease)
	}
	if t.finishes != nil && !slices.Contains(ending.Pre, t.stalled) {
		t.eventIn(lasting, t.Afterwards, "finish", reading(ending, t.finishes...), t.onRelease)
	}
	t.addReactions(ending)
	for _, other := range t.elsewhere(lasting) {
		t.event("leave", reading(ending, other), t.onRelease)
	}
}

// elsewhere lists what puts the agent outside some phases, or outside the tooth's activity.
func (t *subnet) elsewhere(phases []string) conditions {
	if within := t.within(); within != nil {
		return append(t.phasesBut(phases), petri.Condition(within.Outside))
	}
	return t.phasesBut(phases)
}

// arms reports whether the tooth can be released while its stimulus holds, and must then not engage again at once.
func (t *subnet) arms() bool {
	endsItself := t.Reacts(combs.Abort, combs.Complete) || len(t.Do) > 0 && t.comb.CanFinish(t.Do)
	return t.Cooldown > 0 || !t.row.OnceEach && (!t.row.Rebinds || endsItself)
}

// addArming lets the tooth act again once it has rested, or else once its stimulus or its phase has ended.
func (t *subnet) addArming(rested petri.Condition) (armed, spent petri.Condition) {
	armed, spent = t.state("armed"), t.state("spent")
	t.Mark(armed)
	causes := conditions{rested}
	if rested == none {
		causes = append(conditions{absent(t.row.When)}, t.elsewhere(t.In)...)
	}
	for _, cause := range causes {
		t.event("rearm", petri.EventInfo{Reads: conditions{t.idle, cause}, Pre: conditions{spent}, Post: conditions{armed}}, nil)
	}
	return armed, spent
}
