package inventory

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/scene"
	"understudy/xstl"
)

// AddFormula notes the names and words of a formula.
func (v *Inventory) AddFormula(formula *xstl.Formula) {
	if formula == nil {
		return
	}
	for _, name := range formula.Names() {
		v.Add(name.Sort, name.Text)
	}
	v.Add(WordName, formula.Literals()...)
}

// AddComb notes every name that a comb expects to find in a take.
func (v *Inventory) AddComb(comb *combs.Comb) {
	v.Add(xstl.KindName, comb.Kind)
	v.Add(PhaseName, comb.Phases...)
	v.Add(xstl.ActionName, combs.Mode{Parts: comb.Otherwise}.Actions()...)
	for _, channel := range comb.Channels {
		v.Add(xstl.ActionName, channel.Actions...)
	}
	for _, name := range comb.Names() {
		v.Add(name.Sort, name.Text)
	}
	for _, rule := range comb.Rules {
		v.AddFormula(rule.When)
	}
	for _, formula := range (combs.Mode{Parts: comb.Otherwise}).Formulas() {
		v.AddFormula(formula)
	}
	for _, tooth := range comb.Teeth {
		v.Add(xstl.ActionName, combs.Mode{Parts: tooth.Do}.Actions()...)
		for _, formula := range tooth.Formulas() {
			v.AddFormula(formula)
		}
	}
}

// Supplement notes the names of another inventory, but for those that this one alone spells in some way.
func (v *Inventory) Supplement(other *Inventory) {
	contested := map[xstl.Name]bool{}
	for name := range v.known {
		if !other.Has(name.Sort, name.Text) {
			contested[folded(name)] = true
		}
	}
	for name := range other.known {
		if !contested[folded(name)] {
			v.add(name)
		}
	}
}

// folded is what names that differ only in letter case have in common. A single letter is a code, such as a signal's g and G.
func folded(name xstl.Name) xstl.Name {
	if name.Sort == xstl.OwnName {
		name.Sort = xstl.VariableName
	}
	if utf8.RuneCountInString(name.Text) > 1 {
		name.Text = strings.ToLower(name.Text)
	}
	return xstl.Name{Sort: name.Sort, Text: name.Text}
}

// Respell makes one name of those that differ only in letter case. The inventory's spelling wins, or else the commonest in the takes,
// which it then knows. Where it knows two spellings, they are two names. A take that changes is copied, and gets a remark.
func (v *Inventory) Respell(takes []*scene.Take) []*scene.Take {
	held, total := make([]map[xstl.Name]int, len(takes)), map[xstl.Name]int{}
	for i, take := range takes {
		held[i] = NamesIn(take)
		for name, count := range held[i] {
			total[name] += count
		}
	}
	spellings := map[xstl.Name][]string{}
	for name := range v.known {
		if key := folded(name); !slices.Contains(spellings[key], name.Text) {
			spellings[key] = append(spellings[key], name.Text)
		}
	}
	commonestFirst := func(a, b xstl.Name) int { return cmp.Or(total[b]-total[a], strings.Compare(b.Text, a.Text)) }
	for _, name := range slices.SortedFunc(maps.Keys(total), commonestFirst) {
		if key := folded(name); spellings[key] == nil {
			spellings[key] = []string{name.Text}
			v.add(name)
		}
	}
	respelled := make([]*scene.Take, len(takes))
	for i, take := range takes {
		respelled[i] = respell(take, held[i], spellings)
	}
	return respelled
}

func respell(take *scene.Take, held map[xstl.Name]int, spellings map[xstl.Name][]string) *scene.Take {
	changes := map[xstl.Name]string{}
	var told []string
	for name := range held {
		right := spellings[folded(name)]
		switch {
		case len(right) > 1 || right[0] == name.Text:
		case name.IsVariable() && held[xstl.Name{Sort: name.Sort, Text: right[0]}] > 0: // two columns are two variables
		case name.Sort == WordName && hasBody(take, name.Text): // an id is never respelled
		default:
			changes[name] = right[0]
			told = append(told, fmt.Sprintf("the %s %.40q as %.40q", name.Sort, name.Text, right[0]))
		}
	}
	if told == nil {
		return take
	}
	copied := take.Clone()
	ReplaceNames(copied, func(sort xstl.Sort, name string) string {
		return cmp.Or(changes[xstl.Name{Sort: sort, Text: name}], name)
	})
	slices.Sort(told)
	copied.Remarks = append(copied.Remarks,
		"read "+prose.FirstFew(told, 8)+". A running behaviour heeds letter case, so spell them alike everywhere.")
	return copied
}

func hasBody(take *scene.Take, id string) bool {
	return slices.ContainsFunc(take.Frames, func(frame scene.Frame) bool { return frame.Body(id) != nil })
}

// Remarks lists those of some takes, each once, after the names of the takes that it is about.
func Remarks(takes []*scene.Take) (lines []string) {
	about := map[string][]string{}
	for _, take := range takes {
		for _, remark := range take.Remarks {
			if about[remark] == nil {
				lines = append(lines, remark)
			}
			about[remark] = append(about[remark], take.Name)
		}
	}
	for i, remark := range lines {
		lines[i] = prose.FirstFew(about[remark], 3) + ": " + remark
	}
	return lines
}
