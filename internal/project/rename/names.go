package rename

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/lists"
	"understudy/internal/base/prose"
	"understudy/internal/project"
	"understudy/internal/project/yamlfile"
	"understudy/scene"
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

// widened lists the sorts of names that a rename of one sort changes.
func (plan *Plan) widened(sort xstl.Sort) []xstl.Sort {
	switch {
	case sort != xstl.VariableName:
		return []xstl.Sort{sort}
	case plan.of == project.TheWorld:
		return []xstl.Sort{xstl.WorldName}
	case plan.of != "":
		return bodyVariables
	}
	return variables
}

// choose settles which names change, or refuses the rename.
func (plan *Plan) choose() error {
	known, err := plan.known()
	if err != nil {
		return err
	}
	owner := plan.of
	if err := plan.chooseOwner(known); err != nil {
		return err
	}
	if plan.of != owner {
		known, _ = plan.known() // the takes have been read
	}
	if err := plan.chooseSorts(known); err != nil {
		return err
	}
	return cmp.Or(plan.checkOwners(), plan.checkHealth())
}

func (plan *Plan) chooseSorts(known names) error {
	sort, p := plan.sort, plan.project
	if !known.have(plan.from, plan.widened(sort)...) {
		return &diag.Error{File: p.Folder.Dir, Cause: fmt.Sprintf("%s has no %s %.40q", plan.holder(), sort, plan.from),
			Remedy: plan.hint(sort, known, p)}
	}
	if !yamlfile.IsName(plan.to) || len(plan.to) > 100 {
		return &diag.Error{Cause: fmt.Sprintf("%.40q cannot be a name", plan.to),
			Remedy: "Use up to 100 letters and digits, with spaces, - or _ between them."}
	}
	chosen := []xstl.Sort{sort}
	linked := sort == xstl.EventName || sort == xstl.VariableName && plan.of != project.TheWorld
	if linked && plan.of == "" && known.have(plan.from, xstl.EventName) && known.have(plan.from, bodyVariables...) {
		chosen = []xstl.Sort{xstl.EventName, xstl.VariableName}
		plan.Notes = append(plan.Notes,
			fmt.Sprintf("Both the event and the variable %q are renamed, as an event's value is read as that variable.", plan.from))
	}
	shows := func(k *project.Kind) bool {
		return cmp.Or(plan.of, k.Name) == k.Name && p.Has(k.Name, xstl.StateName, plan.from)
	}
	if sort == xstl.ActionName && slices.ContainsFunc(p.Kinds, shows) {
		chosen = append(chosen, xstl.StateName)
	}
	for _, each := range chosen {
		plan.sorts, plan.renames = append(plan.sorts, plan.widened(each)...),
			append(plan.renames, project.Rename{Sort: each, From: plan.from, To: plan.to, Of: plan.of})
		if slices.ContainsFunc(p.Renames, func(r project.Rename) bool {
			return r.Sort == each && r.From == plan.to && r.To != plan.from && (r.Of == "" || plan.of == "" || r.Of == plan.of)
		}) {
			plan.Notes = append(plan.Notes,
				fmt.Sprintf(`%q is also a former name. A take from another program that uses it in the new sense needs an "after renaming" note.`,
					plan.to))
		}
	}
	if slices.Contains(plan.sorts, parameterName) && known.have(plan.from, parameterName) {
		plan.sorts = append(plan.sorts, xstl.ThresholdName)
	}
	return plan.checkUnused(known, linked)
}

// checkUnused refuses a name that the vocabulary needs, and a new one that is in use.
func (plan *Plan) checkUnused(known names, linked bool) error {
	builtIn := names{{Sort: xstl.VariableName, Text: "turn"}}
	for _, standard := range xstl.DefaultThresholds() {
		builtIn = append(builtIn, xstl.Name{Sort: xstl.ThresholdName, Text: standard.Name})
	}
	if builtIn.have(plan.from, plan.sorts...) {
		return &diag.Error{File: plan.project.Folder.Dir, Cause: fmt.Sprintf("the vocabulary uses the variable %q", plan.from),
			Remedy: "It must keep its name."}
	}
	known = slices.Concat(known, builtIn)
	rivals := plan.sorts
	if linked {
		rivals = slices.Concat(rivals, bodyVariables, []xstl.Sort{xstl.EventName})
	}
	for _, rival := range rivals {
		if known.have(plan.to, rival) {
			return plan.taken(rival)
		}
	}
	return nil
}

func (plan *Plan) taken(rival xstl.Sort) error {
	holder, remedy := "the project", "Choose another name, or rename that one first."
	if plan.project.Has(plan.of, plan.sort, plan.to) {
		holder = plan.holder()
	} else if plan.of == "" && plan.sort != xstl.StateName && isOwned(plan.sort) && isOwned(rival) {
		remedy = "Choose another name, or rename that one first. Two kinds may share a name, if you rename one kind's alone."
	}
	return &diag.Error{File: plan.project.Folder.Dir, Remedy: remedy,
		Cause: fmt.Sprintf("the name %q is taken: %s or one of its takes has such %s", plan.to, holder, withArticle(rival))}
}

// checkHealth keeps the name by which an attack finds what to lower.
func (plan *Plan) checkHealth() error {
	if plan.from != scene.Health || !slices.Contains(plan.sorts, xstl.VariableName) {
		return nil
	}
	for _, victim := range plan.project.Kinds {
		if plan.of != "" && plan.of != victim.Name || !plan.project.Has(victim.Name, xstl.VariableName, scene.Health) {
			continue
		}
		for _, kind := range plan.project.Kinds {
			for _, attack := range kind.Attacks() {
				if attack.Target == victim.Name || attack.Target == "" && kind != victim {
					return &diag.Error{File: plan.project.Folder.Dir, Remedy: "It must keep its name while an attack can hit that kind.",
						Cause: fmt.Sprintf("the %s's action %q lowers the %s's %q", kind.Name, attack.Name, victim.Name, scene.Health)}
				}
			}
		}
		plan.Notes = lists.AppendOnce(plan.Notes, fmt.Sprintf("Only a variable called %q is shown as a health bar.", scene.Health))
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
		if earlier.Sort == sort && earlier.From == plan.from && (plan.of == "" || earlier.Of == "" || earlier.Of == plan.of) {
			return fmt.Sprintf("It has been renamed to %q.", earlier.To)
		}
	}
	for _, other := range project.Renamable {
		if known.have(plan.from, plan.widened(other)...) {
			return fmt.Sprintf("Did you mean the %s %q?", other, plan.from)
		}
	}
	candidates := known.of(plan.widened(sort)...)
	if len(candidates) == 0 {
		return fmt.Sprintf("It has no %ss at all.", sort)
	}
	return prose.Suggest(plan.from, candidates, "Use one of: "+strings.Join(candidates, ", ")+".")
}
