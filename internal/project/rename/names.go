package rename

import (
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/project"
	"understudy/internal/project/yamlfile"
	"understudy/xstl"
)

// parameterName is the sort of a threshold that an instance sets, in its variable of the same name.
const parameterName xstl.Sort = "parameter"

var (
	bodyVariables = []xstl.Sort{xstl.VariableName, xstl.OwnName, parameterName}
	variables     = append([]xstl.Sort{xstl.WorldName}, bodyVariables...)
)

// names are all that a project's files and takes hold.
type names []xstl.Name

func namesOf(p *project.Project, documents []*file, combs []comb) (names, error) {
	all, err := p.Takes.Names("")
	if err != nil {
		return nil, err
	}
	for _, document := range documents {
		found, err := namesInYAML(document)
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	for _, c := range combs {
		if isBackup(c.name) {
			continue
		}
		all = append(all, c.Mentions()...)
		for _, threshold := range c.Thresholds {
			if threshold.Parameter {
				all = append(all, xstl.Name{Sort: parameterName, Text: threshold.Name})
			}
		}
	}
	return all, nil
}

func (n names) of(sorts ...xstl.Sort) (texts []string) {
	for _, name := range n {
		if slices.Contains(sorts, name.Sort) && name.Text != "" {
			texts = append(texts, name.Text)
		}
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

func (n names) have(text string, sorts ...xstl.Sort) bool {
	return slices.Contains(n.of(sorts...), text)
}

func widened(sort xstl.Sort) []xstl.Sort {
	if sort == xstl.VariableName {
		return variables
	}
	return []xstl.Sort{sort}
}

// choose settles which names change, or refuses the rename.
func (plan *Plan) choose(sort xstl.Sort, known names, p *project.Project) error {
	if !known.have(plan.from, widened(sort)...) {
		return &diag.Error{File: p.Folder.Dir, Cause: fmt.Sprintf("the project has no %s %.40q", sort, plan.from),
			Remedy: plan.hint(sort, known, p)}
	}
	if !yamlfile.IsName(plan.to) || len(plan.to) > 100 {
		return &diag.Error{Cause: fmt.Sprintf("%.40q cannot be a name", plan.to),
			Remedy: "Use up to 100 letters and digits, with spaces, - or _ between them."}
	}
	chosen := []xstl.Sort{sort}
	linked := sort == xstl.EventName || sort == xstl.VariableName
	if linked && known.have(plan.from, xstl.EventName) && known.have(plan.from, bodyVariables...) {
		chosen = []xstl.Sort{xstl.EventName, xstl.VariableName}
		plan.Notes = append(plan.Notes,
			fmt.Sprintf("Both the event and the variable %q are renamed, as an event's value is read as that variable.", plan.from))
	}
	for _, each := range chosen {
		plan.sorts, plan.renames = append(plan.sorts, widened(each)...),
			append(plan.renames, project.Rename{Sort: each, From: plan.from, To: plan.to, Of: plan.of})
		if slices.ContainsFunc(p.Renames, func(r project.Rename) bool { return r.Sort == each && r.From == plan.to && r.To != plan.from }) {
			plan.Notes = append(plan.Notes,
				fmt.Sprintf(`%q is also a former name. A take from another program that uses it in the new sense needs an "after renaming" note.`,
					plan.to))
		}
	}
	if slices.Contains(plan.sorts, parameterName) && known.have(plan.from, parameterName) {
		plan.sorts = append(plan.sorts, xstl.ThresholdName)
	}
	builtIn := names{{Sort: xstl.VariableName, Text: "turn"}}
	for _, standard := range xstl.DefaultThresholds() {
		builtIn = append(builtIn, xstl.Name{Sort: xstl.ThresholdName, Text: standard.Name})
	}
	if builtIn.have(plan.from, plan.sorts...) {
		return &diag.Error{File: p.Folder.Dir, Cause: fmt.Sprintf("the vocabulary uses the variable %q", plan.from),
			Remedy: "It must keep its name."}
	}
	known = slices.Concat(known, builtIn)
	rivals := plan.sorts
	if linked {
		rivals = slices.Concat(rivals, bodyVariables, []xstl.Sort{xstl.EventName})
	}
	for _, rival := range rivals {
		if plan.of != "" && rival != xstl.EventName && rival != xstl.ThresholdName && !p.Has(plan.of, sort, plan.to) {
			continue
		}
		if known.have(plan.to, rival) {
			return &diag.Error{File: p.Folder.Dir,
				Cause:  fmt.Sprintf("the name %q is taken: the project or one of its takes has such %s", plan.to, withArticle(rival)),
				Remedy: "Choose another name, or rename that one first."}
		}
	}
	return nil
}

func withArticle(sort xstl.Sort) string {
	if slices.Contains(variables, sort) {
		return "a variable"
	}
	return prose.Article(string(sort)) + string(sort)
}

// hint guesses what was meant by a name that the project does not have.
func (plan *Plan) hint(sort xstl.Sort, known names, p *project.Project) string {
	for _, earlier := range slices.Backward(p.Renames) {
		if earlier.Sort == sort && earlier.From == plan.from {
			return fmt.Sprintf("It has been renamed to %q.", earlier.To)
		}
	}
	for _, other := range project.Renamable {
		if known.have(plan.from, widened(other)...) {
			return fmt.Sprintf("Did you mean the %s %q?", other, plan.from)
		}
	}
	candidates := known.of(widened(sort)...)
	if len(candidates) == 0 {
		return fmt.Sprintf("It has no %ss at all.", sort)
	}
	return prose.Suggest(plan.from, candidates, "Use one of: "+strings.Join(candidates, ", ")+".")
}
