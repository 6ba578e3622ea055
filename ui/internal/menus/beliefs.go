package menus

import (
	"slices"
	"strconv"
	"strings"

	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/xstl"
)

// A conclusionForm edits what a step, a rule or a detectable concludes.
type conclusionForm struct{ scope }

// valueOf reads a number if the text is one, and otherwise a word.
func valueOf(text string) scene.Value {
	text = strings.TrimSpace(text)
	if x, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", "."), 64); text == "" || err == nil && -1e9 <= x && x <= 1e9 {
		return scene.Value{Number: x}
	}
	return scene.Value{Word: text}
}

// conclusions offers one for each belief, about the agent and about the tooth's body.
func (f conclusionForm) conclusions(prefix string, choose func(combs.Conclusion) Change) (items []Item) {
	for _, source := range []combs.Source{combs.MyVariable, combs.ItsVariable} {
		for _, belief := range f.comb.Beliefs {
			if source == combs.MyVariable || f.hasBody() {
				c := firstConclusion(belief)
				c.Belief.Source = source
				items = append(items, Item{Label: prefix + valueWords(c.Belief), Change: choose(c)})
			}
		}
	}
	return items
}

func firstConclusion(belief scene.Belief) combs.Conclusion {
	value := scene.Value{Number: belief.Start.Number + 1}
	if belief.Start.Word != "" {
		value = belief.Start
	}
	return combs.Conclusion{Belief: combs.Reference{Source: combs.MyVariable, Name: belief.Name},
		Value: combs.Reference{Source: combs.Literal, Value: value}}
}

// verbs are by what a conclusion adds.
var verbs = map[int]string{0: "is", 1: "goes up by", -1: "goes down by"}

// verbItems let a belief that is no word count.
func (f conclusionForm) verbItems(c combs.Conclusion, set func(combs.Conclusion) Change) (items []Item) {
	if slices.ContainsFunc(f.comb.Beliefs, func(b scene.Belief) bool { return b.Name == c.Belief.Name && b.Start.Word != "" }) {
		return nil
	}
	for _, adds := range []int{0, 1, -1} {
		changed := c
		changed.Adds = adds
		if !c.Counts() && adds != 0 {
			changed.Value = combs.Reference{Source: combs.Literal, Value: scene.Value{Number: 1}}
		}
		items = append(items, Item{Label: verbs[adds], Checked: adds == c.Adds, Change: set(changed)})
	}
	return append(items, Item{})
}

// heardEvents lists those of the stimulus, whose values stand for variables of their sender.
func (f conclusionForm) heardEvents() (names []string) {
	for _, name := range f.tooth.When.Names() {
		if name.Sort == xstl.EventName {
			names = append(names, strconv.Quote(name.Text))
		}
	}
	return names
}

// conclusionCells show what follows the word "conclude".
func (f conclusionForm) conclusionCells(c combs.Conclusion, set func(combs.Conclusion) Change) []Cell {
	belief := Cell{Text: valueWords(c.Belief), Menu: f.conclusions("", func(other combs.Conclusion) Change {
		return set(combs.Conclusion{Belief: other.Belief, Value: c.Value, Adds: c.Adds})
	})}
	to := func(value combs.Reference) Change {
		return set(combs.Conclusion{Belief: c.Belief, Value: value, Adds: c.Adds})
	}
	value := Cell{Text: verbs[c.Adds], Menu: f.verbItems(c, set)}
	value.Menu = append(value.Menu, Item{Label: "a number or a word", Checked: c.Value.Source == combs.Literal,
		Change: to(combs.Reference{Source: combs.Literal, Value: c.Value.Value})})
	for _, name := range parameterMenu(f).parameters("") {
		parameter := combs.Reference{Source: combs.Parameter, Name: name}
		value.Menu = append(value.Menu, Item{Label: name, Checked: parameter == c.Value, Change: to(parameter)})
	}
	copies := func(source combs.Source, owner string) (items []Item) {
		names := f.options[owner+" number"]
		if !c.Counts() {
			names = slices.Concat(names, f.options[owner+" word"])
		}
		if source == combs.ItsVariable {
			names = slices.Concat(names, f.heardEvents())
		}
		for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
			copied := combs.Reference{Source: source, Name: plain(name)}
			items = append(items, Item{Label: valueWords(copied), Checked: copied == c.Value, Change: to(copied)})
		}
		return items
	}
	value.Menu = append(value.Menu, submenu("One of mine", copies(combs.MyVariable, "my"))...)
	if f.hasBody() {
		value.Menu = append(value.Menu, submenu("One of that body’s", copies(combs.ItsVariable, "its"))...)
	}
	if f.hasBody() && !c.Counts() {
		value.Menu = append(value.Menu,
			Item{Label: "that body itself", Checked: c.Value.Source == combs.Subject, Change: to(combs.Reference{Source: combs.Subject})})
	}
	if c.Value.Source != combs.Literal {
		value.Text += " " + valueWords(c.Value)
		return []Cell{belief, value}
	}
	return []Cell{belief, value, {Text: c.Value.Value.String(), Wide: c.Value.Value.Word != "", Type: func(text string) Change {
		return to(combs.Reference{Source: combs.Literal, Value: valueOf(text)})
	}}}
}

// conclusionRows show those of a rule or a detectable, and offer another.
func (f conclusionForm) conclusionRows(all []combs.Conclusion, indent int, set func([]combs.Conclusion) Change) (rows []Row) {
	for i, c := range all {
		lead := Cell{Text: "conclude", Menu: []Item{{Label: "Remove", Change: set(slices.Delete(slices.Clone(all), i, i+1))}}}
		rows = append(rows, row(indent, append([]Cell{lead}, f.conclusionCells(c, func(c combs.Conclusion) Change {
			return set(slices.Replace(slices.Clone(all), i, i+1, c))
		})...)...))
	}
	if more := f.conclusions("", func(c combs.Conclusion) Change { return set(append(slices.Clip(all), c)) }); more != nil {
		rows = append(rows, row(indent, Cell{Text: "+ conclude", Menu: more}))
	}
	return rows
}
