package report

import (
	"regexp"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/xstl"
)

func (d *differ) definitions() {
	was, now := phrasesOf(d.before), phrasesOf(d.after)
	for _, name := range keysOfBoth(was, now) {
		if d.setting(Definition, "The phrase "+quote(name), was[name], now[name]) {
			d.affecting(func(comb *combs.Comb, t *combs.Tooth) bool {
				return slices.ContainsFunc(t.Formulas(), func(f *xstl.Formula) bool { return usesPhrase(comb, f.String(), name) })
			})
		}
	}
}

var (
	blankPattern  = regexp.MustCompile(`\([^)]*\)`)
	quotedPattern = regexp.MustCompile(`"([^"\\]|\\.)*"`)
)

// splitDefinition gives a phrase's words and its meaning, which begins with its blanks if it has any.
func splitDefinition(definition string) (name, meaning string) {
	head, body, _ := strings.Cut(definition, " = ")
	name = strings.TrimSpace(blankPattern.ReplaceAllString(head, ""))
	if name != head {
		return name, definition
	}
	return name, body
}

func phrasesOf(comb *combs.Comb) map[string]string {
	phrases := map[string]string{}
	for _, definition := range comb.Vocabulary.Added() {
		name, meaning := splitDefinition(definition)
		phrases[name] = meaning
	}
	return phrases
}

// usesPhrase looks in a formula's text, and in the definitions of the phrases there.
func usesPhrase(comb *combs.Comb, text, phrase string) bool {
	holds := func(name string) bool {
		return regexp.MustCompile(`(^|[ (])` + regexp.QuoteMeta(name) + `($|[ );])`).MatchString(quotedPattern.ReplaceAllString(text, ""))
	}
	for _, definition := range slices.Backward(comb.Vocabulary.Added()) { // each can use only those above it
		if name, meaning := splitDefinition(definition); holds(name) {
			text += " " + meaning
		}
	}
	return holds(phrase)
}
