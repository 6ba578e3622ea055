package export

import (
	"bytes"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"understudy/engines/internal/godotproject"
	"understudy/internal/base/disk"
)

const godotSettings = "project.godot"

// A godotGame is a Godot project. The zero one stands for none.
type godotGame struct {
	folder disk.Folder
	major  int // of Godot; 0 if nothing tells
}

// godotGameAbove finds the game in which a folder lies.
func godotGameAbove(folder string) godotGame {
	if folder == "" {
		return godotGame{}
	}
	root, settings := fileAbove(folder, godotSettings)
	game := godotGame{folder: disk.Folder(root), major: godotproject.Major(string(settings))}
	switch { // settings that were written by hand may name no version, but each editor leaves its own folder
	case root == "" || game.major != 0:
	case exists(game.folder.Path(".godot")):
		game.major = 4
	case exists(game.folder.Path(".import")):
		game.major = 3
	}
	return game
}

// GodotGameOf is the folder of the Godot game in which a folder lies. It is empty if there is none.
func GodotGameOf(folder string) string { return string(godotGameAbove(folder).folder) }

// nameOf is the path of a folder within the game.
func (g godotGame) nameOf(folder string) string {
	whole, _ := filepath.Abs(folder)
	name, _ := filepath.Rel(string(g.folder), whole) // the game was found above it
	return filepath.ToSlash(name)
}

// nodesFor names the folder whose Godot 4 nodes an export to some folder uses. It is empty if the game has none.
func (g godotGame) nodesFor(folder string) string {
	if g.folder == "" || g.major == 3 {
		return ""
	}
	if hasNodes(folder) {
		return g.nameOf(folder)
	}
	if homes := g.nodeFolders(); len(homes) > 0 {
		return homes[0]
	}
	return ""
}

func hasNodes(folder string) bool {
	data, _ := disk.Folder(folder).ReadFileUpTo(godot4Nodes+"body.gd", largestFile)
	return bytes.Contains(data, []byte("class_name UnderstudyBody"))
}

// nodeFolders lists the folders in which Godot finds the nodes. The addon's comes last, as scenes are likelier to refer to an export's.
func (g godotGame) nodeFolders() (homes []string) {
	_ = fs.WalkDir(g.folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || name == "." {
			return nil //nolint:nilerr // Godot also passes over what it cannot read
		}
		if strings.HasPrefix(entry.Name(), ".") || exists(g.folder.Path(name+"/.gdignore")) || exists(g.folder.Path(name+"/"+godotSettings)) {
			return fs.SkipDir
		}
		if entry.Name()+"/" == godot4Nodes && hasNodes(g.folder.Path(path.Dir(name))) {
			homes = append(homes, path.Dir(name))
		}
		return nil
	})
	homes = slices.DeleteFunc(homes, func(home string) bool { return home == addonFolder })
	if hasNodes(g.folder.Path(addonFolder)) { // it may be a link, which the walk does not follow
		homes = append(homes, addonFolder)
	}
	return homes
}
