package menus

import (
	"slices"
	"strconv"
	"strings"

	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/xstl"
)

// A stimulus is a formula on the form: one that starts a tooth, or that a hold, a detectable or a step has.
type stimulus struct {
	phraseForm
	alternatives []string      // the situations of which one must hold
	at           int           // the one in hand
	clauses      []xstl.Clause // of that
	name         string        // of a change to it
	put          func(*xstl.Formula) Change
	knowsIt      bool // it may speak of the tooth's body
}

func (s stimulus) typedRow(text string) Row {
	return row(0, Cell{Text: text, Wide: true, Type: func(text string) Change {
		return s.change(func(v xstl.Vocabulary) (*xstl.Formula, error) { return v.Parse(text) })
	}})
}

func (s stimulus) situationRows(formula *xstl.Formula) (rows []Row) {
	s.clauses = formula.Clauses()
	if s.clauses == nil {
		return []Row{s.typedRow(formula.String())}
	}
	if formula.String() == "true" {
		s.clauses, rows = nil, []Row{row(0, words("at any time"))}
	}
	for i := range s.clauses {
		rows = append(rows, s.clauseRows(i)...)
	}
	return append(rows, row(0, Cell{Text: "+ and another body or a variable", Menu: s.newClauses()}))
}

func (s stimulus) newClauses() []Item {
	more := func(clause xstl.Clause) Change { return s.set(append(slices.Clip(s.clauses), clause)) }
	menu := s.subjects(func(subject string) Change { return more(xstl.Clause{Subject: subject, Phrases: firstPhrase(subject)}) })
	state := func(fact filled) Change { return more(xstl.Clause{Phrases: []string{fact.String()}}) }
	return slices.Concat(menu, submenu("Variable", s.offer(variableFacts, state)), submenu("My fall or rise", s.offer(ownMotions, state)))
}

// notMe is the subject of what is not so of the agent.
const notMe = "not I am"

// withDenial gives that subject to a clause that denies something of the agent. It leaves any other as it is.
func (s stimulus) withDenial(clause xstl.Clause) xstl.Clause {
	if clause.Subject != "" || !strings.HasPrefix(clause.Phrases[0], notMe+" ") {
		return clause
	}
	denied, err := s.comb.Vocabulary.Parse(strings.TrimPrefix(clause.Phrases[0], "not "))
	if err != nil {
		return clause
	}
	if own := denied.Clauses(); len(own) == 1 && own[0].Subject == "I am" {
		return xstl.Clause{Subject: notMe, Phrases: own[0].Phrases}
	}
	return clause
}

func subjectWords(clause xstl.Clause) string {
	switch {
	case clause.Subject != notMe:
		return plain(clause.Subject)
	case len(clause.Phrases) > 1:
		return "I am not at once"
	}
	return "I am not"
}

func firstPhrase(subject string) []string {
	if subject == "I am" || subject == notMe {
		return []string{"moving"}
	}
	return []string{"near"}
}

func (s stimulus) clauseRows(i int) (rows []Row) {
	clause := s.withDenial(s.clauses[i])
	set := func(subject string, phrases []string) Change {
		clauses := slices.Clone(s.clauses)
		clauses[i] = (xstl.Clause{Subject: subject, Phrases: phrases})
		if len(phrases) == 0 {
			clauses = slices.Delete(clauses, i, i+1)
		}
		return s.set(clauses)
	}
	rowsOf := func(j, indent int) []Row {
		return s.phraseRows(clause.Phrases[j], indent, clause.Subject == "", func(text string) Change {
			phrases := slices.Clone(clause.Phrases)
			phrases[j] = text
			if isBlank(text) {
				phrases = slices.Delete(phrases, j, j+1)
			}
			return set(clause.Subject, phrases)
		})
	}
	var first []Cell
	if i > 0 {
		first = append(first, words("and"))
	}
	if clause.Subject == "" {
		rows = rowsOf(0, 0)
		rows[0].Cells = append(first, rows[0].Cells...)
		return rows
	}
	menu := s.subjects(func(subject string) Change { return set(subject, clause.Phrases) })
	rows = []Row{row(0,
		append(first, Cell{Text: subjectWords(clause), Menu: append(menu, Item{}, Item{Label: "Remove", Change: set("", nil)})})...)}
	for j := range clause.Phrases {
		rows = append(rows, rowsOf(j, 1)...)
	}
	more := s.vocabulary(func(p filled) Change { return set(clause.Subject, append(slices.Clip(clause.Phrases), p.String())) })
	return append(rows, row(1, Cell{Text: "+ and", Menu: more}))
}

func (s stimulus) subjects(choose func(subject string) Change) []Item {
	item := func(label, subject string) Item { return Item{Label: label, Change: choose(subject)} }
	var some, none, every, named, lastSeen, known []Item
	recalled := func(how, kind string) (items []Item) {
		for _, quantity := range []string{"a ", "no "} {
			items = append(items, item(quantity+how+plain(kind), quantity+strconv.Quote(how+plain(kind))+" is"))
		}
		return items
	}
	if s.knowsIt {
		some = append(some, item("it, the same body", "it is"))
	}
	for _, kind := range append(slices.Clip(s.options["kind"]), "body") {
		some = append(some, item(plain(article(kind)+kind), article(kind)+kind+" is"))
		none = append(none, item("no "+plain(kind), "no "+kind+" is"))
		every = append(every, item("every "+plain(kind), "every "+kind+" is"))
		if s.comb.Senses.Memory > 0 && kind != "body" && plain(kind) != scene.AreaKind {
			lastSeen, known = append(lastSeen, recalled(scene.LastSeen, kind)...), append(known, recalled(scene.Known, kind)...)
		}
	}
	for _, body := range s.named(s.comb) {
		named = append(named, item(plain(body), body+" is"))
	}
	return slices.Concat(some, []Item{{}, item("I myself", "I am"), item("I am not", notMe)},
		submenu("Last seen, and not sensed now", lastSeen),
		submenu("Known: sensed or last seen", known),
		submenu("No", none), submenu("Every", every), submenu("One by name", named),
		parameterMenu{s.scope}.newParameters("body", 0, func(name string) Change { return choose(name + " is") }))
}

func (s stimulus) set(clauses []xstl.Clause) Change {
	return s.change(func(v xstl.Vocabulary) (*xstl.Formula, error) { return v.Join(clauses) })
}

func (s stimulus) change(read func(xstl.Vocabulary) (*xstl.Formula, error)) Change {
	return Change{s.name, func(comb *combs.Comb) error {
		formula, err := read(comb.Vocabulary)
		if err == nil {
			formula, err = s.whole(comb.Vocabulary, formula)
		}
		if err != nil {
			return err
		}
		return s.put(formula).Apply(comb)
	}}
}
