package syntax

import (
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/prose"
)

// A Sort is what may fill a blank in a definition.
type Sort uint8

// The sorts of blanks.
const (
	NoSort Sort = iota
	FormulaSort
	NumberSort
	BodySort
)

var sortNames = []string{FormulaSort: "formula", NumberSort: "number", BodySort: "body"}

// A Parameter is a blank in a definition. Its zero value stands for none.
type Parameter struct {
	Name string
	Sort Sort
}

// A Definition gives words a meaning: "(f: formula) for at least (d: number) = ...".
type Definition struct {
	Before Parameter // only ever a formula
	Words  []string
	After  Parameter
	Body   *Node
	Text   string // all of it, in ASCII

	needsSubject bool
}

// Name is the definition's words.
func (d *Definition) Name() string { return strings.Join(d.Words, " ") }

// A Vocabulary is a list of definitions, each of which may use those before it. Nil is the empty one.
type Vocabulary struct {
	definitions []*Definition
}

// Definitions lists them in order.
func (v *Vocabulary) Definitions() []*Definition {
	if v == nil {
		return nil
	}
	return slices.Clip(v.definitions)
}

// Define returns a vocabulary with one more definition, written without the word "define".
func (v *Vocabulary) Define(source string) (larger *Vocabulary, err error) {
	defer Catch(&err)
	p := newParser(source, v)
	p.definition()
	p.finish()
	return p.vocabulary, nil
}

// match finds the longest definition whose words begin tokens.
func (v *Vocabulary) match(tokens []token, afterFormula bool) (longest *Definition) {
	for _, d := range v.Definitions() {
		if (d.Before.Sort != NoSort) == afterFormula && len(d.Words) < len(tokens) &&
			slices.EqualFunc(tokens[:len(d.Words)], d.Words, token.is) && (longest == nil || len(d.Words) > len(longest.Words)) &&
			// In "in line within the last 2 s", "within" begins the next phrase.
			(len(d.Words) == 1 || d.After.Sort == NoSort || v.match(tokens[len(d.Words)-1:], true) == nil) {
			longest = d
		}
	}
	return longest
}

// suggest offers a remedy for an unknown word, given the word after it.
func (v *Vocabulary) suggest(unknown, following string) string {
	single := []string{"not", "every", "eventually", "always", "once", "historically", "doing", "emitting", "true", "false"}
	var double []string
	for _, d := range v.Definitions() {
		if len(d.Words) == 1 {
			single = append(single, d.Name())
		} else {
			double = append(double, d.Name())
		}
	}
	fallback := fmt.Sprintf(`If it is a state, put it in quotes: %q. If it is a kind, write: a %s is near.`, unknown, unknown)
	if following != "" && !reserved[following] {
		return prose.Suggest(unknown+" "+following, double, prose.Suggest(unknown, single, fallback))
	}
	return prose.Suggest(unknown, append(single, double...), fallback)
}

const mostDefinitions = 500

const definitionRemedy = "Write it as in: define blocking = in front and still."

// definition reads one, and adds it to the parser's vocabulary.
func (p *parser) definition() *Definition {
	first := p.peek(0)
	d := &Definition{Before: p.parameter()}
	if d.Before.Sort > FormulaSort {
		fail(first.column, "only a formula can stand before the words of a definition", "Move this blank after the words.")
	}
	d.Words = []string{p.newName()}
	for p.peek(0).class == word {
		if t := p.peek(0); reserved[t.text] && !slices.Contains([]string{"a", "an", "at", "my"}, t.text) {
			fail(t.column, fmt.Sprintf("%v cannot be part of a defined phrase", t), definitionRemedy)
		}
		d.Words = append(d.Words, p.next().text)
	}
	d.After = p.parameter()
	known := p.vocabulary.Definitions()
	if d.After.Sort != NoSort && isFunction(d.Name()) ||
		slices.ContainsFunc(known, func(other *Definition) bool { return slices.Equal(other.Words, d.Words) }) {
		fail(first.column, fmt.Sprintf("%q is already defined", d.Name()), "Choose other words.")
	}
	if len(known) >= mostDefinitions {
		fail(first.column, fmt.Sprintf("there are more than %d phrases, with the standard ones", mostDefinitions),
			"Remove those that are not used.")
	}
	p.expect("=", definitionRemedy)
	p.blanks = map[string]Sort{d.Before.Name: d.Before.Sort, d.After.Name: d.After.Sort}
	d.Body = p.formula()
	d.needsSubject, d.Text = d.Body.SpeaksOfSubject(), ASCII.Definition(d)
	p.blanks, p.vocabulary = nil, &Vocabulary{append(known, d)}
	return d
}

func (p *parser) parameter() Parameter {
	const remedy = "Write a blank as (d: number), (b: body) or (f: formula)."
	if !p.accept("(") {
		return Parameter{}
	}
	name := p.newName()
	p.expect(":", remedy)
	sort := slices.IndexFunc(sortNames, p.peek(0).is)
	if sort < 0 {
		p.unexpected("number, body or formula", remedy)
	}
	p.next()
	p.expect(")", remedy)
	return Parameter{name, Sort(sort)}
}
