package export

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"understudy/internal/disk"
	"understudy/scene/diag"
)

// largestFile is the most that is read of a file that lies in an export's way.
const largestFile = 256 << 20

// Write puts files in a folder, which it makes if need be. It replaces only what an export wrote, and leaves a file
// that has not changed untouched, so that an engine does not reload it. If one of the user's own is in the way,
// or the disk has no room for them all, it writes nothing.
func Write(folder string, files []File) error {
	due := map[string][]byte{}
	var programs []string
	for _, file := range files {
		name := filepath.Join(folder, filepath.FromSlash(file.Name))
		switch old, err := disk.ReadFile(name, largestFile); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case file.starter || bytes.Equal(old, file.Data):
			continue
		case !bytes.Contains(old, []byte(mark)):
			return &diag.Error{File: name, Cause: "this file was not made by an export, so it is not replaced",
				Remedy: "Export to a folder of its own, or move the file away."}
		}
		if due[file.Name] = file.Data; file.executable {
			programs = append(programs, name)
		}
	}
	if err := disk.Folder(folder).WriteFiles(due); err != nil {
		return err
	}
	for _, name := range programs {
		if err := os.Chmod(name, 0o755); err != nil {
			return diag.FileError(name, err)
		}
	}
	return hideOtherGodot(folder, files)
}
