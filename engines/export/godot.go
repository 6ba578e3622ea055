package export

import (
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

const hiderText = "# This file was " + mark + ", so that Godot leaves the folder alone.\n"

// hiders names the file that keeps a Godot project from parsing the nodes of the other major version, and the one that
// would hide those of its own. Both are empty unless the export has nodes and lies in such a project.
func hiders(folder disk.Folder, files []File) (needed, stale string) {
	const firstOfFour = 5 // the version of project.godot
	if !slices.ContainsFunc(files, func(f File) bool { return strings.HasPrefix(f.Name, "godot3/") }) {
		return "", ""
	}
	switch version := godotProjectVersion(string(folder)); {
	case version == 0:
		return "", ""
	case version >= firstOfFour:
		return "godot3/.gdignore", "godot4/.gdignore"
	default:
		return "godot4/.gdignore", "godot3/.gdignore"
	}
}

// checkHiders meets a bad link before anything is written.
func checkHiders(folder disk.Folder, files []File) error {
	needed, _ := hiders(folder, files)
	if needed == "" {
		return nil
	}
	if _, err := folder.ReadFileUpTo(needed, largestFile); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func hideOtherGodot(folder disk.Folder, files []File) error {
	needed, stale := hiders(folder, files)
	if needed == "" {
		return nil
	}
	if old, _ := folder.ReadFileUpTo(stale, largestFile); digest(old) == digest([]byte(hiderText)) { // the game has moved to this version
		if err := folder.Remove(stale); err != nil {
			return diag.FileError(folder.Path(stale), err)
		}
	}
	if _, err := folder.Stat(needed); err == nil {
		return nil
	}
	return folder.WriteFiles(map[string][]byte{needed: []byte(hiderText)})
}

var configVersion = regexp.MustCompile(`(?m)^\s*config_version\s*=\s*(\d+)`)

// godotProjectVersion is 0 if the folder is in no Godot project.
func godotProjectVersion(folder string) int {
	_, settings := fileAbove(folder, "project.godot")
	version := 0
	if match := configVersion.FindSubmatch(settings); match != nil {
		version, _ = strconv.Atoi(string(match[1]))
	}
	return version
}
