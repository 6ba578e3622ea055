package falsify

import (
	"context"
	"fmt"
	"math"

	"understudy/internal/base/prose"
	"understudy/scene"
	"understudy/xstl"
)

// judge checks a requirement on each agent that it is about.
func (r *run) judge(ctx context.Context, requirement Requirement, demand *xstl.Demand) (Finding, error) {
	all := Finding{margin: math.Inf(1)}
	for _, a := range r.agents {
		if !a.isNamedBy(requirement, r.trainee) {
			continue
		}
		finding, err := r.judgeAgent(ctx, requirement, demand, a)
		if err != nil {
			return all, fmt.Errorf("requirement %q: %w", requirement.Name, err)
		}
		all.add(finding)
	}
	return all, nil
}

func (a *agent) isNamedBy(requirement Requirement, trainee string) bool {
	return a.kind == requirement.Kind || requirement.Kind == "" && a.id == trainee
}

func (r *run) judgeAgent(ctx context.Context, requirement Requirement, demand *xstl.Demand, a *agent) (Finding, error) {
	if demand != nil {
		return r.judgeFormula(ctx, demand, a)
	}
	switch requirement.Name {
	case NoCollision:
		return r.collisions(a), nil
	case NotStuck:
		return r.stuck(a), nil
	case NoFlicker:
		return a.flicker(), nil
	case AsDirected:
		return r.misdirection(), nil
	}
	return Finding{}, fmt.Errorf("%q has no formula", requirement.Name)
}

// stayOf returns the views from an agent's first to its last.
func stayOf(id string, views []*scene.View) []*scene.View {
	for len(views) > 0 && views[0].Body(id) == nil {
		views = views[1:]
	}
	for len(views) > 0 && views[len(views)-1].Body(id) == nil {
		views = views[:len(views)-1]
	}
	return views
}

func (r *run) judgeFormula(ctx context.Context, demand *xstl.Demand, a *agent) (Finding, error) {
	if r.views == nil {
		r.views = r.take.Views()
	}
	views := stayOf(a.id, r.views)
	outcome, err := demand.Judge(ctx, views, a.id)
	if err != nil {
		return Finding{}, err
	}
	if outcome.Broken >= 0 {
		return r.breach(ctx, demand, views, a, outcome.Broken)
	}
	if outcome.Open != nil && r.overtime != nil {
		outcome.Open, err = demand.StillOpen(ctx, stayOf(a.id, r.overtime()), a.id, outcome.Open)
	}
	finding := held(outcome.Margin)
	finding.lacks = demand.Lacks()
	for premise, arose := range outcome.Arose {
		if !arose {
			finding.unmet = append(finding.unmet, premise)
		}
	}
	if outcome.Open != nil {
		finding.Open = &Deadline{Agent: a.id, From: views[outcome.Open[0]].Time, Left: r.views[len(r.views)-1].Body(a.id) == nil}
	}
	return finding, err
}

// breach tells how a formula is false at a frame. An invariant fails there, and any other formula once nothing can save it.
func (r *run) breach(ctx context.Context, demand *xstl.Demand, views []*scene.View, a *agent, frame int) (Finding, error) {
	breach := Breach{Agent: a.id, Time: views[frame].Time}
	if !r.explained {
		return Broken(breach), nil
	}
	shortfall, err := demand.Shortfall(ctx, views, a.id, frame)
	breach.Body = shortfall.Body
	breach.Words = fmt.Sprintf("Wanted: %s.\nInstead: %s.", shortfall.Wanted, shortfall.Instead)
	if shortfall.Given != "" {
		breach.Words = fmt.Sprintf("Situation: %s.\n%s", shortfall.Given, breach.Words)
	}
	if a.id != r.trainee {
		breach.Words = fmt.Sprintf("Agent: %s.\n%s", prose.Body(a.kind, a.id), breach.Words)
	}
	if settled := views[shortfall.Frame].Time; !demand.IsInvariant() {
		breach.Time = settled
	} else if settled > breach.Time {
		breach.Until = settled
	}
	return Broken(breach), err
}
