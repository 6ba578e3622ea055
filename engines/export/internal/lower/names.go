package lower

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"understudy/condnet/combs"
	"understudy/condnet/plan"
	"understudy/internal/base/spelling"
	"understudy/scene"
)

// A vocabulary numbers the user's words of one sort.
type vocabulary struct{ words, constants []string }

// word returns the constant that stands for a kind, a state, a doing, an event, a variable or a given.
func (l *lowering) word(sort, text string) string {
	v := cmp.Or(l.words[sort], &vocabulary{})
	if l.words[sort] = v; !slices.Contains(v.words, text) {
		v.constants = append(v.constants, l.constant(sort+" is "+spelling.Stem(text, "any"), len(v.words), ""))
		v.words = append(v.words, text)
	}
	return v.constants[slices.Index(v.words, text)]
}

// nameThings gives each tooth, condition and mode its constant. Each name has a word of ours before the user's, so none is the runtime's.
func (l *lowering) nameThings() {
	l.word("kind", "")
	for _, belief := range l.comb.Beliefs { // they are the first variables
		l.word("variable", belief.Name)
		l.Beliefs = append(l.Beliefs, belief.Name)
	}
	l.sizes["beliefCount"] = len(l.Beliefs)
	var stems spelling.Scope
	l.stems[""] = stems.Claim("otherwise")
	for _, tooth := range l.comb.Teeth {
		l.stems[tooth.ID] = stems.Claim(spelling.Stem(tooth.Name, "tooth"))
	}
	for _, c := range l.net.Conditions {
		name, note := l.stems[c.Tooth]+" "+c.Part, ""
		switch c.Part {
		case "phase":
			name = "phase " + spelling.Stem(c.Name, "any")
		case "recall", "new tick":
			name = c.Part
		case "within", "not within", "turn":
			name = spelling.Stem(c.Name, c.Part)
		case "on", "off", "second on", "second off", "timer", "rested", "finished", "detected", "undetected":
			note = comment("true if %s", c.Name)
		}
		if c.Channel != "" && len(l.comb.Channels) > 0 {
			name += " " + spelling.Stem(c.Channel, "channel")
		}
		l.conditions = append(l.conditions, l.constant("net "+name, len(l.conditions), note))
	}
	var givens []string
	eachStep(l.plan.Modes, func(s plan.Step, single combs.Mode) {
		l.Actions = append(l.Actions, s.Actions...)
		for _, argument := range single.With {
			givens = append(givens, argument.Name)
		}
	})
	slices.Sort(l.Actions)
	l.Actions = slices.Compact(l.Actions)
	slices.Sort(givens)
	for _, name := range givens {
		l.word("given", name)
	}
}

func eachStep(modes []plan.Mode, visit func(plan.Step, combs.Mode)) {
	for _, mode := range modes {
		for _, s := range mode.Steps {
			visit(s, s.Single.(combs.Mode))
		}
	}
}

func orNone(constants []string, index int) string {
	if index == plan.None {
		return "none"
	}
	return constants[index]
}

func (l *lowering) condition(c int) string { return orNone(l.conditions, c) }

// text writes a word that the runtime may have to keep.
func (l *lowering) text(word string) string {
	l.longest = max(l.longest, len(word))
	return strconv.Quote(word)
}

func number(x float64) string {
	switch text := strconv.FormatFloat(x+0, 'g', -1, 64); {
	case math.IsNaN(x):
		return "notANumber()"
	case math.IsInf(x, 0):
		return map[bool]string{true: "(-infinity())", false: "infinity()"}[x < 0]
	case !strings.ContainsAny(text, ".e"):
		return "(" + text + ".0)"
	default:
		return "(" + text + ")"
	}
}

// lookups writes the functions between the user's words and their numbers.
func (l *lowering) lookups() {
	for _, sort := range []string{"kind", "state", "doing", "event", "variable", "given"} {
		v := cmp.Or(l.words[sort], &vocabulary{})
		l.sizes[sort+"Count"] = len(v.words)
		l.line("func %sNumber(name string) int {", sort)
		for i, word := range v.words {
			// Few engines can compose accents, so a game's word is compared with both forms.
			for _, form := range slices.Compact([]string{word, norm.NFD.String(word)}) {
				l.line("if name == %q { return %s }", form, v.constants[i])
			}
		}
		l.line("return none\n}")
		if list := map[string]*[]string{"kind": &l.Kinds, "state": &l.States, "event": &l.Events, "variable": &l.Variables, "given": &l.Values}[sort]; list != nil {
			*list = v.words
		}
	}
	kinds := l.Kinds
	l.Kinds = nil
	for _, kind := range kinds {
		if kind = scene.BareKind(kind); !slices.Contains(l.Kinds, kind) && (kind != "" || l.seeksAnyBody) {
			l.Kinds = append(l.Kinds, kind)
		}
	}
	l.numbered("givenName", "string", `""`, l.Values, strconv.Quote)
	l.numbered("actionName", "string", `""`, l.Actions, strconv.Quote)
	l.numbered("phaseName", "string", `""`, l.Phases, strconv.Quote)
	l.numbered("phaseCondition", "int", "none", l.Phases, func(name string) string { return l.condition(l.plan.Phases[slices.Index(l.Phases, name)]) })
	l.sizes["actionCount"], l.sizes["phaseCount"] = len(l.Actions), len(l.Phases)
	lengths := make([]int, len(l.Actions))
	for i, action := range l.Actions {
		lengths[i] = len(action + "+")
	}
	slices.Sort(lengths)
	joined := 0
	for _, length := range lengths[max(0, len(lengths)-l.sizes["mostActs"]):] {
		joined += length
	}
	l.longest = max(l.longest, joined)
}

func (l *lowering) numbered(function, result, otherwise string, items []string, spell func(string) string) {
	l.line("func %s(index int) %s {", function, result)
	for i, item := range items {
		l.line("if index == %d { return %s }", i, spell(item))
	}
	l.line("return %s\n}", otherwise)
}
