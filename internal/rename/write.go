package rename

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"understudy/scene/diag"
)

// Write carries out the plan, wholly or not at all.
func (plan *Plan) Write() error { return plan.write(os.Rename) }

// write first puts every new text beside its file. What is left is moves, which need no room and can be taken back.
func (plan *Plan) write(move func(from, to string) error) error {
	var moves [][2]string
	var staged, replaced []string
	defer func() { removeAll(staged) }()
	for _, f := range plan.draft.changed() {
		name := plan.draft.cite(f.name)
		target, fresh, err := stage(name, f.bytes())
		if staged = append(staged, fresh); err != nil {
			return diag.FileError(name, err)
		}
		replaced = append(replaced, fresh+".old")
		if moves = append(moves, [2]string{target, fresh + ".old"}, [2]string{fresh, target}); f.newName != f.name {
			moves = append(moves, [2]string{name, plan.draft.cite(f.newName)})
		}
	}
	for i, m := range moves {
		if err := move(m[0], m[1]); err != nil {
			fault := diag.FileError(plan.draft.dir, err)
			fault.Remedy = "Nothing was renamed. Close the programs that have the project's files open, and try again."
			for _, done := range slices.Backward(moves[:i]) {
				if move(done[1], done[0]) != nil {
					fault.Remedy = fmt.Sprintf("The rename could not be taken back either. Each file's old text is beside it, as in %s.", replaced[0])
					break
				}
			}
			return fault
		}
	}
	removeAll(replaced)
	return nil
}

// stage writes a hidden file that can take the place of the one to which name leads.
func stage(name string, data []byte) (target, fresh string, err error) {
	if target, err = filepath.EvalSymlinks(name); err != nil {
		return "", "", err
	}
	info, err := os.Stat(target)
	if err != nil {
		return "", "", err
	}
	if info.Mode().Perm()&0o200 == 0 { // moving it would go round the protection
		return "", "", fs.ErrPermission
	}
	out, err := os.CreateTemp(filepath.Dir(target), "."+filepath.Base(target)+"-*")
	if err != nil {
		return "", "", err
	}
	_ = out.Chmod(info.Mode().Perm()) // some file systems have no permissions
	_, err = out.Write(data)
	return target, out.Name(), errors.Join(err, out.Sync(), out.Close())
}

func removeAll(names []string) {
	for _, name := range names {
		_ = os.Remove(name) // one that is left is hidden, and no command reads it
	}
}
