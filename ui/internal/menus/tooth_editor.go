package menus

import (
	"errors"
	"strings"

	"understudy/condnet/combs"
	"understudy/xstl"
)

// A toothEditor makes the changes to a tooth, or to the rule that the tooth stands for.
type toothEditor struct {
	scope
	rule int // the place of that rule, or noRule
}

const noRule = -1

var errGone = errors.New("that tooth is no longer in the behaviour")

func (f toothEditor) edit(name string, change func(*combs.Tooth)) Change {
	return Change{name, func(comb *combs.Comb) error {
		if f.rule != noRule {
			return f.editRule(comb, change)
		}
		tooth := comb.Tooth(f.tooth.ID)
		if tooth == nil {
			return errGone
		}
		change(tooth)
		return nil
	}}
}

func (f toothEditor) editRule(comb *combs.Comb, change func(*combs.Tooth)) error {
	if f.rule >= len(comb.Rules) {
		return errGone
	}
	rule := &comb.Rules[f.rule]
	tooth := rule.AsTooth()
	change(&tooth)
	rule.Name, rule.When, rule.Within, rule.Concludes = tooth.Name, tooth.When, tooth.Within, nil
	for _, step := range tooth.Do {
		rule.Concludes = append(rule.Concludes, *step.Concludes)
	}
	return nil
}

func (f toothEditor) rename(name string) Change {
	name = strings.TrimSpace(name)
	if name == "" {
		return refusal("a tooth or a rule needs a name", "Type one such as: give way.")
	}
	return f.edit("Rename "+f.title(), func(t *combs.Tooth) { t.Name = name })
}

// inTooth is how a stimulus is put in the form's tooth.
func (f toothEditor) inTooth(put func(*combs.Tooth, *xstl.Formula)) func(*xstl.Formula) Change {
	return func(formula *xstl.Formula) Change { return f.edit("", func(t *combs.Tooth) { put(t, formula) }) }
}

// A choice is one way for a tooth to be.
type choice struct {
	label string
	is    bool
	make  func(*combs.Tooth)
}

// choiceCell shows the last of the choices that is so.
func (f toothEditor) choiceCell(name string, choices ...choice) (cell Cell) {
	for _, c := range choices {
		cell.Menu = append(cell.Menu, Item{Label: c.label, Change: f.edit(name, c.make)})
		if c.is {
			cell.Text = c.label
		}
	}
	for i := range cell.Menu {
		cell.Menu[i].Checked = cell.Menu[i].Label == cell.Text
	}
	return cell
}
