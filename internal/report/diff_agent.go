package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/xstl"
)

func (d *differ) thresholds() {
	var seen []xstl.Threshold
	for _, t := range slices.Concat(d.after.Thresholds, d.before.Thresholds) {
		key := xstl.Threshold{Name: t.Name, For: t.For}
		if slices.Contains(seen, key) {
			continue
		}
		seen = append(seen, key)
		was, wasSet := inForce(d.before, key)
		now, nowSet := inForce(d.after, key)
		sort, what := Threshold, "The threshold "+quote(t.Label())
		if was.Parameter || now.Parameter {
			sort, what = Parameter, "The parameter "+quote(t.Name)
		}
		from, to := amountOf(was), amountOf(now)
		if from != "" && to != "" && was.Parameter != now.Parameter {
			from, to = from+given(was.Parameter, ", unless an instance sets it"), to+given(now.Parameter, ", unless an instance sets it")
		}
		const inherited = " (by default)"
		from, to = from+given(from != "" && !wasSet, inherited), to+given(to != "" && !nowSet, inherited)
		if d.setting(sort, what+given(t.For != "", " for "+t.For), from, to) &&
			(amountOf(was) != amountOf(now) || was.Parameter != now.Parameter) {
			d.affecting(func(comb *combs.Comb, t *combs.Tooth) bool { return usesThreshold(comb, t, key) })
		}
	}
}

// inForce finds the comb's threshold for a name and a kind, or else the one that stands in for it.
func inForce(comb *combs.Comb, key xstl.Threshold) (found xstl.Threshold, set bool) {
	all := slices.Concat(comb.Thresholds, xstl.DefaultThresholds())
	for _, kind := range []string{key.For, ""} {
		if i := slices.IndexFunc(all, func(t xstl.Threshold) bool { return t.Name == key.Name && t.For == kind }); i >= 0 {
			return all[i], i < len(comb.Thresholds) && kind == key.For
		}
	}
	return found, false
}

func amountOf(t xstl.Threshold) string {
	if t.Name == "" {
		return ""
	}
	_, amount, _ := strings.Cut(xstl.Threshold{Name: "x", Value: t.Value, Unit: t.Unit, UpTo: t.UpTo, Parameter: t.Parameter}.String(), "x ")
	return given(t.Unit == "body" || t.Unit == "route", "a ") + amount
}

func marginText(m xstl.Margin) string {
	return given(m.Share > 0, fmt.Sprintf("%.6g%%", 100*m.Share)) + given(m.Metres > 0, fmt.Sprintf(" + %g m", m.Metres))
}

func usesThreshold(comb *combs.Comb, t *combs.Tooth, key xstl.Threshold) bool {
	for _, part := range withDetectables(t) {
		if slices.ContainsFunc(comb.Numbers(&part), func(u xstl.Threshold) bool { return u.Name == key.Name && u.For == key.For }) {
			return true
		}
	}
	return key.For == "" && usesParameter(combs.Mode{Parts: t.Do}, key.Name)
}

func usesParameter(m combs.Mode, name string) (uses bool) {
	m.EachReference(func(r combs.Reference) { uses = uses || r == combs.Reference{Source: combs.Parameter, Name: name} })
	return uses
}

// affecting adds to the last change the teeth and rules that are in both combs, and use what has changed in either.
func (d *differ) affecting(uses func(*combs.Comb, *combs.Tooth) bool) {
	change := &d.changes[len(d.changes)-1]
	var names []string
	for i, was := range d.former {
		if t := &d.after.Teeth[i]; was >= 0 && (uses(d.after, t) || uses(d.before, &d.before.Teeth[was])) {
			change.Affects, names = append(change.Affects, t.ID), append(names, quote(t.Name))
		}
	}
	for _, rule := range d.after.Rules {
		if slices.ContainsFunc(d.before.Rules, func(old combs.Rule) bool { return old.Name == rule.Name }) &&
			uses(d.after, new(rule.AsTooth())) {
			names = append(names, "the rule "+quote(rule.Name))
		}
	}
	if uses(d.after, &combs.Tooth{Do: d.after.Otherwise}) && uses(d.before, &combs.Tooth{Do: d.before.Otherwise}) {
		names = append(names, "what it does otherwise")
	}
	change.Words += given(names != nil, " That affects "+prose.List(names, "and")+".")
}

func (d *differ) declarations() {
	was, now := channelsOf(d.before), channelsOf(d.after)
	for _, name := range keysOfBoth(was, now) {
		d.setting(Channel, "The channel "+quote(name), was[name], now[name])
	}
	d.members(External, d.before.External, d.after.External, "The game now carries out %q.", "The game no longer carries out %q.")
	d.members(Phases, d.before.Phases, d.after.Phases, "The phase %q is new.", "The phase %q is gone.")
	if len(d.before.Phases) > 0 && len(d.after.Phases) > 0 {
		d.setting(Phases, "The phase that it begins in", d.before.Phases[0], d.after.Phases[0])
	}
	d.members(Include, d.before.Includes(), d.after.Includes(), "It now includes %s.", "It no longer includes %s.")
}

func (d *differ) members(sort Sort, was, now []string, added, removed string) {
	for _, name := range slices.Concat(was, now) {
		if before, after := slices.Contains(was, name), slices.Contains(now, name); before != after {
			d.add(sort, "", cmp.Or(given(after, added), removed), name)
		}
	}
}

func channelsOf(comb *combs.Comb) map[string]string {
	actions, texts := map[string][]string{}, map[string]string{}
	for _, channel := range comb.Channels {
		actions[channel.Name] = append(actions[channel.Name], channel.Actions...)
		texts[channel.Name] = prose.List(slices.Sorted(slices.Values(actions[channel.Name])), "and")
	}
	return texts
}

func keysOfBoth(one, other map[string]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(one)), maps.Keys(other)))))
}
