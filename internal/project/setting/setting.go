// Package setting lists the sorts of game or training that a project can be, and holds the files that each starts with.
//
// A starting point is the folder files/NAME, which is a whole project. Start at [All].
package setting

import (
	"embed"
	"io/fs"
	"path"
)

// A Setting is a sort of game or training. The zero value is none, and has every tool and view.
type Setting string

// The settings, as project.yaml names them.
const (
	TopDown Setting = "top-down"
	Stealth Setting = "stealth"
	SideOn  Setting = "side-on"
	Driving Setting = "driving"
	Team    Setting = "team"
)

// All lists the settings in the order in which they are offered.
func All() []Setting { return []Setting{TopDown, Stealth, SideOn, Driving, Team} }

// Names lists them as project.yaml names them.
func Names() (names []string) {
	for _, s := range All() {
		names = append(names, string(s))
	}
	return names
}

//go:embed files
var files embed.FS

// Files are the project that a setting starts with.
func (s Setting) Files() (fs.FS, error) { return fs.Sub(files, path.Join("files", string(s))) }
