package exporting

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"understudy/engines/export"
	"understudy/engines/godotscene"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/internal/base/prose"
	"understudy/internal/drawing/render"
	"understudy/internal/project"
)

const godot = "godot"

// WriteAll exports each behaviour of a project to a folder that the user has named. One that is in no Godot game becomes such a game.
func WriteAll(p *project.Project, target, folder string) (files []export.File, notes []string, err error) {
	kinds := slices.Sorted(maps.Keys(p.Combs))
	if len(kinds) == 0 {
		return nil, nil, &diag.Error{File: p.Folder.Label, Cause: "no kind has a behaviour yet", Remedy: "Teach one, and keep the lesson."}
	}
	if home := homeOf(p, kinds...); target == godot && home != nil && export.GodotGameOf(folder) == "" {
		settings := (&godotscene.Level{Scene: &home.Scene}).Settings()
		if err := disk.Folder(folder).WriteFiles(map[string][]byte{"project.godot": settings}); err != nil {
			return nil, nil, err
		}
	}
	for _, kind := range kinds {
		own, more, err := writeKind(p, kind, target, folder)
		if err != nil {
			return nil, nil, err
		}
		isListed := func(f export.File) bool {
			return slices.ContainsFunc(files, func(other export.File) bool { return other.Name == f.Name })
		}
		files, notes = append(files, slices.DeleteFunc(own, isListed)...), append(notes, more...)
	}
	return files, notes, nil
}

// homeOf gives the first scene whose trainee is of one of some kinds, or nil.
func homeOf(p *project.Project, kinds ...string) *project.Scene {
	for _, s := range p.Scenes {
		if slices.Contains(kinds, p.TraineeKind(s).Name) {
			return s
		}
	}
	return nil
}

// levelOf gives the files of the level in which a kind was taught, and exports the other behaviours that play in it.
// There are none in Godot 3, nor once the designer has deleted their folder.
func levelOf(p *project.Project, kind, folder string, own []export.File) (files []export.File, notes []string, err error) {
	exists := func(name string) bool {
		_, err := os.Stat(filepath.Join(folder, name))
		return err == nil
	}
	home, nodes := homeOf(p, kind), export.Godot4Nodes(folder)
	if home == nil || nodes == "" || exists(resourceAmong(own)) && !exists(godotscene.Folder) {
		return nil, nil, nil
	}
	if !strings.HasPrefix(nodes, "res://") {
		nodes = "../" + nodes
	}
	level := godotscene.Level{Scene: &home.Scene, Player: home.Player, Nodes: nodes, Looks: map[string]godotscene.Look{},
		Behaviours: map[string]string{kind: "../" + resourceAmong(own)}}
	for _, role := range home.Cast {
		k := p.Kind(role.Kind.Name)
		level.Looks[k.Name] = godotscene.Look{Shape: k.Shape, Colour: (&render.Look{Shape: k.Shape, Colour: k.Colour}).ColourFor(k.Name)}
		if p.Combs[k.Name] == nil || level.Behaviours[k.Name] != "" {
			continue
		}
		others, err := filesOf(p, k.Name, godot, folder)
		if err != nil {
			return nil, nil, err
		}
		more, err := sourceOf(p, k.Name).Write(folder, others)
		if err != nil {
			return nil, nil, err
		}
		level.Behaviours[k.Name], notes = "../"+resourceAmong(others), append(notes, more...)
	}
	if omissions := level.Omissions(); omissions != nil && !exists(level.File()) {
		notes = append(notes, fmt.Sprintf("%s is the scene %q, without %s.", level.File(), home.Name, prose.List(omissions, "and")))
	}
	files, err = level.Files()
	return files, notes, err
}

func resourceAmong(files []export.File) string {
	for _, f := range files {
		if path.Ext(f.Name) == ".tres" {
			return f.Name
		}
	}
	return ""
}
