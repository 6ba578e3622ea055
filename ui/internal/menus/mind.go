package menus

import (
	"path"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/scene"
	"understudy/xstl"
)

const (
	firstFading = 10 * scene.Second
	firstRate   = 5.0
)

// MindForm describes a behaviour's senses, rate, beliefs and rules. Each is changed in the file that it comes from.
func (l *Lexicon) MindForm(comb *combs.Comb) []Row {
	includes := l.project.Includes(comb)
	home, _ := SensesHome(includes, comb)
	rows := from(home, section(titled("Senses", home), l.senseRows(comb.Senses)))
	home, _ = project.Declaring(includes, func(other *combs.Comb) bool { return comb.Rate > 0 && other.Rate == comb.Rate })
	rows = append(rows, from(home, section(titled("Rate", home), l.rateRows(comb.Rate)))...)
	rows = append(rows, Row{Heading: "Beliefs, about itself and each body that it knows"})
	for _, belief := range comb.Beliefs {
		home, _ := project.Declaring(includes, func(other *combs.Comb) bool { return slices.Contains(other.Beliefs, belief) })
		rows = append(rows, from(home, beliefRows(belief))...)
	}
	rows = append(rows, newBeliefRow())
	for _, home := range append([]project.Included{{Comb: comb}}, includes...) {
		for i, rule := range home.Comb.Rules {
			if rule.From == "" {
				rows = append(rows, from(home, section(titled("Rule", home), l.ruleRows(home.Comb, i)))...)
			}
		}
	}
	return append(rows, section("Rules conclude beliefs at once", conclusionForm{l.scopeOf(comb, nil)}.newRuleRows())...)
}

// from has some rows change an included file, if there is one.
func from(home project.Included, rows []Row) []Row {
	for i := range rows {
		rows[i].File = home.File
	}
	return rows
}

func titled(heading string, home project.Included) string {
	switch {
	case home.Group != "":
		return heading + ", from the group " + home.Group
	case home.File != "":
		return heading + ", from " + path.Base(home.File)
	}
	return heading
}

func (l *Lexicon) rateRows(rate float64) []Row {
	set := func(to float64) Change {
		if fault := combs.CheckRate(to); fault != nil {
			return refusal(fault.Cause, fault.Remedy)
		}
		return Change{"Change how often the " + l.kind.Name + " decides", func(comb *combs.Comb) error {
			comb.Rate = to
			return nil
		}}
	}
	box := Cell{Text: "Decides in every frame", Ticked: rate == 0, Tick: new(set(0))}
	if rate == 0 {
		box.Tick = new(set(firstRate))
		return []Row{row(0, box)}
	}
	return []Row{row(0, box), row(1, append([]Cell{words("Decides")}, numberBox(rate, "times a second", set)...)...)}
}

func beliefRows(belief scene.Belief) []Row {
	edit := func(verb string, change func([]scene.Belief, int) []scene.Belief) Change {
		return Change{verb + " the belief “" + belief.Name + "”", func(comb *combs.Comb) error {
			if at := slices.Index(comb.Beliefs, belief); at >= 0 {
				comb.Beliefs = change(comb.Beliefs, at)
			}
			return nil
		}}
	}
	alter := func(change func(*scene.Belief)) Change {
		return edit("Change", func(all []scene.Belief, at int) []scene.Belief {
			change(&all[at])
			return all
		})
	}
	fades := Item{Label: "Fades", Checked: belief.Fades > 0, Change: alter(func(b *scene.Belief) {
		b.Fades = firstFading
		if belief.Fades > 0 {
			b.Fades = 0
		}
	})}
	remove := Item{Label: "Remove",
		Change: edit("Remove", func(all []scene.Belief, at int) []scene.Belief { return slices.Delete(all, at, at+1) })}
	start := Cell{Blank: "none", Wide: belief.Start.Word != "", Type: func(text string) Change {
		return alter(func(b *scene.Belief) { b.Start, b.HasStart = valueOf(text), !isBlank(text) })
	}}
	if belief.HasStart {
		start.Text = belief.Start.String()
	}
	rows := []Row{row(0, Cell{Text: belief.Name, Menu: []Item{fades, remove}}, words("starts as"), start)}
	if belief.Fades > 0 {
		rows = append(rows, row(1, append([]Cell{words("fades after")}, numberBox(belief.Fades.Seconds(), "s", func(x float64) Change {
			return alter(func(b *scene.Belief) { b.Fades = scene.Seconds(x) })
		})...)...))
	}
	return rows
}

func newBeliefRow() Row {
	return row(0, words("New belief"), Cell{Wide: true, Blank: "a name, such as alarm", Type: func(name string) Change {
		name = strings.TrimSpace(name)
		return Change{"Add the belief “" + name + "”", func(comb *combs.Comb) error {
			if name != "" && !slices.ContainsFunc(comb.Beliefs, func(b scene.Belief) bool { return b.Name == name }) {
				comb.Beliefs = append(comb.Beliefs, scene.Belief{Name: name, HasStart: true})
			}
			return nil
		}}
	}})
}

// ruleRows edit a rule as the tooth that it is like.
func (l *Lexicon) ruleRows(comb *combs.Comb, at int) []Row {
	rule := comb.Rules[at]
	f := toothEditor{l.scopeOf(comb, new(rule.AsTooth())), at}
	when := stimulus{phraseForm: phraseForm{f.scope}, name: "Change when " + f.title() + " applies",
		put: f.inTooth(func(t *combs.Tooth, formula *xstl.Formula) { t.When = formula })}
	remove := Item{Label: "Delete this rule", Change: Change{"Delete " + f.title(), func(comb *combs.Comb) error {
		if at >= len(comb.Rules) {
			return errGone
		}
		comb.Rules = slices.Delete(comb.Rules, at, at+1)
		return nil
	}}}
	return slices.Concat([]Row{row(0, Cell{Text: "Rule", Menu: []Item{remove}}, Cell{Text: rule.Name, Wide: true, Type: f.rename})},
		f.withinRows(), []Row{row(0, words("When"))}, indented(when.rows(rule.When)),
		conclusionForm{f.scope}.conclusionRows(rule.Concludes, 0, func(all []combs.Conclusion) Change {
			return f.edit("Change what "+f.title()+" concludes", func(t *combs.Tooth) { t.Do = new(combs.Rule{Concludes: all}).AsTooth().Do })
		}))
}

func (f conclusionForm) newRuleRows() []Row {
	name := unused("new rule", func(name string) bool {
		return slices.ContainsFunc(f.comb.Rules, func(r combs.Rule) bool { return r.Name == name })
	})
	menu := f.conclusions("that concludes ", func(c combs.Conclusion) Change {
		return Change{"Add a rule", func(comb *combs.Comb) error {
			when, err := comb.Vocabulary.Parse("a " + f.otherKind() + " is near")
			comb.Rules = append(comb.Rules, combs.Rule{Name: name, When: when, Concludes: []combs.Conclusion{c}})
			return err
		}}
	})
	if menu == nil {
		return []Row{row(0, words("A rule needs a belief to conclude."))}
	}
	return []Row{row(0, Cell{Text: "+ a rule", Menu: menu})}
}

// Home finds the included file that one of a behaviour's teeth is written in. It fails for one of its own.
func (l *Lexicon) Home(comb *combs.Comb, id string) (project.Included, bool) {
	if tooth := comb.Tooth(id); tooth == nil || tooth.From == "" {
		return project.Included{}, false
	}
	return project.Declaring(l.project.Includes(comb),
		func(other *combs.Comb) bool { return other.Tooth(id) != nil && other.Tooth(id).From == "" })
}
