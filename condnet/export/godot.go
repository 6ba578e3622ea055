package export

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/disk"
	"understudy/scene/diag"
)

// hideOtherGodot keeps a Godot project from parsing the nodes that are for the other major version.
func hideOtherGodot(folder string, files []File) error {
	const firstOfFour = 5 // the version of project.godot
	version := godotProjectVersion(folder)
	if version == 0 || !slices.ContainsFunc(files, func(f File) bool { return strings.HasPrefix(f.Name, "godot3/") }) {
		return nil
	}
	used, other := "godot3", "godot4"
	if version >= firstOfFour {
		used, other = other, used
	}
	hider := File{Name: filepath.Join(folder, other, ".gdignore"), Data: []byte("# This file was " + mark + ", so that Godot leaves the folder alone.\n")}
	stale := filepath.Join(folder, used, ".gdignore")
	if old, _ := disk.ReadFile(stale, largestFile); bytes.Equal(old, hider.Data) { // the game has moved to this version
		if err := os.Remove(stale); err != nil {
			return diag.FileError(stale, err)
		}
	}
	if _, err := os.Stat(hider.Name); err == nil {
		return nil
	}
	return disk.Folder(folder).WriteFiles(map[string][]byte{other + "/.gdignore": hider.Data})
}

var configVersion = regexp.MustCompile(`(?m)^\s*config_version\s*=\s*(\d+)`)

// godotProjectVersion is 0 if the folder is in no Godot project.
func godotProjectVersion(folder string) int {
	for folder, _ = filepath.Abs(folder); ; folder = filepath.Dir(folder) {
		if settings, err := disk.ReadFile(filepath.Join(folder, "project.godot"), largestFile); err == nil {
			version := 0
			if match := configVersion.FindSubmatch(settings); match != nil {
				version, _ = strconv.Atoi(string(match[1]))
			}
			return version
		}
		if folder == filepath.Dir(folder) {
			return 0
		}
	}
}
