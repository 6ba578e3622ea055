package rename

import (
	"cmp"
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
	"understudy/xstl"
)

// A comb is a file, and what it held before the rename.
type comb struct {
	*file
	*combs.Comb
	seen viewpoint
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
		all = append(all, comb{file: f, Comb: parsed})
	}
	for _, kind := range plan.project.Kinds {
		plan.lend(all, project.CombFile(kind.Name), kind.Name)
		plan.lend(all, project.CombFile(kind.Name)+store.BackupEnding, kind.Name)
	}
	for i := range all {
		c := &all[i]
		if c.seen.me == nil && c.Kind != "" {
			plan.lend(all, c.name, c.Kind)
		}
		c.seen.scenes = plan.project.Scenes
	}
	for _, c := range all {
		if !isBackup(c.name) {
			plan.remember(c.mentions(plan.from))
		}
	}
	return all, nil
}

// lend notes that a kind runs a file, and all that it includes.
func (plan *Plan) lend(all []comb, name, kind string) {
	at := slices.IndexFunc(all, func(c comb) bool { return c.name == name })
	if at < 0 || slices.Contains(all[at].seen.me, kind) {
		return
	}
	c, whole := &all[at], cmp.Or(plan.project.Combs[kind], all[at].Comb)
	c.seen.me = append(c.seen.me, kind)
	c.seen.believed = c.seen.believed || whole.Believes(xstl.Name{Sort: xstl.VariableName, Text: plan.from})
	for _, included := range names(c.Mentions()).of(combs.IncludedFile) {
		if !isBackup(name) { // what a kind once included is no longer its own
			plan.lend(all, includedBy(name, included), kind)
		}
	}
}

func (c comb) mentions(from string) (all []mention) {
	add := func(line int, place xstl.Place) {
		seen := c.seen
		seen.believed = seen.believed && place.Text == from
		all = append(all, mention{place, seen, c.cited, line})
	}
	c.EachPlace(add)
	for _, threshold := range c.Thresholds {
		if threshold.Parameter {
			add(0, xstl.Place{Name: xstl.Name{Sort: parameterName, Text: threshold.Name}, Of: xstl.Owner{Agent: true}})
		}
	}
	return all
}

// renaming is the plan's, for a text that is seen from one viewpoint.
func (plan *Plan) renaming(seen viewpoint) combs.Renaming {
	r := combs.Renaming{From: plan.from, To: plan.to, Sorts: plan.sorts}
	if plan.ofOneKind() {
		r.Only = func(place xstl.Place) bool {
			// Only a backup can have a place with rivals, and that is left as it is.
			return plan.reaches(place, seen) && len(plan.rivals(plan.kindsOf(place, seen))) == 0
		}
	}
	return r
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
		lines, err := plan.renaming(c.seen).Lines(c.Comb)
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
