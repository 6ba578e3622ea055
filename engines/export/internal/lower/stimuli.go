package lower

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/condnet/plan"
	"understudy/internal/base/spelling"
	"understudy/xstl"
)

// A scope is where a formula stands.
type scope struct {
	stem    string         // of the functions that are made for it
	bodies  map[int]string // the variable for each slot
	pasts   map[int]string // the variable for the history of each group
	depth   int
	listing string // whether it should list its subjects, or empty if it never does
}

func (s scope) holding() scope {
	s.listing = ""
	return s
}

// A stimulus has a number, or none, and what its function is called and says.
type stimulus struct {
	number             int
	stem, owner, words string
}

func (l *lowering) toothStimuli() (all []stimulus) {
	for i, t := range l.plan.Teeth {
		tooth := &l.comb.Teeth[i]
		stem, owner, hold := l.stems[tooth.ID], "Tooth “"+tooth.Name+"”", "it has held lately"
		if tooth.Hold.Stimulus != nil {
			hold = tooth.Hold.Stimulus.Words()
		}
		all = append(all, stimulus{t.When, stem, owner, l.comb.Stimulus(tooth).Words()},
			stimulus{t.Lingers, stem + " margin", owner, "the same, within the margin"}, stimulus{t.Second, stem + " hold", owner, hold})
		for j, d := range t.Detectors {
			all = append(all, stimulus{d.Stimulus, stem + " detectable", owner, tooth.Detects[j].When.Words()})
		}
	}
	return all
}

// perception writes a function for each stimulus, the one that picks among them, and the one that updates their memory.
func (l *lowering) perception(stimuli, cells []xstl.Term) {
	calls := make([]string, len(stimuli))
	l.stimuli = make([]string, len(stimuli))
	for _, s := range append(l.toothStimuli(), l.ruleStimuli()...) {
		if s.number != plan.None {
			l.stimuli[s.number] = l.constant("stimulus for "+s.stem, s.number, "")
			calls[s.number] = l.function(stimuli[s.number], scope{stem: "sees " + s.stem, listing: "listing"}, comment("%s: %s.", s.owner, s.words))
		}
	}
	l.line("// Decides a stimulus, and may list the bodies that satisfy it.\nfunc (a *Agent) holds(stimulus int, listing bool) bool {")
	for i, call := range calls {
		l.line("if stimulus == %s { return %s }", l.stimuli[i], call)
	}
	l.line("return false\n}")
	l.memory(cells, slices.Concat(stimuli, cells))
}

// function writes a formula as a method, and returns the call.
func (l *lowering) function(t xstl.Term, s scope, doc string) string {
	name := spelling.Camel(l.names.Claim(s.stem))
	var parameters, arguments []string
	pass := func(variable, kind, argument string) {
		parameters, arguments = append(parameters, variable+" "+kind), append(arguments, argument)
	}
	for _, slot := range slices.Sorted(maps.Keys(s.bodies)) {
		if mentions(t, func(part xstl.Term) bool { return part.Op == "bound" && part.Slot == slot }) {
			pass(s.bodies[slot], "*Body", s.bodies[slot])
		}
	}
	for _, group := range slices.Sorted(maps.Keys(s.pasts)) {
		if mentions(t, func(part xstl.Term) bool { return part.Op == "recall" && part.Group == group }) {
			pass(s.pasts[group], "*history", s.pasts[group])
		}
	}
	if s.listing != "" && sources(t) > 0 {
		pass("listing", "bool", s.listing)
		s.listing = "listing"
		l.atLeast("mostSources", sources(t))
	} else {
		s.listing = ""
	}
	// Functions that this one needs are written while its body is made, and go after it.
	before := l.out.String()
	l.out.Reset()
	body := l.body(t, s)
	helpers := l.out.String()
	l.out.Reset()
	l.line("%s%s\nfunc (a *Agent) %s(%s) bool {\n%s\n}\n\n%s", before, doc, name, strings.Join(parameters, ", "), body, helpers)
	return fmt.Sprintf("a.%s(%s)", name, strings.Join(arguments, ", "))
}

func mentions(t xstl.Term, test func(xstl.Term) bool) bool {
	return test(t) || slices.ContainsFunc(t.Args, func(arg xstl.Term) bool { return mentions(arg, test) })
}

// sources counts the parts of a formula that can list subjects at once.
func sources(t xstl.Term) (count int) {
	switch t.Op {
	case "some":
		return 1
	case "present":
		if t.Args[0].Op != "me" {
			return 1
		}
	case "and", "or":
		for _, part := range t.Args {
			if t.Op == "or" {
				count += sources(part)
			} else {
				count = max(count, sources(part))
			}
		}
	}
	return count
}

func (l *lowering) body(t xstl.Term, s scope) string {
	if t.Op == "some" {
		return l.quantifier(t, s)
	}
	if t.Op != "and" || s.listing == "" || hasOneSource(t) {
		return "return " + l.formula(t, s)
	}
	// The subjects are those of the first part that has any.
	var parts []string
	s.listing = "listing && len(a.scene.subjects) == before"
	for _, part := range flattened(t) {
		parts = append(parts, l.formula(part, s))
	}
	return fmt.Sprintf("before := len(a.scene.subjects)\nif %s { return true }\na.scene.subjects = a.scene.subjects[:before]\nreturn false", strings.Join(parts, " && "))
}

// hasOneSource reports whether the subjects of an "and" always come from the same part.
func hasOneSource(t xstl.Term) bool {
	listers := slices.DeleteFunc(flattened(t), func(part xstl.Term) bool { return sources(part) == 0 })
	return len(listers) <= 1 || listers[0].Op == "some"
}

func flattened(t xstl.Term) (parts []xstl.Term) {
	for _, part := range t.Args {
		if part.Op == t.Op {
			parts = append(parts, flattened(part)...)
		} else {
			parts = append(parts, part)
		}
	}
	return parts
}

func (s scope) binding(t xstl.Term) (inner scope, it string) {
	if it = "it"; s.depth > 0 {
		it = fmt.Sprint("other", s.depth)
	}
	inner = scope{stem: s.stem, bodies: map[int]string{}, pasts: map[int]string{}, depth: s.depth + 1}
	maps.Copy(inner.bodies, s.bodies)
	maps.Copy(inner.pasts, s.pasts)
	if inner.bodies[t.Slot] = it; t.Group > 0 {
		inner.pasts[t.Group] = it + "Past"
	}
	return inner, it
}

var searches = map[string]string{"gap": "around", "contact": "approaching", "aside": "besidePath", "crossing": "nearingPath"}

func (l *lowering) quantifier(t xstl.Term, s scope) string {
	inner, it := s.binding(t)
	kind := l.word("kind", t.Text)
	l.seeksAnyBody = l.seeksAnyBody || t.Text == ""
	loop := fmt.Sprintf("for _, %s := range a.scene.kinds[%s].bodies {", it, kind)
	if t.Group > 0 {
		loop = fmt.Sprintf("for _, %[1]sPast := range a.trackers[%[2]d].histories {\n%[1]s := %[1]sPast.body", it, t.Group-1)
	} else if len(t.Args) > 1 {
		vicinity := t.Args[1]
		l.atLeast("mostNested", s.depth+1)
		loop = fmt.Sprintf("for _, %s := range a.scene.%s(%d, %s, %s, %s).bodies {", it, searches[vicinity.Text], s.depth, kind,
			l.someone(vicinity.Args[0], s), l.amount(vicinity.Args[1], s))
	}
	test := fmt.Sprintf("%s != a.me && %s", it, l.formula(t.Args[0], inner))
	if s.listing == "" {
		return fmt.Sprintf("%s\nif %s { return true }\n}\nreturn false", loop, test)
	}
	return fmt.Sprintf("found := false\n%s\nif %s {\nif !listing { return true }\nfound = a.notice(%s)\n}\n}\nreturn found", loop, test, it)
}

// connective tries the cheapest parts first. A part that lists subjects goes last, so that it lists none in vain.
func (l *lowering) connective(t xstl.Term, s scope) string {
	lists := s.listing != "" && sources(t) > 0
	if lists && t.Op == "and" && !hasOneSource(t) {
		return l.function(t, s, "")
	}
	var plain []xstl.Term
	listed := ""
	for _, part := range flattened(t) {
		switch {
		case !lists || sources(part) == 0 || t.Op == "and" && listed != "":
			plain = append(plain, part)
		case listed == "":
			listed = l.formula(part, s)
		default:
			listed = fmt.Sprintf("either(%s, %s)", listed, l.formula(part, s))
		}
	}
	slices.SortStableFunc(plain, func(a, b xstl.Term) int { return cmp.Compare(a.Cost, b.Cost) })
	var parts []string
	for _, part := range plain {
		parts = append(parts, l.formula(part, s.holding()))
	}
	if t.Op == "and" {
		return "(" + strings.Join(slices.DeleteFunc(append(parts, listed), func(text string) bool { return text == "" }), " && ") + ")"
	}
	return "(" + strings.Join(slices.DeleteFunc(append([]string{listed}, parts...), func(text string) bool { return text == "" }), " || ") + ")"
}

// memory writes the update of each cell, inner ones first.
func (l *lowering) memory(cells, all []xstl.Term) {
	const manyWindows = 66
	quantifiers := map[int]xstl.Term{}
	mentions(xstl.Term{Args: all}, func(part xstl.Term) bool {
		if part.Op == "some" && part.Group > 0 {
			quantifiers[part.Group] = part
		}
		return false
	})
	var lines []string
	for _, group := range slices.Sorted(maps.Keys(quantifiers)) {
		lines = append(lines, fmt.Sprintf("a.trackers[%d].follow(a.scene, %s, a.me)", group-1, l.word("kind", quantifiers[group].Text)))
		l.atLeast("trackerCount", group)
	}
	for _, c := range cells {
		s, pattern := scope{stem: "recalls"}, "a.%s"
		if c.Group > 0 {
			s, _ = s.binding(quantifiers[c.Group])
			pattern = fmt.Sprintf("for _, itPast := range a.trackers[%d].histories {\nit := itPast.body\nitPast.%%s\n}", c.Group-1)
		}
		l.atLeast(map[bool]string{true: "mostCells", false: "cellCount"}[c.Group > 0], c.Slot+1)
		least, most := c.Args[2], c.Args[3]
		if l.atLeast("mostWindows", 2); !isZero(least) && !isEndless(most) {
			l.atLeast("mostWindows", manyWindows)
		}
		lines = append(lines, fmt.Sprintf(pattern, fmt.Sprintf("cells[%d].update(a.now, %s, %s, %s, %s, %t)", c.Slot,
			l.duration(least, s), l.duration(most, s), l.formula(c.Args[0], s), l.formula(c.Args[1], s), c.Text == "early")))
	}
	l.line("// Brings what the stimuli remember up to this frame.\nfunc (a *Agent) remember() {\n%s\n}", strings.Join(lines, "\n"))
}
