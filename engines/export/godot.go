package export

// Godot's classes are global, so a game has the nodes once, and only those of its own version.

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/engines/internal/transpile"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/prose"
)

const (
	godot3Nodes      = "godot3/"
	godot4Nodes      = "godot4/"
	resourceTemplate = "NAME.tres.tmpl"
)

var godot = engine{name: "godot", folder: "godot", language: transpile.GDScript}

func godotFiles(comb *combs.Comb, combFile, folder string) ([]File, error) {
	s, err := godot.sheet(comb, combFile, folder)
	if err != nil {
		return nil, err
	}
	game := godotGameAbove(folder)
	if home := game.nodesFor(folder); home != "" && home != game.nameOf(folder) {
		if err := s.useNodesOf(game, home); err != nil {
			return nil, err
		}
	}
	files, err := s.filesIn(godot.folder, func(name string) bool {
		switch {
		case strings.HasPrefix(name, godot3Nodes):
			return game.major != 4 && s.nodes == ""
		case strings.HasPrefix(name, godot4Nodes) && !ownPath.MatchString(name):
			return game.major != 3 && s.nodes == ""
		case strings.HasPrefix(name, godot4Nodes), name == resourceTemplate:
			return game.major != 3
		}
		return true
	})
	return s.withGuides(files), err
}

func godotResource(comb *combs.Comb, combFile, folder string) ([]File, error) {
	s, err := godot.sheet(comb, combFile, folder)
	if err != nil {
		return nil, err
	}
	game := godotGameAbove(folder)
	switch home := game.nodesFor(folder); {
	case game.major == 3:
		return nil, &diag.Error{File: game.folder.Path(godotSettings),
			Cause:  "this game is for Godot 3, and a behaviour is a resource only in Godot 4",
			Remedy: `Export to the target "godot".`}
	case home == "":
		s.nodes = addonFolder // where installing will put them
	case home != game.nameOf(folder):
		if err := s.useNodesOf(game, home); err != nil {
			return nil, err
		}
	}
	return s.filesIn(godot.folder, func(name string) bool { return name == resourceTemplate })
}

// An export writes nothing outside its folder, so it cannot bring the nodes of another up to date.
func (s *sheet) useNodesOf(game godotGame, home string) error {
	if _, err := game.folder.Stat(path.Join(home, godot4Nodes, "behaviour.gd")); err != nil {
		return &diag.Error{File: game.folder.Path(home),
			Cause:  "the game has Understudy's nodes here, from an earlier release, and Godot allows only one copy of them",
			Remedy: "Export into that folder, or first export its own behaviours there again."}
	}
	s.nodes = home
	return nil
}

// NodeScript is how a file refers to one of Godot 4's nodes. From the file, the export's own nodes are in the folder near.
func (s *sheet) NodeScript(near, name string) string {
	if s.nodes == "" {
		return near + name
	}
	return "res://" + path.Join(s.nodes, godot4Nodes, name)
}

// Godot4Nodes gives the folder of the nodes that an export to some folder uses: a path from that one, or from the game's root if it
// begins with "res://". It is empty in a game for Godot 3.
func Godot4Nodes(folder string) string {
	game := godotGameAbove(folder)
	switch home := game.nodesFor(folder); {
	case game.major == 3:
		return ""
	case home != "" && home != game.nameOf(folder):
		return "res://" + path.Join(home, godot4Nodes)
	}
	return path.Clean(godot4Nodes)
}

// outdatedNodes lists the nodes of single behaviours that build on a script which the nodes no longer have.
func outdatedNodes(folder disk.Folder) (names []string) {
	entries, _ := folder.ReadDir(path.Clean(godot4Nodes)) // the folder may be new
	for _, entry := range entries {
		if name := godot4Nodes + entry.Name(); isBehavioursNode(name) {
			data, _ := folder.ReadFileUpTo(name, largestFile)
			if hasHeading(data) && bytes.Contains(data, []byte(`extends "internal/agent.gd"`)) {
				names = append(names, name)
			}
		}
	}
	return names
}

func isBehavioursNode(name string) bool {
	return strings.Count(name, "/") == 1 && strings.HasSuffix(name, "_agent.gd")
}

func (p *plan) noteOutdatedNodes() {
	others := slices.DeleteFunc(outdatedNodes(p.folder), p.writes)
	if len(others) > 0 && p.writes(godot4Nodes+"agent.gd") {
		p.notes = append(p.notes, "Export the other behaviours in "+string(p.folder)+" again before you run the game. An earlier release wrote "+
			prose.List(others, "and")+", which the new nodes cannot run.")
	}
}
