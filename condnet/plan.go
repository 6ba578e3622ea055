package condnet

import "understudy/condnet/plan"

func init() { plan.Of = func(net any) plan.Plan { return net.(*Net).plan() } }

func (n *Net) plan() plan.Plan {
	p := plan.Plan{Stimuli: &n.stimuli, NewTick: int(n.newTick), Served: mostServed}
	for _, f := range n.focuses {
		var detectors []plan.Detector
		for _, d := range f.detectors {
			own := plan.Detector{Stimulus: d.stimulus, Present: int(d.present), Absent: int(d.absent),
				SameBody: d.sameBody, Formula: d.formula}
			for _, conclusion := range d.concludes {
				own.Concludes = append(own.Concludes, conclusion)
			}
			detectors = append(detectors, own)
		}
		p.Teeth = append(p.Teeth, plan.Tooth{Forgets: f.forgets, All: f.all, Ranking: f.ranking, Most: f.most, Detectors: detectors,
			When: f.when.stimulus, Lingers: f.lingers, Second: f.second.stimulus,
			WhenFormula: f.when.formula, SecondFormula: f.second.formula,
			Engaged: int(f.engaged), On: int(f.when.present), Off: int(f.when.absent), SecondOn: int(f.second.present),
			SecondOff: int(f.second.absent),
			SameBody:  f.sameBody, Rebinds: f.rebinds, First: f.first, OnceEach: f.onceEach, Variables: f.variables})
	}
	for _, t := range n.timers {
		p.Timers = append(p.Timers, plan.Timer{Duration: t.duration, Condition: int(t.elapsed)})
	}
	for _, a := range n.modes {
		mode := plan.Mode{Conditions: a.conditions.list(), Tooth: a.focus, Finishes: int(a.finished), First: a.routine.first, Resumes: a.resumes}
		for at, s := range a.routine.steps {
			mode.Steps = append(mode.Steps,
				plan.Step{Fork: s.fork, Single: s.single, Actions: s.actions, Channels: s.channels, Ways: s.ways, Failure: s.failure,
					Composite: s.composite, Conclusions: a.routine.conclusionsFrom(at)})
		}
		p.Modes = append(p.Modes, mode)
	}
	for i := range n.Structure().Events {
		p.Effects = append(p.Effects, n.effects[i])
	}
	for _, phase := range n.phases {
		p.Phases = append(p.Phases, int(phase.condition))
	}
	for _, c := range n.composites {
		p.Composites = append(p.Composites,
			plan.Composite{Name: c.name, Inside: int(c.inside), Outside: int(c.outside), Engaged: maskOf(c.engaged...).list()})
	}
	for _, r := range n.rules {
		p.Rules = append(p.Rules, r.Rule)
	}
	return p
}
