package rename

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/base/filename"
	"understudy/internal/project"
	"understudy/internal/project/store"
)

// A comb is a file, and what it held before the rename.
type comb struct {
	*file
	*combs.Comb
}

func isBackup(name string) bool { return strings.HasSuffix(name, ".bak") }

// readCombs reads those in the behaviours folder, with their backups, and the files that they include.
func (plan *Plan) readCombs() (all []comb, err error) {
	d := plan.draft
	queue, _ := d.folder.Named(store.BehavioursFolder, ".comb", store.BackupEnding)
	queue = slices.DeleteFunc(queue, func(name string) bool {
		return isBackup(name) && !strings.HasSuffix(strings.ToLower(name), ".comb.bak")
	})
	for i := 0; i < len(queue); i++ {
		name := queue[i]
		parsed, err := d.parse(name)
		if err != nil {
			// The project has opened, so it does not need this file.
			plan.leave(name, err)
			continue
		}
		for _, included := range names(parsed.Mentions()).of(combs.IncludedFile) {
			included = includedBy(name, included)
			if filepath.IsLocal(included) && !slices.Contains(queue, included) {
				queue = append(queue, included)
			}
		}
		f, err := d.add(name)
		if err != nil {
			return nil, err
		}
		all = append(all, comb{f, parsed})
	}
	return all, nil
}

func includedBy(name, written string) string {
	return path.Join(path.Dir(name), strings.ReplaceAll(written, `\`, "/"))
}

func (d *draft) parse(name string) (*combs.Comb, error) {
	data, err := d.read(name)
	if err != nil {
		return nil, err
	}
	return condnet.ParseIncluding(d.folder.Cite(name), data, func(included string) ([]byte, error) {
		relative, err := filepath.Rel(d.folder.Label, included)
		if err != nil {
			return nil, err
		}
		return d.read(filepath.ToSlash(relative))
	})
}

func (plan *Plan) editCombs(all []comb) error {
	for _, c := range all {
		lines, err := c.Respelling(plan.from, plan.to, plan.sorts...)
		if fault := (*diag.Error)(nil); errors.As(err, &fault) {
			fault.File = plan.draft.folder.Cite(c.name)
			return fault
		}
		c.replaceLines(lines)
		if plan.renamesKind() {
			if err := plan.follow(c); err != nil {
				return err
			}
		}
	}
	for _, c := range all {
		renamed, err := plan.draft.parse(c.newName)
		if err != nil {
			return refusal(err)
		}
		c.replaceLines(renamed.Resealing(c.Comb))
	}
	return plan.checkFree(project.CombFile(plan.from), project.CombFile(plan.to))
}

// follow gives a kind's comb its new file name, and the lines that include it too.
func (plan *Plan) follow(c comb) error {
	if ending, found := strings.CutPrefix(c.name, project.CombFile(plan.from)); found && (ending == "" || ending == ".bak") {
		c.newName = project.CombFile(plan.to) + ending
		if err := plan.checkFree(c.name, c.newName); err != nil {
			return err
		}
	}
	for _, written := range names(c.Mentions()).of(combs.IncludedFile) {
		if includedBy(c.name, written) == project.CombFile(plan.from) {
			lines, err := c.Respelling(written, strings.TrimSuffix(written, plan.from+".comb")+plan.to+".comb", combs.IncludedFile)
			if err != nil {
				return err
			}
			c.replaceLines(lines)
		}
	}
	return nil
}

// checkFree refuses a kind's new file name if another file has it, even in other letter case.
func (plan *Plan) checkFree(name, newName string) error {
	entries, _ := plan.draft.ReadDir(store.BehavioursFolder) // there may be none
	for _, entry := range entries {
		if other := path.Join(store.BehavioursFolder, entry.Name()); plan.renamesKind() && other != name && filename.Same(other, newName) {
			return &diag.Error{File: plan.draft.folder.Cite(other), Cause: fmt.Sprintf("the behaviour of %q would need this file's name", plan.to),
				Remedy: "Move the file, or choose another name."}
		}
	}
	return nil
}
