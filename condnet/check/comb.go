package check

import (
	"context"
	"fmt"
	"slices"

	"understudy/condnet"
)

// Comb explores a behaviour's net. Its stimuli are free inputs but for what they plainly imply of each other, as that near is within medium.
func Comb(ctx context.Context, comb *condnet.Comb, options Options) (*Result, error) {
	net, err := comb.Compile()
	if err != nil {
		return nil, err
	}
	return checkStructure(ctx, comb, net.Structure(), options)
}

// A survey is what the markings of a comb's net have shown so far.
type survey struct {
	*combNet
	*exploration
	first       []int    // by condition: the first marking that has it, or -1
	channels    [][]int  // the acting conditions of each
	clash       int      // the first marking with two modes on a channel, or -1
	unsettled   int      // the first marking from which the net does not settle, or -1
	restless    []string // the events that go on firing there
	clashingFor string
}

func checkStructure(ctx context.Context, comb *condnet.Comb, structure condnet.Structure, options Options) (*Result, error) {
	v := &survey{combNet: newCombNet(comb, structure), clash: -1, unsettled: -1, first: slices.Repeat([]int{-1}, len(structure.Conditions))}
	v.combNet.restless = newSet(len(v.events))
	var names []string
	for c, info := range v.Conditions {
		if info.Role == condnet.Acting {
			if !slices.Contains(names, info.Channel) {
				names, v.channels = append(names, info.Channel), append(v.channels, nil)
			}
			at := slices.Index(names, info.Channel)
			v.channels[at] = append(v.channels[at], c)
		}
	}
	start := v.start()
	e, err := explore(ctx, v.combNet, start, len(v.events), options, v.note)
	v.exploration = e
	result := &Result{States: e.count, Edges: e.edges, Faults: v.faultsOfMarkings()}
	if err != nil {
		return result, err
	}
	dead, live := -1, true
	if err := e.eachEnd(ctx, func(earliest int, fired set) {
		if live = live && fired.covers(e.all()); fired.isEmpty() && len(comb.Teeth) > 0 && (dead < 0 || earliest < dead) {
			dead = earliest
		}
	}); err != nil {
		return result, err
	}
	if result.Safe, result.Deadlock = new(true), new(dead >= 0); dead >= 0 {
		result.Faults = append(result.Faults, Fault{Sort: Deadlock, Trace: e.trace(dead), Words: "Nothing can ever change again once " + v.doing(e.at(dead)) + "."})
	}
	if !options.OnlyDeadlock {
		result.QuasiLive, result.Live = new(e.everFired.covers(e.all())), &live
		for i := range comb.Teeth {
			result.Faults = append(result.Faults, v.faultsOf(&comb.Teeth[i])...)
		}
	}
	return result, nil
}

func (v *survey) note(number int, marking, _ set) bool {
	for c, first := range v.first {
		if first < 0 && marking.has(c) {
			v.first[c] = number
		}
	}
	for _, acting := range v.channels {
		if at := slices.IndexFunc(acting, marking.has); v.clash < 0 && at >= 0 && slices.ContainsFunc(acting[at+1:], marking.has) {
			v.clash, v.clashingFor = number, v.Conditions[acting[0]].Channel
		}
	}
	if v.unsettled < 0 && !v.combNet.restless.isEmpty() {
		v.unsettled = number
		for i, e := range v.Events {
			if v.combNet.restless.has(i) {
				v.restless = append(v.restless, e.Name)
			}
		}
	}
	return true
}

// faultsOfMarkings are those that one marking shows, so they stand even if the search was cut short.
func (v *survey) faultsOfMarkings() []Fault {
	faults := []Fault{}
	if v.clash >= 0 {
		faults = append(faults, Fault{Sort: TwoModes, Trace: v.trace(v.clash), Words: fmt.Sprintf("Two modes hold the channel %q: %s.", v.clashingFor, v.doing(v.at(v.clash)))})
	}
	if v.unsettled >= 0 {
		faults = append(faults, Fault{Sort: NeverSettles, Trace: v.trace(v.unsettled), Words: "In the next tick these events can fire for ever: " + listed(v.restless) + "."})
	}
	return faults
}

func (v *survey) hasFired(tooth string, parts ...string) bool {
	for i, e := range v.Events {
		if e.Tooth == tooth && slices.Contains(parts, e.Part) && v.everFired.has(i) {
			return true
		}
	}
	return false
}

func (v *survey) faultsOf(t *condnet.Tooth) (faults []Fault) {
	fault := func(sort Sort, marking int, format string, args ...any) {
		trace := []string{}
		if marking >= 0 {
			trace = v.trace(marking)
		}
		faults = append(faults, Fault{sort, t.ID, fmt.Sprintf(format, args...), trace})
	}
	if !v.hasFired(t.ID, "engage") {
		fault(NeverStarts, -1, "The tooth %q can never start: %s.", t.Name, v.whyNever(t))
		return faults
	}
	engaged := v.first[v.partOf(t.ID, "engaged")]
	for _, acting := range v.partsOf(t.ID, "acting") {
		if v.first[acting] < 0 && engaged >= 0 {
			fault(Hidden, engaged, "The tooth %q can never %s: whenever it would, a more urgent tooth has the channel, as when %s.", t.Name, v.Conditions[acting].Name, v.doing(v.at(engaged)))
			break
		}
	}
	if engaged >= 0 && !v.hasFired(t.ID, "release", "finish", "leave") && faults == nil {
		fault(NeverEnds, engaged, "The tooth %q can never end once it has started.", t.Name)
	}
	return faults
}

func (v *survey) whyNever(t *condnet.Tooth) string {
	reached := len(t.In) == 0
	for _, phase := range v.partsOf("", "phase") {
		reached = reached || v.first[phase] >= 0 && slices.Contains(t.In, v.Conditions[phase].Name)
	}
	switch {
	case !reached:
		return "nothing leads to its phase"
	case v.first[v.partOf(t.ID, "on")] < 0:
		return "its stimulus contradicts itself"
	case t.Hold.Release == condnet.Until:
		return "what ends it holds whenever its stimulus does"
	}
	return "the agent is never in a phase in which it could"
}
