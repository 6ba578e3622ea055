package lower

import (
	"fmt"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/condnet/plan"
	"understudy/internal/base/spelling"
)

// workframes writes detectables, composite activities, and the steps that conclude or take a random time.
func (l *lowering) workframes() {
	l.detectables()
	var inside, outside []string
	l.line("// Tells whether any tooth within an activity is engaged.\nfunc (a *Agent) hasWork(activity int) bool {")
	for i, c := range l.plan.Composites {
		l.activities = append(l.activities, l.constant("activity of "+spelling.Stem(c.Name, "any"), i, ""))
		inside, outside = append(inside, l.condition(c.Inside)), append(outside, l.condition(c.Outside))
		l.line("if activity == %s { return %s }", l.activities[i], strings.ReplaceAll(l.allMarked(c.Engaged), "&&", "||"))
	}
	l.line("return false\n}")
	l.sizes["compositeCount"] = len(l.plan.Composites)
	l.numbered("insideCondition", "int", "none", inside, strings.TrimSpace)
	l.numbered("outsideCondition", "int", "none", outside, strings.TrimSpace)

	var performs, draws, concludes, completes []string
	base := 0
	for _, mode := range l.plan.Modes {
		for at, step := range mode.Steps {
			note := func(lines *[]string, pattern string, args ...any) {
				*lines = append(*lines, fmt.Sprintf("if at == %d {\n%s\n}", base+at, fmt.Sprintf(pattern, args...)))
			}
			single := step.Single.(combs.Mode)
			if step.Composite != plan.None {
				note(&performs, "return %s", l.activities[step.Composite])
			}
			if single.UpTo > 0 {
				note(&draws, "return floor(%s * a.random.draw())", number(float64(single.UpTo-single.For)))
			}
			if single.Concludes != nil {
				note(&concludes, "%s", l.toothConcludes(mode.Tooth, *single.Concludes))
			}
			var rest []string
			for _, later := range step.Conclusions {
				rest = append(rest, fmt.Sprintf("a.concludeAt(%d)", base+later))
			}
			if rest != nil && l.completes(mode.Tooth) {
				note(&completes, "%s", strings.Join(rest, "\n"))
			}
		}
		base += len(mode.Steps)
	}
	l.flags["hasRandomTimes"], l.flags["stepsConclude"] = draws != nil, concludes != nil
	l.line("// The composite activity that a step performs.\nfunc activityAt(at int) int {\n%s\nreturn none\n}", strings.Join(performs, "\n"))
	l.line("// The microseconds by which a step outlasts its least time.\nfunc (a *Agent) drawExtra(at int) float64 {\n%s\nreturn 0\n}", strings.Join(draws, "\n"))
	l.line("// Draws the conclusion of a step, if it has one.\nfunc (a *Agent) concludeAt(at int) {\n%s\n}", strings.Join(concludes, " else "))
	l.line("// Draws the conclusions from a step on, as far as the next random choice.\nfunc (a *Agent) concludeFrom(at int) {\n%s\n}", strings.Join(completes, " else "))
}

func (l *lowering) completes(tooth int) bool {
	return slices.ContainsFunc(l.comb.Teeth[tooth].Detects, func(d combs.Detectable) bool { return d.Then == combs.Complete })
}

// toothConcludes writes a tooth's conclusion. One about its body is about each that it has bound.
func (l *lowering) toothConcludes(tooth int, c combs.Conclusion) string {
	if l.plan.Teeth[tooth].All && c.Belief.Source == combs.ItsVariable {
		return fmt.Sprintf("a.concludeOfAll(%d, a.teeth[%s].all)", l.conclusion(c), l.teeth[tooth])
	}
	return fmt.Sprintf("a.conclude(%d, a.teeth[%s].id)", l.conclusion(c), l.teeth[tooth])
}

func (l *lowering) detectables() {
	var branches []string
	for i, t := range l.plan.Teeth {
		var lines []string
		for j, d := range t.Detectors {
			watch := fmt.Sprintf("a.watch(t, %s, %t, %s, %s)", l.stimuli[d.Stimulus], d.SameBody, l.condition(d.Present), l.condition(d.Absent))
			var conclusions []string
			for _, c := range d.Concludes {
				conclusions = append(conclusions, l.toothConcludes(i, c.(combs.Conclusion)))
			}
			if conclusions != nil {
				watch = fmt.Sprintf("if %s {\n%s\n}", watch, strings.Join(conclusions, "\n"))
			}
			lines = append(lines, comment("To %v if %s", l.comb.Teeth[i].Detects[j].Then, l.comb.Teeth[i].Detects[j].When.Words()), watch)
		}
		if lines != nil {
			branches = append(branches, fmt.Sprintf("if t.number == %s {\n%s\n}", l.teeth[i], strings.Join(lines, "\n")))
		}
	}
	l.flags["hasDetectables"] = branches != nil
	l.line("// Sets the inputs of a tooth's detectables, and draws their conclusions.\nfunc (a *Agent) detect(t *tooth) {\n%s\n}", strings.Join(branches, " else "))
}

// setUpWorkframe writes the part of setUp that is for how one tooth detects and binds.
func (l *lowering) setUpWorkframe(index int, t plan.Tooth) {
	tooth := "a.teeth[" + l.teeth[index] + "]"
	if l.flags["hasDetectables"] {
		l.line("%s.number = %s", tooth, l.teeth[index])
	}
	if t.Forgets {
		l.line("%s.forgets = true", tooth)
		l.flags["hasForEach"] = true
	}
	if t.Ranking != "" {
		l.line("%s.ranking = %s\n%[1]s.leaning = %[3]d", tooth, l.word("variable", t.Ranking), map[bool]int{false: 1, true: -1}[t.Most])
		l.flags["hasRanking"] = true
	}
	if t.All {
		l.line("%s.all = &a.rosters[%d]", tooth, l.sizes["rosterCount"])
		l.sizes["rosterCount"]++
		l.HasForAll = true
	}
}
