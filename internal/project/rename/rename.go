package rename

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/xstl"
)

// A Plan is a rename that has been checked, and not yet written.
type Plan struct {
	// Notes tell what the rename brings with it, and what it has had to leave.
	Notes []string

	project  *project.Project // as it is before the rename
	draft    *draft
	sort     xstl.Sort
	from, to string
	of       string      // as in a [project.Rename]
	sorts    []xstl.Sort // of the names that change
	renames  []project.Rename

	mentions []mention
	uses     map[[2]string][]mention // by phrase and name
}

// Prepare works out a rename in memory, and checks that the project will open after it.
func Prepare(p *project.Project, rename project.Rename) (*Plan, error) {
	if !slices.Contains(project.Renamable, rename.Sort) {
		var sorts []string
		for _, sort := range project.Renamable {
			sorts = append(sorts, string(sort))
		}
		return nil, &diag.Error{Cause: fmt.Sprintf("%.40q is not something that can be renamed", rename.Sort),
			Remedy: prose.Suggest(string(rename.Sort), sorts, "Use one of: "+strings.Join(sorts, ", ")+".")}
	}
	plan := &Plan{project: p, draft: &draft{folder: p.Folder}, uses: map[[2]string][]mention{},
		sort: rename.Sort, from: rename.From, to: rename.To, of: rename.Of}
	documents, err := plan.readDocuments()
	if err != nil {
		return nil, err
	}
	combs, err := plan.readCombs()
	if err != nil {
		return nil, err
	}
	scripts, err := plan.readScripts()
	if err != nil {
		return nil, err
	}
	if err := plan.choose(); err != nil {
		return nil, err
	}
	for _, document := range documents {
		if err := plan.editYAML(document); err != nil {
			return nil, err
		}
	}
	for _, f := range scripts {
		if err := plan.editScript(f); err != nil {
			return nil, err
		}
	}
	if err := plan.editCombs(combs); err != nil {
		return nil, err
	}
	if err := editing.Try(p, plan.Apply); err != nil {
		return nil, err
	}
	if err := plan.check(p); err != nil {
		return nil, err
	}
	return plan, nil
}

// Apply puts the changed files in a draft of the project.
func (plan *Plan) Apply(d *editing.Draft) (err error) {
	for _, f := range plan.draft.changed() {
		err = cmp.Or(err, d.RemoveFile(f.name)) // all go first, as "Car" may not be made beside "car"
	}
	for _, f := range plan.draft.changed() {
		err = cmp.Or(err, d.PutFile(f.newName, f.bytes()))
	}
	return err
}

// leave notes why a file that the project does not need keeps the old name.
func (plan *Plan) leave(name string, err error) {
	fault := diag.FileError(name, err)
	plan.Notes = append(plan.Notes, fmt.Sprintf("%s is left as it is, since it does not load: %s.", plan.draft.folder.Cite(name), fault.Cause))
}

func (plan *Plan) renamesKind() bool { return slices.Contains(plan.sorts, xstl.KindName) }

// check opens the project as it would be.
func (plan *Plan) check(before *project.Project) error {
	_, err := project.OpenFS(plan.draft, before.Folder.Dir)
	return refusal(err)
}

// refusal says of a fault that it lies in files which were never written.
func refusal(err error) error {
	if fault := (*diag.Error)(nil); errors.As(err, &fault) {
		fault.Cause = "nothing was renamed, as this would go wrong: " + fault.Cause
	}
	return err
}
