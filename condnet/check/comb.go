package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/condnet/petri"
)

// Comb explores a behaviour's net. Its stimuli are free inputs but for what they plainly imply of each other, as that near is within
// medium.
func Comb(ctx context.Context, comb *combs.Comb, options Options) (*Result, error) {
	net, err := condnet.Compile(comb)
	if err != nil {
		return nil, err
	}
	return checkLevels(ctx, comb, levelsOf(comb, net), options)
}

func checkLevel(ctx context.Context, comb *combs.Comb, options Options) (*Result, error) {
	comb = comb.Ranked()
	net, err := condnet.Compile(comb)
	if err != nil {
		return nil, err
	}
	return checkCompiled(ctx, comb, net, options)
}

func checkCompiled(ctx context.Context, comb *combs.Comb, net *condnet.Net, options Options) (*Result, error) {
	r := newCombNet(ctx, comb, net, cmp.Or(options.Memory, DefaultMemory)).reach(options.Progress)
	result := &Result{States: r.size(r.all, r.variables), Edges: r.size(r.perceive(r.all), r.variables), Faults: []Fault{}}
	faults, dead := r.faultsOfMarkings(), nowhere
	if len(comb.Teeth) > 0 {
		dead = r.dead()
	}
	if dead != nowhere {
		trace, doing := r.trace(dead)
		faults = append(faults, Fault{Sort: Deadlock, Trace: trace, Words: "Nothing can ever change again once " + doing + "."})
	}
	var quasiLive, live *bool
	if !options.OnlyDeadlock {
		quasiLive = new(r.firesAll(r.turns))
		live = new(*quasiLive && r.live())
		for _, t := range comb.Teeth {
			faults = append(faults, faultsOf(r, t.ID, t.Name, comb.IsRound(t.ID))...)
		}
	}
	if err := cmp.Or(r.err, ctx.Err()); err != nil {
		return result, err
	}
	result.Safe, result.Deadlock, result.QuasiLive, result.Live = new(true), new(dead != nowhere), quasiLive, live
	result.Faults = append(result.Faults, faults...)
	return result, nil
}

// marked is the markings that have a condition.
func (r *reach) marked(condition int) region { return r.both(r.all, r.holds(condition)) }

// faultsOfMarkings are those that one marking shows.
func (r *reach) faultsOfMarkings() (faults []Fault) {
	held := map[string]region{}
	for c, info := range r.Conditions {
		if info.Role != petri.Acting {
			continue
		}
		if clash := r.both(r.marked(c), held[info.Channel]); clash != nowhere {
			trace, doing := r.trace(clash)
			faults = append(faults,
				Fault{Sort: TwoModes, Trace: trace, Words: fmt.Sprintf("Two modes hold the channel %q: %s.", info.Channel, doing)})
			break
		}
		held[info.Channel] = r.either(held[info.Channel], r.holds(c))
	}
	var restless []string
	for _, t := range r.turns {
		if name := r.Events[t.event].Name; t.restless && !slices.Contains(restless, name) {
			restless = append(restless, name)
		}
	}
	if restless != nil {
		trace, _ := r.trace(r.takers(func(t turn) bool { return t.restless }))
		faults = append(faults,
			Fault{Sort: NeverSettles, Trace: trace, Words: "In the next tick these events can fire for ever: " + listed(restless) + "."})
	}
	return faults
}

func (r *reach) hasFired(tooth string, parts ...string) bool {
	return slices.ContainsFunc(r.turns, func(t turn) bool {
		return r.Events[t.event].Tooth == tooth && slices.Contains(parts, r.Events[t.event].Part)
	})
}

func (r *reach) nameOf(condition int) string { return r.Conditions[condition].Name }
func (r *reach) rests(condition int) bool    { return r.marked(condition) != nowhere }

func (r *reach) wayTo(condition int) (trace []string, doing string) {
	return r.trace(r.marked(condition))
}

func (r *reach) whyNever(tooth string) string {
	t := r.comb.Tooth(tooth)
	reached := len(t.In) == 0
	for _, phase := range r.PartsOf("", "phase") {
		reached = reached || r.marked(phase) != nowhere && slices.Contains(t.In, r.Conditions[phase].Name)
	}
	switch {
	case !reached:
		return "nothing leads to its phase"
	case r.both(r.possible, r.holds(r.PartOf(t.ID, "on"))) == nowhere:
		return "its stimulus contradicts itself"
	case t.Priority != 0 && r.PartOf("", "turn") >= 0:
		return "a tooth of the same priority never gives up its turn"
	case t.Hold.Release == combs.Until:
		return "what ends it holds whenever its stimulus does"
	}
	return "the agent is never in a phase in which it could"
}
