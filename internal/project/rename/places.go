package rename

import (
	"regexp"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/xstl"
)

// These stand in the table for text that says for itself which sorts of names it holds.
const (
	formula xstl.Sort = "formula"
	altered xstl.Sort = "altered" // a variable, with or without its owner
	operand xstl.Sort = "operand" // a variable if it has an owner
)

// places lists where names stand in project.yaml, the requirements and a scene. A new key that holds a name needs a path here.
// A "*" is any key or item, DEED is an action or a move, and a path that ends in ":" is the key itself.
var places = map[xstl.Sort][]string{
	xstl.KindName: {"kinds/*:", "DEED/(face|get|put)", "DEED/target", "cast/*/kind", "STEP/target", "EFFECT/kind",
		"requirements/*/(kind|never_touches|reaches)"},
	xstl.ActionName: {"kinds/*/actions/*:", "starts_with", "starts_with/*", "STEP/action"},
	xstl.StateName: {"DEED/alter/(from|to)", "DEED/state", "DEED/state/*", "cast/*/state", "cast/*/state/*",
		"EFFECT/state", "EFFECT/state/*"},
	xstl.EventName:    {"DEED/emit", "DEED/until/event"},
	xstl.VariableName: {"kinds/*/variables/*:", "(cast|vary)/*/variables/*:"},
	xstl.WorldName:    {"variables/*:"},
	altered:           {"DEED/(set|add|rate)/*:"},
	operand:           {"DEED/(set|add|rate)/*", "DEED/value", "DEED/addressee"},
	formula:           {"DEED/until/when", "STEP/when", "requirements/*/(when|then|always|never|xstl)"},
}

const stepPath = "(subnets/*/){0,16}steps/*"

var abbreviations = strings.NewReplacer("DEED", "(kinds/*/actions|cast/*/pattern)/*", "STEP", stepPath, "EFFECT",
	stepPath+"/effects(/[0-9]+)?")

var placePatterns = func() map[xstl.Sort]*regexp.Regexp {
	patterns := map[xstl.Sort]*regexp.Regexp{}
	for sort, paths := range places {
		all := abbreviations.Replace(strings.Join(paths, "|"))
		patterns[sort] = regexp.MustCompile("^(" + strings.ReplaceAll(all, "*", "[^/:]+") + ")$")
	}
	return patterns
}()

// sortAt is empty for a place that holds no name.
func sortAt(path string) xstl.Sort {
	for sort, pattern := range placePatterns {
		if pattern.MatchString(path) {
			return sort
		}
	}
	return ""
}

var ownerPattern = regexp.MustCompile(`^(my|its|#?.+?['’]s) +`)

// names lists those in a scalar.
func (s scalar) names() (found names) {
	switch sort, owner := sortAt(s.path), ownerPattern.FindString(s.text); {
	case sort == formula:
		if comb, err := combOf(s.text); err == nil { // the project has read it
			found = comb.Mentions()
		}
	case sort == altered || sort == operand && owner != "":
		if sort = xstl.VariableName; strings.HasPrefix(owner, "world'") || strings.HasPrefix(owner, "world’") {
			sort = xstl.WorldName
		}
		found = names{{Sort: sort, Text: s.text[len(owner):]}}
	case sort != "" && sort != operand:
		for _, word := range scene.Split(s.text) {
			found = append(found, xstl.Name{Sort: sort, Text: word})
		}
	}
	return found
}

const formulaLead = "when "

// combOf makes a formula the second line of a comb, which knows how to respell it.
func combOf(formula string) (*combs.Comb, error) {
	return condnet.Parse("", []byte("tooth cue\n"+formulaLead+strings.ReplaceAll(formula, "\n", " ")+"\ndo halt\notherwise halt"))
}
