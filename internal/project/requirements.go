package project

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/playback/falsify"
	"understudy/xstl"
)

// A Requirement holds for the trainee or for the agents of one kind, in some scenes or in all.
type Requirement struct {
	falsify.Requirement
	Words  string   // what it demands; empty for one that is built in
	Scenes []string // nil for all
	Except []string

	listed bool   // in the file, as a built-in one need not be
	parts  []part // of its formula
}

// A part is a formula as it stands in the file.
type part struct {
	formula *xstl.Formula
	at      node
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
	file, exists, err := p.requirementsFile()
	if exists {
		requirements, err = p.readRequirements(file, requirements)
	}
	if err != nil {
		return nil, err
	}
	directed := slices.ContainsFunc(p.Scenes, func(s *Scene) bool { return len(s.Directors) > 0 })
	return slices.DeleteFunc(requirements, func(r Requirement) bool { return r.Name == falsify.AsDirected && !directed && !r.listed }), nil
}

func (p *Project) readRequirements(file string, requirements []Requirement) ([]Requirement, error) {
	var builtIn []string
	for _, r := range requirements {
		builtIn = append(builtIn, r.Name)
	}
	root, err := p.readYAML(file)
	if err != nil {
		return nil, err
	}
	root.only("format", "requirements")
	for _, item := range root.get("requirements").atMost(mostRequirements, "requirements").items() {
		if root.doc.fault != nil {
			break
		}
		r := p.readRequirement(item)
		switch at := slices.IndexFunc(requirements, func(other Requirement) bool { return other.Name == r.Name }); {
		case at < 0 && r.Formula == nil:
			item.fail(fmt.Sprintf("the requirement %q demands nothing", r.Name),
				prose.Suggest(r.Name, builtIn, "Give it one of: "+strings.Join(demands, ", ")+"."))
		case at < 0:
			requirements = append(requirements, r)
		case r.Formula == nil && !requirements[at].listed:
			requirements[at] = r
		case r.Formula == nil && requirements[at].Formula == nil:
			item.fail(fmt.Sprintf("%q is listed twice", r.Name), "Say in one place where it applies.")
		default:
			item.fail(fmt.Sprintf("two requirements are called %q", r.Name), "Give each a name of its own.")
		}
	}
	return requirements, root.doc.err()
}

var demands = []string{"never_touches", "reaches", "when", "always", "never", "xstl"}

func (p *Project) readRequirement(n node) (r Requirement) {
	n.only(append([]string{"name", "kind", "scenes", "except", "then", "within"}, demands...)...)
	r.Name, r.Kind = n.need("name", "stops for pedestrians").text(), p.kindName(n.get("kind"))
	r.listed = true
	refuseIdleKeys(n)
	scenes := p.sceneNames()
	for _, key := range []string{"scenes", "except"} {
		for _, item := range n.get(key).items() {
			list := map[string]*[]string{"scenes": &r.Scenes, "except": &r.Except}[key]
			*list = append(*list, item.oneOf("scene", scenes))
		}
	}
	var vocabulary xstl.Vocabulary
	var thresholds xstl.Thresholds
	if comb := p.Combs[r.Kind]; comb != nil {
		vocabulary, thresholds = comb.Vocabulary, comb.Thresholds
	}
	parse := func(at node, text string) *xstl.Formula {
		formula, err := vocabulary.Parse(text)
		if err == nil {
			_, err = formula.Uses(thresholds)
		}
		if fault := (*diag.Error)(nil); errors.As(err, &fault) {
			at.fail(fault.Cause, fault.Remedy)
			return nil
		}
		for _, name := range append(formula.Names(), formula.Mentions()...) {
			switch kind := p.Kind(name.Text); {
			case name.Sort != xstl.KindName:
			case kind == nil:
				at.failUnknown("kind", name.Text, p.kindNames())
			case kind.Scenery:
				at.fail(fmt.Sprintf("%q is scenery, which takes leave out, so a requirement never sees it", name.Text),
					`Make it a kind that is not scenery. "no collision" already covers solid scenery.`)
			}
		}
		r.parts = append(r.parts, part{formula, at})
		return formula
	}
	bracketed := func(at node) string {
		parse(at, at.text())
		return "(" + at.text() + ")"
	}
	for _, key := range demands {
		if demand := n.get(key); demand.present() && r.Formula != nil {
			demand.fail("a requirement demands one thing", "Make it two requirements.")
		} else if demand.present() {
			r.Formula = parse(demand, templateOf(key, n, bracketed))
			r.Words = demandWords(key, n)
		}
	}
	return r
}

// refuseIdleKeys finds what the requirement seems to demand, and would not.
func refuseIdleKeys(n node) {
	if then := n.get("then"); then.present() && !n.get("when").present() {
		then.asKey().fail(`"then" goes only with "when"`, `Add a "when", or write "always" in its place.`)
	}
	if within := n.get("within"); within.present() && !n.get("when").present() && !n.get("reaches").present() {
		within.asKey().fail(`"within" goes only with "when" or "reaches"`,
			"Remove it, or put the time into the formula, as in: eventually[5 s] I am still.")
	}
}

// templateOf writes a requirement's plain words in XSTL.
func templateOf(key string, n node, part func(node) string) string {
	demand, within := n.get(key), n.get("within").text()
	switch key {
	case "never_touches":
		return fmt.Sprintf("always no %q is touching", demand.text())
	case "reaches":
		if within != "" {
			within = "[" + within + "]"
		}
		return fmt.Sprintf("eventually%s a %q is touching", within, demand.text())
	case "when":
		then := part(n.need("then", `I am doing "stop"`))
		if within != "" {
			then = fmt.Sprintf("eventually[%s] %s", within, then)
		}
		return fmt.Sprintf("always (%s implies %s)", part(demand), then)
	case "always":
		return "always " + part(demand)
	case "never":
		return "always not " + part(demand)
	}
	return demand.text()
}

func demandWords(key string, n node) string {
	words := map[string]string{"never_touches": "It never touches any ", "reaches": "It reaches any ", "when": "When ",
		"always": "Always: ", "never": "Never: "}[key]
	if words += n.get(key).text(); key == "when" {
		words += ", then " + n.get("then").text()
	}
	if within := n.get("within").text(); within != "" && (key == "when" || key == "reaches") {
		words += ", within “" + within + "”"
	}
	return words
}
