package menus

import (
	"slices"
	"strings"

	"understudy/xstl"
)

const or = " or "

// splitAtOr cuts a printed formula at each "or" that is outside brackets and quotes.
func splitAtOr(text string) (pieces []string) {
	bare := quotedPattern.ReplaceAllStringFunc(text, func(quoted string) string { return strings.Repeat("_", len(quoted)) })
	depth, from := 0, 0
	for i := range len(bare) {
		switch {
		case bare[i] == '(':
			depth++
		case bare[i] == ')':
			depth--
		case depth == 0 && i >= from && strings.HasPrefix(bare[i:], or):
			pieces, from = append(pieces, text[from:i]), i+len(or)
		}
	}
	return append(pieces, text[from:])
}

// anyOf makes the formula that one of some texts holds.
func anyOf(v xstl.Vocabulary, texts []string) (*xstl.Formula, error) {
	bracketed, err := v.Parse("(" + strings.Join(texts, ") or (") + ")")
	if err != nil {
		return nil, err
	}
	return v.Parse(bracketed.String())
}

// alternativesOf takes a formula apart into those of which one must hold, unless joining them would give another.
func alternativesOf(v xstl.Vocabulary, formula *xstl.Formula) []string {
	texts := splitAtOr(formula.String())
	if again, err := anyOf(v, texts); err != nil || again.String() != formula.String() {
		return []string{formula.String()}
	}
	return texts
}

// rows shows each situation in which the formula holds, and offers another.
func (s stimulus) rows(formula *xstl.Formula) (rows []Row) {
	s.alternatives = alternativesOf(s.comb.Vocabulary, formula)
	for i, text := range s.alternatives {
		own, err := s.comb.Vocabulary.Parse(text)
		s.at = i
		if err != nil {
			return []Row{s.typedRow(formula.String())}
		}
		if i > 0 {
			rows = append(rows, row(0, Cell{Text: "or when", Menu: []Item{{Label: "Remove this situation", Change: s.set(nil)}}}))
		}
		rows = append(rows, s.situationRows(own)...)
	}
	if formula.String() == "true" || formula.Clauses() == nil {
		return rows
	}
	s.at, s.alternatives, s.clauses = len(s.alternatives), append(slices.Clip(s.alternatives), ""), nil
	return append(rows, row(0, Cell{Text: "+ or in another situation", Menu: s.newClauses()}))
}

// whole puts a situation among the others. One that says nothing is left out.
func (s stimulus) whole(v xstl.Vocabulary, own *xstl.Formula) (*xstl.Formula, error) {
	if len(s.alternatives) == 1 {
		return own, nil
	}
	texts := slices.Clone(s.alternatives)
	texts[s.at] = own.String()
	if texts[s.at] == "true" {
		texts = slices.Delete(texts, s.at, s.at+1)
	}
	return anyOf(v, texts)
}

// phraseRows shows a phrase, or several of which one must hold. Setting it to nothing removes it.
func (f phraseForm) phraseRows(text string, indent int, standsAlone bool, set func(string) Change) (rows []Row) {
	options := splitAtOr(text)
	if slices.ContainsFunc(options, func(option string) bool {
		_, known := readPhrase(option, f.ownPatterns())
		return !known
	}) {
		return []Row{row(indent, Cell{Text: "formula", Menu: []Item{{Label: "Remove", Change: set("")}}},
			Cell{Text: text, Wide: true, Type: set})}
	}
	for i, option := range options {
		p, _ := readPhrase(option, f.ownPatterns())
		cells := f.phraseCells(f.asHeld(p), standsAlone, func(text string) Change {
			return set(strings.Join(slices.Replace(slices.Clone(options), i, i+1, slices.DeleteFunc([]string{text}, isBlank)...), or))
		})
		if i == 0 {
			rows = append(rows, row(indent, cells...))
		} else {
			rows = append(rows, row(indent+1, append([]Cell{words("or")}, cells...)...))
		}
	}
	return rows
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
