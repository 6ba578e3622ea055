package export

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"understudy/engines/internal/godotproject"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/prose"
)

const (
	addonSources  = "godot-addon"
	addonFolder   = "addons/understudy"
	addonManifest = "plugin.cfg"
)

// An Installation tells what [InstallAddon] did.
type Installation struct {
	Game  string   // the folder that has project.godot
	Addon string   // the addon's folder
	Nodes string   // the folder that has the runtime and the nodes: the addon's, or an export's
	Notes []string // for the user
}

// InstallAddon puts the addon in a Godot 4 game, or brings it up to date, and enables it. It replaces files as [Source.Write] does,
// and writes nothing if any is in its way. The game is named by its folder, or by its project.godot.
func InstallAddon(gameFolder string) (*Installation, error) {
	game, err := godot4GameAt(gameFolder)
	if err != nil {
		return nil, err
	}
	settings, err := game.settingsWithAddon()
	if err != nil {
		return nil, err
	}
	homes := append(game.nodeFolders(), addonFolder)
	done := &Installation{Game: string(game.folder), Addon: game.folder.Path(addonFolder), Nodes: game.folder.Path(homes[0])}
	if outdated := outdatedNodes(disk.Folder(done.Nodes)); len(outdated) > 0 {
		return nil, &diag.Error{File: done.Nodes,
			Cause:  "an earlier release wrote " + prose.List(outdated, "and") + ", which the addon's nodes cannot run, so nothing was written",
			Remedy: "Export each of those behaviours into that folder again, and then install the addon. Your scenes stay as they are."}
	}
	tools, nodes, err := addonFiles()
	if err != nil {
		return nil, err
	}
	due := map[string][]File{done.Nodes: nodes}
	due[done.Addon] = append(due[done.Addon], tools...)
	if done.Notes, err = writeAll(due, done.Nodes, done.Addon); err != nil {
		return nil, err
	}
	for _, other := range homes[1:max(1, len(homes)-1)] {
		done.Notes = append(done.Notes, fmt.Sprintf(
			"%s is a second copy of the nodes, and Godot allows only one. Delete it, and keep those in %s.",
			game.folder.Path(path.Join(other, godot4Nodes)), done.Nodes))
	}
	if settings != nil {
		_, err = game.folder.WriteFile(godotSettings, settings, disk.Writing{})
	}
	return done, err
}

// writeAll writes to no folder unless all can be written to.
func writeAll(due map[string][]File, order ...string) (notes []string, err error) {
	for folder, files := range due {
		if _, err := planWrite(Source{}, disk.Folder(folder), files); err != nil {
			return nil, err
		}
	}
	for _, folder := range order {
		if files, isDue := due[folder]; isDue {
			more, err := Source{}.Write(folder, files)
			if err != nil {
				return nil, err
			}
			notes = append(notes, more...)
			delete(due, folder)
		}
	}
	return notes, nil
}

func addonFiles() (tools, nodes []File, err error) {
	s := &sheet{Heading: codeHeading}
	if s.Printed, err = godot.language(); err != nil {
		return nil, nil, err
	}
	if tools, err = s.filesIn(addonSources, func(string) bool { return true }); err != nil {
		return nil, nil, err
	}
	for i := range tools {
		tools[i].installed = true
	}
	nodes, err = s.filesIn(godot.folder, func(name string) bool {
		return name == "understudy.gd.tmpl" || strings.HasPrefix(name, godot4Nodes) && !ownPath.MatchString(name)
	})
	return tools, nodes, err
}

// godot4GameAt takes no folder but the game's own, as a slip would otherwise change some project above it.
func godot4GameAt(folder string) (godotGame, error) {
	if filepath.Base(folder) == godotSettings {
		folder = filepath.Dir(folder)
	}
	if _, err := os.Stat(folder); err != nil {
		return godotGame{}, diag.FileError(folder, err)
	}
	if _, err := disk.Folder(folder).ReadFileUpTo(godotSettings, largestFile); errors.Is(err, fs.ErrNotExist) {
		return godotGame{}, &diag.Error{File: folder,
			Cause:  "this folder has no " + godotSettings + ", so it is not a Godot game, nor is it a Unity project",
			Remedy: nearGame(folder)}
	} else if err != nil {
		return godotGame{}, err
	}
	game := godotGameAbove(folder)
	if game.major == 3 {
		return godotGame{}, &diag.Error{File: filepath.Join(folder, godotSettings),
			Cause:  "this game is for Godot 3, and the addon needs Godot 4",
			Remedy: `Export each behaviour to the target "godot", which has nodes for Godot 3.`}
	}
	game.folder = disk.Folder(folder) // as the user calls it
	return game, nil
}

func nearGame(folder string) string {
	near := GodotGameOf(folder)
	if below, _ := fs.Glob(disk.Folder(folder), "*/"+godotSettings); len(below) == 1 { // the pattern is well formed
		near = cmp.Or(near, filepath.Join(folder, path.Dir(below[0])))
	}
	if near == "" {
		return "Name the folder that has that file, or first make the project in Godot."
	}
	return "Did you mean " + near + "?"
}

// settingsWithAddon gives the game's settings with the plugin enabled, or nil if it already is.
func (g godotGame) settingsWithAddon() ([]byte, error) {
	old, err := g.folder.ReadFileUpTo(godotSettings, largestFile)
	if err != nil {
		return nil, err
	}
	edited, err := godotproject.Enable(g.folder.Path(godotSettings), string(old), "res://"+addonFolder+"/"+addonManifest)
	if err != nil || edited == string(old) {
		return nil, err
	}
	if info, err := g.folder.Stat(godotSettings); err == nil && info.Mode().Perm()&0o200 == 0 { // as Perforce keeps it
		return nil, &diag.Error{File: g.folder.Path(godotSettings), Cause: "this file is read-only, so nothing was written",
			Remedy: "Check it out, or change its permissions, so that the addon can be enabled in it."}
	}
	return []byte(edited), nil
}

// NoteTrainer tells the addon where this program is. That is kept with the user's own settings, as the path is no use to their team.
func (i *Installation) NoteTrainer() {
	program, err := os.Executable()
	// On Windows the studio is a program of its own, which prints nothing.
	if console := filepath.Join(filepath.Dir(program), "trainer.exe"); filepath.Ext(program) == ".exe" && exists(console) {
		program = console
	}
	if err != nil || disk.UserSetting("trainer-path").Write([]byte(program+"\n")) != nil {
		i.Notes = append(i.Notes, "The path of trainer could not be noted among your settings. Put it on the PATH, so that the addon finds it.")
	}
}

// Lines says what was done, and what to do next.
func (i *Installation) Lines() []string {
	lines := []string{"The addon is in " + i.Addon + ", and is enabled."}
	if i.Nodes != i.Addon {
		lines = append(lines, "It uses the nodes in "+i.Nodes+", which are up to date.")
	}
	return append(lines,
		"Open the game in Godot, or reload it if it is open. Then select a character, and press Teach in the Understudy dock.")
}
