package menus

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"understudy/condnet"
	"understudy/scene"
)

// newForm adds the comb's beliefs to the variables that the menus offer.
func (l *Lexicon) newForm(comb *condnet.Comb, tooth *condnet.Tooth) *form {
	wider := &Lexicon{project: l.project, kind: l.kind, options: maps.Clone(l.options)}
	for blank, options := range wider.options {
		wider.options[blank] = slices.Clip(options)
	}
	for _, belief := range comb.Beliefs {
		for _, owner := range []string{"my", "its"} {
			if belief.Start.Word == "" {
				wider.add(owner+" number", belief.Name)
			}
			if belief.Start.Word != "" || !belief.HasStart {
				wider.add(owner+" word", belief.Name)
				wider.add("word", cmp.Or(belief.Start.Word, "yes"))
			}
		}
	}
	return &form{Lexicon: wider, comb: comb, tooth: tooth, rule: -1}
}

// valueOf reads a number if the text is one, and otherwise a word.
func valueOf(text string) scene.Value {
	text = strings.TrimSpace(text)
	if x, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", "."), 64); text == "" || err == nil && -1e9 <= x && x <= 1e9 {
		return scene.Value{Number: x}
	}
	return scene.Value{Word: text}
}

// conclusions offers one for each belief, about the agent and about the tooth's body.
func (f *form) conclusions(prefix string, choose func(condnet.Conclusion) Change) (items []Item) {
	for _, source := range []condnet.Source{condnet.MyVariable, condnet.ItsVariable} {
		for _, belief := range f.comb.Beliefs {
			if source == condnet.MyVariable || f.hasBody() {
				c := firstConclusion(belief)
				c.Belief.Source = source
				items = append(items, Item{Label: prefix + valueWords(c.Belief), Change: choose(c)})
			}
		}
	}
	return items
}

func firstConclusion(belief scene.Belief) condnet.Conclusion {
	value := scene.Value{Number: belief.Start.Number + 1}
	if belief.Start.Word != "" {
		value = belief.Start
	}
	return condnet.Conclusion{Belief: condnet.Reference{Source: condnet.MyVariable, Name: belief.Name},
		Value: condnet.Reference{Source: condnet.Literal, Value: value}}
}

// conclusionCells show what follows the word "conclude".
func (f *form) conclusionCells(c condnet.Conclusion, set func(condnet.Conclusion) Change) []Cell {
	belief := Cell{Text: valueWords(c.Belief), Menu: f.conclusions("", func(other condnet.Conclusion) Change {
		return set(condnet.Conclusion{Belief: other.Belief, Value: c.Value})
	})}
	to := func(value condnet.Reference) Change { return set(condnet.Conclusion{Belief: c.Belief, Value: value}) }
	value := Cell{Text: "is", Menu: []Item{{Label: "a number or a word", Checked: c.Value.Source == condnet.Literal,
		Change: to(condnet.Reference{Source: condnet.Literal, Value: c.Value.Value})}}}
	copies := func(source condnet.Source, owner string) (items []Item) {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(f.options[owner+" number"], f.options[owner+" word"])))) {
			copied := condnet.Reference{Source: source, Name: plain(name)}
			items = append(items, Item{Label: valueWords(copied), Checked: copied == c.Value, Change: to(copied)})
		}
		return items
	}
	if value.Menu = append(value.Menu, submenu("One of mine", copies(condnet.MyVariable, "my"))...); f.hasBody() {
		value.Menu = append(append(value.Menu, submenu("One of that body’s", copies(condnet.ItsVariable, "its"))...),
			Item{Label: "that body itself", Checked: c.Value.Source == condnet.Subject, Change: to(condnet.Reference{Source: condnet.Subject})})
	}
	if c.Value.Source != condnet.Literal {
		value.Text += " " + valueWords(c.Value)
		return []Cell{belief, value}
	}
	return []Cell{belief, value, {Text: c.Value.Value.String(), Wide: c.Value.Value.Word != "", Type: func(text string) Change {
		return to(condnet.Reference{Source: condnet.Literal, Value: valueOf(text)})
	}}}
}

// conclusionRows show those of a rule or a detectable, and offer another.
func (f *form) conclusionRows(all []condnet.Conclusion, indent int, set func([]condnet.Conclusion) Change) (rows []Row) {
	for i, c := range all {
		lead := Cell{Text: "conclude", Menu: []Item{{Label: "Remove", Change: set(slices.Delete(slices.Clone(all), i, i+1))}}}
		rows = append(rows, row(indent, append([]Cell{lead}, f.conclusionCells(c, func(c condnet.Conclusion) Change {
			return set(slices.Replace(slices.Clone(all), i, i+1, c))
		})...)...))
	}
	if more := f.conclusions("", func(c condnet.Conclusion) Change { return set(append(slices.Clip(all), c)) }); more != nil {
		rows = append(rows, row(indent, Cell{Text: "+ conclude", Menu: more}))
	}
	return rows
}
