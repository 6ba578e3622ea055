package export

// Godot parses every script in a game, so those that an earlier export wrote and this one does not must go:
// the nodes of the other version, and the scripts that the nodes or the addon no longer have. The rule is that of plan.go.

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"understudy/internal/base/diag"
)

const (
	hiderName = ".gdignore"
	hiderText = "# This file was " + mark + ", so that Godot leaves the folder alone.\n"
)

func (p *plan) writes(name string) bool {
	return slices.ContainsFunc(p.files, func(f File) bool { return f.Name == name })
}

func (p *plan) writesIn(folder string) bool {
	return slices.ContainsFunc(p.files, func(f File) bool { return strings.HasPrefix(f.Name, folder) })
}

func (p *plan) isForOtherGodot(name string) bool {
	folder := path.Dir(name) + "/"
	return (folder == godot3Nodes || folder == godot4Nodes) && !p.writesIn(folder)
}

func (p *plan) sweep() error {
	p.sweepUnityComponents()
	if p.writes(addonManifest) {
		p.sweepScripts("editor/")
		p.sweepScripts("teach/")
	}
	if !p.writesIn(godot3Nodes) && !p.writesIn(godot4Nodes) {
		return nil
	}
	if !p.writesIn(godot4Nodes) {
		resources, _ := fs.Glob(p.folder, "*.tres") // the pattern is well formed
		for _, name := range resources {
			p.sweepFile(name)
		}
	}
	for _, version := range []string{godot3Nodes, godot4Nodes} {
		if p.writesIn(version) {
			p.sweepScripts(version)
		} else if err := p.sweepOtherVersion(version); err != nil {
			return err
		}
	}
	return nil
}

func (p *plan) filesBelow(folder string) (names []string) {
	_ = fs.WalkDir(p.folder, path.Clean(folder), func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return nil // the folder may not be there
	})
	return names
}

func (p *plan) sweepScripts(folder string) {
	for _, name := range p.filesBelow(folder) {
		if !p.writes(name) && !isBehavioursNode(name) && (path.Ext(name) == ".gd" || name == folder+hiderName) {
			p.sweepFile(name)
		}
	}
}

// What must stay is hidden from Godot, which could not parse it.
func (p *plan) sweepOtherVersion(folder string) error {
	hider := folder + hiderName
	names := slices.DeleteFunc(p.filesBelow(folder), func(name string) bool { return name == hider })
	for _, name := range names {
		p.sweepFile(name)
	}
	if !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(p.swept, name) }) {
		p.sweepFile(hider)
		return nil
	}
	_, err := p.folder.ReadFileUpTo(hider, largestFile)
	if errors.Is(err, fs.ErrNotExist) {
		p.due[hider] = []byte(hiderText)
		p.notes = append(p.notes,
			p.folder.Path(folder)+" is for another version of Godot. What you edited or added there is left, and hidden from Godot.")
		return nil
	}
	return err
}

// sweepFile plans to remove a file, unless it is the user's or has been edited.
func (p *plan) sweepFile(name string) {
	old, err := p.folder.ReadFileUpTo(name, largestFile)
	switch claims := p.claims(name); {
	case err != nil:
		return
	case path.Base(name) == hiderName && bytes.Contains(old, []byte(mark)):
	case slices.ContainsFunc(claims, func(r record) bool { return r.Files[name] == digest(old) }):
	case len(claims) == 0 && hasHeading(old):
		p.keepCopy(name, old)
	case len(claims) > 0:
		p.left[name] = claims[0].Files[name]
		return
	default:
		return
	}
	p.swept = append(p.swept, name, name+".uid") // Godot keeps a script's id beside it
}

func (p *plan) removeSwept() error {
	for _, name := range p.swept {
		if err := p.folder.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return diag.FileError(p.folder.Path(name), err)
		}
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			if entries, err := p.folder.ReadDir(folder); err != nil || len(entries) > 0 || p.folder.Remove(folder) != nil {
				break
			}
		}
	}
	return nil
}
