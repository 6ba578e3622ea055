package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/scene"
	"understudy/xstl"
)

// mindLines tell a comb's rate, senses, beliefs and rules.
func mindLines(comb *combs.Comb) (lines []string) {
	if comb.Rate > 0 {
		lines = append(lines, "Decides "+combs.RateWords(comb.Rate)+".")
	}
	if comb.Senses.Limited() {
		lines = append(lines, "Senses: "+combs.FormatSenses(comb.Senses)+".")
	}
	for _, belief := range comb.Beliefs {
		lines = append(lines, fmt.Sprintf("Belief %s: %s.", quote(belief.Name), beliefText(belief)))
	}
	for i := range comb.Rules {
		lines = append(lines, fmt.Sprintf("Rule %s: %s.", quote(comb.Rules[i].Name), ruleText(comb, &comb.Rules[i])))
	}
	return lines
}

func beliefText(b scene.Belief) string {
	start := "has no value at first"
	if b.HasStart && b.Start.Word != "" {
		start = "starts as " + quote(b.Start.Word)
	} else if b.HasStart {
		start = "starts as " + b.Start.String()
	}
	return start + given(b.Fades > 0, ", and fades after "+b.Fades.String()+" s")
}

func ruleText(comb *combs.Comb, rule *combs.Rule) string {
	numbers := numbersOf(comb, new(rule.AsTooth()))
	return rule.Words() + given(numbers != nil, " ("+strings.Join(numbers, ", ")+")")
}

// standingOf tells how a tooth gets on with the others, which its situation and its reaction leave out.
func standingOf(t *combs.Tooth) (texts []string) {
	for _, setting := range t.Settings() {
		if setting.Note != "" {
			texts = append(texts, setting.Fill(setting.Note, t, (*xstl.Formula).Words))
		}
	}
	slices.Sort(texts)
	return texts
}

// withDetectables returns the tooth, and one for each formula that it watches for.
func withDetectables(t *combs.Tooth) []combs.Tooth {
	teeth := []combs.Tooth{*t}
	for _, d := range t.Detects {
		kind, _ := t.When.Subject()
		teeth = append(teeth, combs.Tooth{When: d.When.About(kind)})
	}
	return teeth
}

func (d *differ) mind() {
	if was, now := d.before.Rate, d.after.Rate; was != now {
		d.add(Rate, "", "How often it decides %s", fromTo(combs.RateWords(was), combs.RateWords(now)))
	}
	if was, now := sensesText(d.before), sensesText(d.after); was != now {
		d.add(Senses, "", "What it senses %s", fromTo(was, now))
	}
	was, now := beliefsOf(d.before), beliefsOf(d.after)
	for _, name := range keysOfBoth(was, now) {
		if d.setting(Belief, "The belief "+quote(name), was[name], now[name]) {
			d.affecting(func(comb *combs.Comb, t *combs.Tooth) bool {
				return slices.ContainsFunc(t.Names(), func(n xstl.Name) bool { return n.Text == name && comb.Believes(n) })
			})
		}
	}
	d.rules()
}

func sensesText(comb *combs.Comb) string {
	return cmp.Or(combs.FormatSenses(comb.Senses), "everything")
}

func beliefsOf(comb *combs.Comb) map[string]string {
	texts := map[string]string{}
	for _, belief := range comb.Beliefs {
		texts[belief.Name] = "it " + beliefText(belief)
	}
	return texts
}

func (d *differ) rules() {
	was, now := rulesOf(d.before, false), rulesOf(d.after, false)
	wasExactly, nowExactly := rulesOf(d.before, true), rulesOf(d.after, true)
	for _, name := range keysOfBoth(was, now) {
		if !d.setting(Rule, "The rule "+quote(name), was[name], now[name]) {
			d.setting(Rule, "The rule "+quote(name), wasExactly[name], nowExactly[name])
		}
	}
	// Where two rules give a belief a value, the later one's stands.
	order := func(comb *combs.Comb) (names []string) {
		for _, rule := range comb.Rules {
			if was[rule.Name] != "" && now[rule.Name] != "" {
				names = append(names, quote(rule.Name))
			}
		}
		return names
	}
	d.setting(Rule, "The order of the rules", prose.List(order(d.before), "and"), prose.List(order(d.after), "and"))
}

// rulesOf tells each rule by its name. Plain words leave out a formula's own thresholds and definitions.
func rulesOf(comb *combs.Comb, exactly bool) map[string]string {
	texts := map[string]string{}
	for _, rule := range comb.Rules {
		text := rule.Words()
		if exactly {
			text = "when " + rule.When.String()
		}
		texts[rule.Name] += given(texts[rule.Name] != "", "; ") + text
	}
	return texts
}
