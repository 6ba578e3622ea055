package project

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/project/schema"
	"understudy/internal/project/yamlfile"
	"understudy/playback/falsify"
	"understudy/xstl"
)

// A Requirement holds for the trainee or for the agents of one kind, in some scenes or in all.
type Requirement struct {
	falsify.Requirement
	Words  string   // what it demands; empty for one that is built in
	Scenes []string // nil for all
	Except []string

	listed bool            // in the file, as a built-in one need not be
	parts  []placedFormula // of its formula
}

// AppliesIn reports whether the requirement holds in a scene. Outside the project's scenes, that is nil.
func (r *Requirement) AppliesIn(s *Scene) bool {
	if s == nil {
		return r.Scenes == nil && r.Name != falsify.AsDirected
	}
	return (r.Scenes == nil || slices.Contains(r.Scenes, s.Name)) && !slices.Contains(r.Except, s.Name) &&
		(r.Name != falsify.AsDirected || len(s.Directors) > 0)
}

// Requirements lists those that are built in, and then the project's own. [Project.Misnamed] checks the rest of their names.
func (p *Project) Requirements() ([]Requirement, error) {
	var requirements []Requirement
	for _, builtIn := range falsify.BuiltIn() {
		requirements = append(requirements, Requirement{Requirement: builtIn})
	}
	file, exists, err := p.RequirementsFile()
	if exists {
		requirements, err = p.readRequirements(file, requirements)
	}
	if err != nil {
		return nil, err
	}
	directed := slices.ContainsFunc(p.Scenes, func(s *Scene) bool { return len(s.Directors) > 0 })
	idle := map[string]bool{falsify.AsDirected: !directed, falsify.NoCollision: !p.MindsTouches()}
	return slices.DeleteFunc(requirements, func(r Requirement) bool { return idle[r.Name] && !r.listed }), nil
}

func (p *Project) readRequirements(file string, requirements []Requirement) ([]Requirement, error) {
	var builtIn []string
	for _, r := range requirements {
		builtIn = append(builtIn, r.Name)
	}
	var written schema.Requirements
	opened, err := (&loader{project: p}).open(file, &written)
	if err != nil {
		return nil, err
	}
	for _, listed := range written.List {
		if opened.Fault != nil {
			break
		}
		item, r := opened.At(listed), opened.requirement(listed)
		switch at := slices.IndexFunc(requirements, func(other Requirement) bool { return other.Name == r.Name }); {
		case at < 0 && r.Formula == nil:
			item.Fail(fmt.Sprintf("the requirement %q demands nothing", r.Name),
				prose.Suggest(r.Name, builtIn, "Give it one of: "+demandKeys()+"."))
		case at < 0:
			requirements = append(requirements, r)
		case r.Formula == nil && !requirements[at].listed:
			requirements[at] = r
		case r.Formula == nil && requirements[at].Formula == nil:
			item.Fail(fmt.Sprintf("%q is listed twice", r.Name), "Say in one place where it applies.")
		default:
			item.Fail(fmt.Sprintf("two requirements are called %q", r.Name), "Give each a name of its own.")
		}
	}
	return requirements, opened.Err()
}

// demandsOf lists the fields of a requirement that demand something, of which it may have one.
func demandsOf(w *schema.Requirement) []*string {
	return []*string{&w.NeverTouches, &w.Reaches, &w.When, &w.Always, &w.Never, &w.XSTL}
}

func demandKeys() string {
	var blank schema.Requirement
	var keys []string
	for _, demand := range demandsOf(&blank) {
		keys = append(keys, yamlfile.KeyOf(&blank, demand))
	}
	return strings.Join(keys, ", ")
}

func (r reader) requirement(w *schema.Requirement) Requirement {
	read := Requirement{Scenes: r.sceneList(w.Scenes), Except: r.sceneList(w.Except), listed: true}
	read.Name, read.Kind = w.Name, r.kindName(&w.Kind)
	r.refuseIdleKeys(w)
	parse := func(field *string, text string) *xstl.Formula {
		formula := r.formula(r.At(field), text, r.project.Combs[w.Kind])
		if formula != nil {
			read.parts = append(read.parts, placedFormula{r.At(field), formula})
		}
		return formula
	}
	bracketed := func(field *string) string {
		parse(field, *field)
		return "(" + *field + ")"
	}
	for _, demand := range demandsOf(w) {
		switch at := r.At(demand); {
		case !at.Present():
		case read.Formula != nil:
			at.Fail("a requirement demands one thing", "Make it two requirements.")
		default:
			text, words := r.demanded(w, demand, bracketed)
			read.Formula, read.Words = parse(demand, text), words
		}
	}
	return read
}

func (r reader) sceneList(names []string) []string {
	for i := range names {
		r.At(&names[i]).OneOf("scene", r.project.SceneNames())
	}
	return names
}

// formula parses one in the vocabulary of a comb, which may be nil.
func (r reader) formula(at yamlfile.Node, text string, comb *combs.Comb) *xstl.Formula {
	comb = cmp.Or(comb, &combs.Comb{})
	formula, err := comb.Vocabulary.Parse(text)
	if err == nil {
		_, err = formula.Uses(comb.Thresholds)
	}
	if fault, is := errors.AsType[*diag.Error](err); is {
		at.Fail(fault.Cause, fault.Remedy)
		return nil
	}
	for _, name := range append(formula.Names(), formula.Mentions()...) {
		switch kind := r.project.Kind(name.Text); {
		case name.Sort != xstl.KindName:
		case kind == nil:
			at.FailUnknown("kind", name.Text, r.project.kindNames())
		case kind.Scenery:
			at.Fail(fmt.Sprintf("%q is scenery, which takes leave out, so a requirement never sees it", name.Text),
				`Make it a kind that is not scenery. "no collision" already covers solid scenery.`)
		}
	}
	return formula
}

// refuseIdleKeys finds what the requirement seems to demand, and would not.
func (r reader) refuseIdleKeys(w *schema.Requirement) {
	when, reaches := r.At(&w.When).Present(), r.At(&w.Reaches).Present()
	if then := r.At(&w.Then); then.Present() && !when {
		then.Key().Fail(`"then" goes only with "when"`, `Add a "when", or write "always" in its place.`)
	}
	if within := r.At(&w.Within); within.Present() && !when && !reaches {
		within.Key().Fail(`"within" goes only with "when" or "reaches"`,
			"Remove it, or put the time into the formula, as in: eventually[5 s] I am still.")
	}
}

// demanded writes one of a requirement's demands in XSTL, and in plain words. part checks and brackets a formula within it.
func (r reader) demanded(w *schema.Requirement, demand *string, part func(*string) string) (formula, words string) {
	deadline, within := "", ""
	if w.Within != "" {
		deadline, within = "["+w.Within+"]", ", within “"+w.Within+"”"
		if strings.IndexFunc(w.Within, unicode.IsDigit) == 0 { // a time, and not a threshold's name
			within = ", within " + w.Within
		}
	}
	switch demand {
	case &w.NeverTouches:
		return fmt.Sprintf("always no %q is touching", *demand), "It never touches any " + *demand
	case &w.Reaches:
		return fmt.Sprintf("eventually%s a %q is touching", deadline, *demand), "It reaches any " + *demand + within
	case &w.When:
		r.Need(w, &w.Then, `I am doing "stop"`)
		then := part(&w.Then)
		if deadline != "" {
			then = "eventually" + deadline + " " + then
		}
		return fmt.Sprintf("always (%s implies %s)", part(demand), then), "When " + *demand + ", then " + w.Then + within
	case &w.Always:
		return "always " + part(demand), "Always: " + *demand
	case &w.Never:
		return "always not " + part(demand), "Never: " + *demand
	}
	return *demand, *demand
}
