package output

import (
	"path"
	"path/filepath"
	"strings"

	"understudy/internal/base/disk"
)

// A Sort is what a file holds, in the words of a message.
type Sort string

// The sorts of output.
const (
	Take        Sort = "a take"
	Comb        Sort = "a behaviour"
	Procedure   Sort = "a procedure"
	Picture     Sort = "a picture"
	Report      Sort = "a report"
	Events      Sort = "an animator's events"
	Credentials Sort = "credentials"
)

var sortByEnding = map[string]Sort{".csv": Take, ".comb": Comb, ".yaml": Procedure, ".yml": Procedure, ".script": "a script"}

// sortAt tells what a path is for, as far as its ending and its place in a project show. It is empty if they do not.
func sortAt(file string, there bool) Sort {
	if _, name, inProject := disk.ProjectOf(file); inProject {
		name = strings.ToLower(name) // as on Windows and macOS
		folder, _, _ := strings.Cut(name, "/")
		isYAML := sortByEnding[path.Ext(name)] == Procedure
		switch stem := strings.TrimSuffix(name, path.Ext(name)); {
		case isYAML && stem == "project":
			return "a project's kinds"
		case isYAML && stem == "requirements":
			return "a project's requirements"
		case isYAML && folder == "scenes":
			return "a scene"
		case there && (folder == "models" || folder == "backgrounds"):
			return "one of a project's models or pictures"
		case folder == ".understudy":
			return "a project's journals"
		}
	}
	return sortByEnding[strings.ToLower(filepath.Ext(file))]
}
