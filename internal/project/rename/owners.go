package rename

// An action or a variable belongs to its kind, so a rename of one kind's must know of whom each place speaks.
// A place changes if that can be the kind. If it can also be another kind that has either name, no one word keeps
// its meaning, and the rename is refused.

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"understudy/internal/base/diag"
	"understudy/internal/base/lists"
	"understudy/internal/base/prose"
	"understudy/internal/project"
	"understudy/xstl"
)

// A viewpoint says whom the words in one part of a file speak of. A list that is nil stands for anyone.
type viewpoint struct {
	me, it   []string // kinds
	anyone   []string // nil for all the project's kinds
	scenes   []*project.Scene
	believed bool // the variable is a belief, which an agent keeps about bodies of every kind
}

// A mention is a place in one of the project's files.
type mention struct {
	xstl.Place
	seen viewpoint
	file string // as messages cite it
	line int    // 0 if it is not known
}

func isOwned(sort xstl.Sort) bool {
	return sort == xstl.ActionName || sort == xstl.StateName || sort == xstl.ThresholdName || slices.Contains(bodyVariables, sort)
}

// kindsOf lists those of which a place may speak.
func (plan *Plan) kindsOf(place xstl.Place, v viewpoint) (kinds []string) {
	switch of := place.Of; {
	case v.believed && place.IsVariable():
	case of.Agent:
		kinds = v.me
	case of.Subject:
		kinds = v.it
	case of.Kind != "":
		kinds = []string{of.Kind}
	case of.ID != "":
		kinds = kindsWithID(of.ID, v.scenes)
	case of.Phrase != "":
		for _, use := range plan.uses[[2]string{of.Phrase, place.Text}] {
			kinds = append(kinds, plan.kindsOf(use.Place, use.seen)...)
		}
	}
	if kinds == nil {
		kinds = v.anyone
	}
	if kinds == nil {
		for _, kind := range plan.project.Kinds {
			kinds = append(kinds, kind.Name)
		}
	}
	return lists.Distinct(slices.Clone(kinds))
}

func kindsWithID(id string, scenes []*project.Scene) (kinds []string) {
	for _, s := range scenes {
		if role := s.Role(id); role != nil {
			kinds = append(kinds, role.Kind.Name)
		}
	}
	return kinds
}

func traineesOf(scenes []*project.Scene) (kinds []string) {
	for _, s := range scenes {
		kinds = append(kinds, kindsWithID(s.Trainee, []*project.Scene{s})...)
	}
	return kinds
}

// remember keeps the mentions that are written, and by phrase those that tell of whom a definition speaks.
func (plan *Plan) remember(mentions []mention) {
	for _, m := range mentions {
		if key := [2]string{m.Through, m.Text}; m.Through == "" {
			plan.mentions = append(plan.mentions, m)
		} else if m.Of.Phrase == "" {
			plan.uses[key] = append(plan.uses[key], m)
		}
	}
}

func (plan *Plan) ofOneKind() bool { return plan.of != "" && plan.of != project.TheWorld }

// reaches reports whether the rename would change the old name at a place.
func (plan *Plan) reaches(place xstl.Place, v viewpoint) bool {
	return !plan.ofOneKind() || slices.Contains(plan.kindsOf(place, v), plan.of)
}

// rivals lists those of some kinds, other than the one whose name changes, that have the old name or the new.
func (plan *Plan) rivals(kinds []string) []string {
	return slices.DeleteFunc(slices.Clone(kinds), func(kind string) bool {
		return kind == plan.of || !plan.project.Has(kind, plan.sort, plan.from) && !plan.project.Has(kind, plan.sort, plan.to)
	})
}

// checkOwners refuses a place that cannot be told apart, and notes those that the new name brings the kind into.
func (plan *Plan) checkOwners() error {
	var widened []string
	for _, m := range plan.mentions {
		if !plan.ofOneKind() || !slices.Contains(plan.sorts, m.Sort) || m.Text != plan.from && m.Text != plan.to {
			continue
		}
		switch kinds := plan.kindsOf(m.Place, m.seen); {
		case !slices.Contains(kinds, plan.of):
		case m.Text == plan.to:
			widened = lists.AppendOnce(widened, filepath.Base(m.file))
		case m.line > 0 && len(plan.rivals(kinds)) > 0: // a script finds its lines as it is edited
			return plan.unclear(m.file, m.line, plan.rivals(kinds))
		}
	}
	if widened != nil {
		plan.Notes = append(plan.Notes, fmt.Sprintf("What is said of any body's %q is now said of the %s's too, in %s.",
			plan.to, plan.of, prose.FirstFew(widened, 3)))
	}
	return nil
}

func (plan *Plan) unclear(file string, line int, rivals []string) error {
	remedy := "Say there which kind is meant, or give each kind its own copy of what they share. Or rename it in every kind."
	if !plan.project.Has(rivals[0], plan.sort, plan.from) {
		remedy = fmt.Sprintf("It would come to speak of the %s's %q too. Say there which kind is meant, or choose another name.",
			rivals[0], plan.to)
	}
	return &diag.Error{File: file, Line: line, Remedy: remedy,
		Cause: fmt.Sprintf("nothing was renamed, as %q may be said here of the %s or of the %s", plan.from, plan.of, rivals[0])}
}

// chooseOwner settles whose name changes, or refuses an owner that cannot have it.
func (plan *Plan) chooseOwner(known names) error {
	p, owned := plan.project, plan.sort == xstl.ActionName || plan.sort == xstl.VariableName
	having := func(name string) []string {
		all := append(plan.kindsOf(xstl.Place{}, viewpoint{}), project.TheWorld)
		return slices.DeleteFunc(all, func(owner string) bool { return !owned || !p.Has(owner, plan.sort, name) })
	}
	owners := having(plan.from)
	if plan.of == "" && len(owners) == 1 && len(having(plan.to)) > 0 {
		plan.of = owners[0] // others have the new name, and keep theirs
	}
	switch {
	case plan.of == "", plan.of == project.TheWorld && plan.sort == xstl.VariableName:
	case plan.of == project.TheWorld:
		return &diag.Error{Cause: fmt.Sprintf("the world has no %ss", plan.sort), Remedy: "Only a variable can be the world's."}
	case !owned:
		return &diag.Error{Cause: fmt.Sprintf("only an action or a variable belongs to a kind, and no %s does", plan.sort),
			Remedy: "Rename it throughout the project."}
	case p.Kind(plan.of) == nil:
		return p.UnknownKind(plan.of)
	case plan.sort != xstl.VariableName || !known.have(plan.from, xstl.EventName) || !slices.Contains(owners, plan.of):
	case len(owners) == 1:
		plan.of = "" // the event goes with it, and an event is no one kind's
	default:
		return &diag.Error{File: p.Folder.Dir, Remedy: "Rename it in every kind, and the event with it.",
			Cause: fmt.Sprintf("%q is also an event, whose value is read as that variable of a body of any kind", plan.from)}
	}
	return nil
}

// known lists the names in the project's files and takes. Of actions and variables it has only those of the plan's kind.
func (plan *Plan) known() (names, error) {
	all, err := plan.project.Takes.Names(plan.of)
	for _, m := range plan.mentions {
		if !plan.ofOneKind() || !isOwned(m.Sort) {
			all = append(all, m.Name)
		} else if kinds := plan.kindsOf(m.Place, m.seen); slices.Contains(kinds, plan.of) && (len(kinds) == 1 || m.Of.Agent) {
			all = append(all, m.Name)
		}
	}
	for _, comb := range plan.project.Combs { // a belief would take its value from a variable of any kind
		if belief := (xstl.Name{Sort: xstl.VariableName, Text: plan.to}); comb.Believes(belief) {
			all = append(all, belief)
		}
	}
	return all, err
}

// holder says in a message where a name was looked for.
func (plan *Plan) holder() string {
	if plan.ofOneKind() {
		return fmt.Sprintf("the kind %q", plan.of)
	}
	return cmp.Or(map[string]string{project.TheWorld: "the world"}[plan.of], "the project")
}
