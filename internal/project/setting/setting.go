// Package setting lists the sorts of game or training that a project can be, and holds the files that each starts with.
//
// A starting point is the folder files/NAME, which is a whole project. Start at [All].
package setting

import (
	"embed"
	"io/fs"
	"path"

	"understudy/xstl"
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

// Info is what sets a setting apart.
type Info struct {
	Title      string
	About      string     // in two short lines
	Roads      bool       // it has roads, crossings, lanes, cities and the driver's view
	Characters bool       // an enemy, a companion and an animal belong in it
	Senses     bool       // a new character perceives only what it senses
	rings      [3]float64 // near, medium and far in metres; zero for the standard ones
}

var infos = map[Setting]Info{
	"":      {Title: "None: every tool", Roads: true, Characters: true},
	TopDown: {Title: "Top-down action", About: "Enemies, companions\nand pets in a dungeon.", Characters: true, rings: [3]float64{2, 6, 12}},
	Stealth: {Title: "Stealth", About: "Guards who see, hear\nand lose track of you.", Characters: true, Senses: true,
		rings: [3]float64{2, 7, 12}},
	SideOn:  {Title: "Side-on", About: "A platform game, with\njumps and ledges.", Characters: true, rings: [3]float64{2, 5, 10}},
	Driving: {Title: "Driving", About: "Traffic on roads, with\ncrossings and lanes.", Roads: true},
	Team:    {Title: "Team training", About: "A procedure that\nteammates share.", rings: [3]float64{1.5, 4, 10}},
}

// Info describes the setting.
func (s Setting) Info() Info { return infos[s] }

// Thresholds are what near, medium and far mean at the setting's scale. There are none where the standard ones suit it.
func (s Setting) Thresholds() (thresholds xstl.Thresholds) {
	for i, name := range []string{"near", "medium", "far"} {
		if metres := s.Info().rings[i]; metres > 0 {
			thresholds = append(thresholds, xstl.Threshold{Name: name, Value: metres, Unit: "m"})
		}
	}
	return thresholds
}

//go:embed files
var files embed.FS

// Files are the project that a setting starts with.
func (s Setting) Files() (fs.FS, error) { return fs.Sub(files, path.Join("files", string(s))) }
