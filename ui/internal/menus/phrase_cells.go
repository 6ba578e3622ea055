package menus

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

var firstValues = map[string]string{"length": "10 m", "time": "2 s", "speed": "2 m/s", "braking": "8 m/s", "number": "1"}

// A phraseForm edits one phrase of a stimulus, such as "within 3 m for 2 s".
type phraseForm struct{ scope }

// fresh fills a pattern's blanks with first values. It fails if the project has nothing to put in one.
func (f phraseForm) fresh(p pattern) (filled, bool) {
	made := filled{pattern: p}
	_, blanks := p.pieces()
	for _, blank := range blanks {
		value := firstValues[blank]
		if choices := f.choices(blank, f.comb); value == "" && len(choices) == 0 {
			return made, false
		} else if value == "" {
			value = choices[0]
		}
		made.values = append(made.values, value)
	}
	return made, true
}

// offer lists some patterns. One that turns on a name is listed once for each.
func (f phraseForm) offer(patterns []pattern, choose func(filled) Change) (items []Item) {
	for _, p := range patterns {
		made, possible := f.fresh(p)
		if !possible {
			continue
		}
		texts, blanks := p.pieces()
		if len(blanks) == 0 || blanks[0] == "body" || firstValues[blanks[0]] != "" {
			items = append(items, Item{Label: blankPattern.ReplaceAllString(string(p.shown()), "…"), Change: choose(made)})
			continue
		}
		for _, name := range f.choices(blanks[0], f.comb) {
			items = append(items, Item{Label: texts[0] + plain(name), Change: choose(made.with(0, name))})
		}
	}
	return items
}

// ownPatterns are the phrases that the comb defines, and that have no blanks.
func (f phraseForm) ownPatterns() (patterns []pattern) {
	for _, definition := range f.comb.Vocabulary.Added() {
		if name, _, _ := strings.Cut(definition, " = "); !strings.Contains(name, "(") {
			patterns = append(patterns, pattern(name))
		}
	}
	return patterns
}

// vocabulary lists all that can be said of a subject.
func (f phraseForm) vocabulary(choose func(filled) Change) (items []Item) {
	for _, g := range append(slices.Clip(groups), group{"Defined here", f.ownPatterns()}) {
		items = append(items, submenu(g.name, f.offer(g.patterns, choose))...)
	}
	return items
}

// siblings are the likely alternatives to a pattern. One that is chosen has its own menu, with all the rest.
func siblings(p pattern) []pattern {
	at := slices.IndexFunc(groups, func(g group) bool { return slices.Contains(g.patterns, p) })
	return slices.DeleteFunc(slices.Clone(groups[max(0, at)].patterns),
		func(other pattern) bool { return other == p && !strings.Contains(string(p), "{") })
}

// asHeld takes a comparison of two variables for one of words, if the first holds only those. The text alone does not tell.
func (f phraseForm) asHeld(p phrase) phrase {
	_, blanks := p.core.pieces()
	if len(blanks) != 3 || blanks[2] != "number" || !slices.Contains(f.options["equality"], p.core.values[1]) {
		return p
	}
	name := strconv.Quote(plain(p.core.values[0]))
	holds := func(blank string) bool { return slices.Contains(f.options[blank], name) }
	if strings.Contains(p.core.values[2], " ") && !holds(blanks[0]) && holds(strings.Replace(blanks[0], "number", "word", 1)) {
		p.core.pattern = pattern(strings.NewReplacer("number", "word", "comparison", "equality").Replace(string(p.core.pattern)))
	}
	return p
}

// phraseCells shows one phrase. Setting it to nothing removes it.
func (f phraseForm) phraseCells(p phrase, standsAlone bool, set func(string) Change) (cells []Cell) {
	remove := Item{Label: "Remove", Change: set("")}
	setCore := func(core filled) Change { return set(phrase{p.not, core, p.span}.String()) }
	setSpan := func(span filled) Change { return set(phrase{p.not, p.core, span}.String()) }
	orElse := func(core filled) Change { return set(p.String() + or + core.String()) }
	menu, others := f.vocabulary(setCore), f.offer(siblings(p.core.pattern), orElse)
	if standsAlone && slices.Contains(facts, p.core.pattern) {
		menu, others = f.offer(facts, setCore), f.offer(facts, orElse)
	}
	opposite := Item{Label: "Not so", Checked: p.not, Change: set(phrase{!p.not, p.core, p.span}.String())}
	timing := append([]Item{{Label: "just now", Checked: p.span.pattern == "", Change: setSpan(filled{})}}, f.offer(spans, setSpan)...)
	if p.not {
		cells = append(cells, Cell{Text: "not", Menu: []Item{opposite}})
	}
	owners := []string{"my", "world"}
	if !standsAlone {
		owners = []string{"my", "its", "world"}
	}
	cells = append(cells, f.filledCells(p.core, owners,
		append(menu, Item{}, opposite, Item{Label: "Or", Items: others}, Item{Label: "For how long", Items: timing}, remove), setCore)...)
	return append(cells, f.filledCells(p.span, nil, timing, setSpan)...)
}

// filledCells hangs the menu on a pattern's first words, which take in the name that follows them.
// The owners are those whose variables it can be compared with.
func (f phraseForm) filledCells(p filled, owners []string, menu []Item, set func(filled) Change) (cells []Cell) {
	if p.pattern == "" {
		return nil
	}
	texts, blanks := p.shown().pieces()
	cells = []Cell{{Text: strings.TrimSpace(texts[0]), Menu: menu}}
	for i, blank := range blanks {
		if i == 0 && blank != "body" && firstValues[blank] == "" {
			cells[0].Text = texts[0] + plain(p.values[0])
		} else {
			cells = append(cells, f.blankCells(blank, p.values[i], owners, func(value string) Change { return set(p.with(i, value)) })...)
		}
		if between := strings.TrimSpace(texts[i+1]); between != "" {
			cells = append(cells, words(between))
		}
	}
	return cells
}

// variables offers those that hold a number, or a word, in place of one that is typed.
func (f phraseForm) variables(holding, value string, owners []string, set func(string) Change) (items []Item) {
	for _, owner := range owners {
		for _, name := range f.options[owner+" "+holding] {
			owned := strings.Replace(owner, "world", "world's", 1) + " " + name
			items = append(items, Item{Label: plain(owned), Checked: plain(owned) == plain(value), Change: set(owned)})
		}
	}
	return items
}

func (f phraseForm) wordCells(value string, others []Item, set func(string) Change) []Cell {
	if !strings.HasPrefix(value, `"`) {
		first := append(slices.Clip(f.options["word"]), `"yes"`)[0]
		return []Cell{{Text: plain(value), Menu: append(others, Item{Label: "a word", Change: set(first)})}}
	}
	box := Cell{Text: plain(value), Wide: true, Type: func(text string) Change { return set(strconv.Quote(strings.TrimSpace(text))) }}
	if others == nil {
		return []Cell{box}
	}
	return []Cell{{Text: "the word", Menu: others}, box}
}

// brakingCells show half of what the formula has, as a body stops in the square of its speed over twice its braking.
func brakingCells(value string, set func(string) Change) []Cell {
	twice, _ := strconv.ParseFloat(strings.TrimSuffix(value, " m/s"), 64) // its pattern has matched
	return numberBox(twice/2, "m/s²", func(x float64) Change {
		if x <= 0 {
			return notAboveZero
		}
		return set(numberText(2*x) + " m/s")
	})
}

func (f phraseForm) blankCells(blank, value string, owners []string, set func(string) Change) []Cell {
	if blank == "braking" {
		return brakingCells(value, set)
	}
	menu := f.variables(blank, value, owners, set)
	if blank == "word" {
		return f.wordCells(value, menu, set)
	}
	for _, choice := range f.choices(blank, f.comb) {
		menu = append(menu, Item{Label: plain(choice), Checked: plain(choice) == plain(value), Change: set(choice)})
	}
	unit, numeric := blankUnits[blank]
	digits, _, _ := strings.Cut(value, " ")
	x, err := strconv.ParseFloat(digits, 64)
	if !numeric || err != nil {
		if numeric {
			menu = append(menu, Item{Label: "a number", Change: set(firstValues[blank])})
		}
		return []Cell{{Text: plain(value), Menu: menu}}
	}
	cells := numberBox(x, unit, func(x float64) Change { return set(strings.TrimSpace(numberText(x) + " " + unit)) })
	menu = append(menu, parameterMenu(f).newParameters(unit, x, set)...)
	return []Cell{cells[0], {Text: cmp.Or(unit, "number"), Menu: menu}}
}
