package bench

import (
	"slices"

	"understudy/internal/project"
)

func (b *Bench) sceneNames() (names []string) {
	for _, s := range b.project.Scenes {
		names = append(names, s.Name)
	}
	return names
}

// ShowScene turns to a scene, and shows its settings in the form.
func (b *Bench) ShowScene(name string) error {
	err := b.desk.SelectScene(name)
	b.catchUp()
	b.choose(selection{})
	return err
}

func (b *Bench) editAndShow(scene, name string, steps ...step) error {
	if err := b.edit(name, steps...); err != nil {
		return err
	}
	return b.ShowScene(scene)
}

// NewScene adds a scene with only a trainee, of the same kind as this one's.
func (b *Bench) NewScene() error {
	b.catchUp()
	name, kind := Unused("scene", b.sceneNames()), b.project.TraineeKind(b.scene)
	script := spot{file: b.project.SceneFile(name)}
	steps := []step{
		func(d *project.Draft) error { return d.PutFile(script.file, []byte("format: 1\ntrainee: me\n")) },
		script.get("starts_with").set(unlessZero(usualStart(&kind.Kind, false))),
		script.get("cast").add(mapping("id", "me", "kind", kind.Name, "at", numbers(0, 0), "variables", b.neededValues(kind.Name, "me"))),
	}
	if comb := b.project.Combs[kind.Name]; comb != nil && len(b.scene.Routes) > 0 {
		for _, parameter := range comb.Thresholds {
			if parameter.Unit == "route" { // the trainee's value names it
				steps = append(steps, script.get("routes").get(b.scene.Routes[0].Name).set(mapping("points", pairs([]point{{}, {X: 20}}))))
			}
		}
	}
	return b.editAndShow(name, "Add the scene "+name, steps...)
}

// copiedTo copies the scene as it was before the edit, which may have removed it.
func (b *Bench) copiedTo(name string) step {
	return func(d *project.Draft) error {
		data, err := project.ReadIn(b.project.Files(), b.script.file, b.script.file)
		if err != nil {
			return err
		}
		return d.PutFile(b.project.SceneFile(name), data)
	}
}

// DuplicateScene adds a copy of the scene.
func (b *Bench) DuplicateScene() error {
	b.catchUp()
	name := Unused(b.scene.Name+" copy", b.sceneNames())
	return b.editAndShow(name, "Duplicate the scene "+b.scene.Name, b.copiedTo(name))
}

// vacated removes the scene's file. If it was the first scene, the heir is, or else the first by name.
func (b *Bench) vacated(heir string) step {
	var first step
	if named := b.settings.get("first_scene"); named.text() == b.scene.Name {
		first = named.set(unlessZero(heir))
	}
	return all(first, func(d *project.Draft) error { return d.RemoveFile(b.script.file) })
}

// DeleteScene removes the scene. Its takes stay, and still teach.
func (b *Bench) DeleteScene() error {
	b.catchUp()
	if len(b.project.Scenes) == 1 {
		return Refuse("Add another scene first.", "a project must have a scene, and this is its only one")
	}
	return b.edit("Delete the scene "+b.scene.Name, b.vacated(""))
}

func (b *Bench) renameScene(name string) error {
	if err := CheckName(name, b.sceneNames()); err != nil {
		return err
	}
	takes, err := b.takesOfScene()
	if err != nil {
		return err
	}
	if len(takes) > 0 {
		return Refuse("Duplicate it, and give the copy the new name.", "the takes of %q know it by that name", b.scene.Name)
	}
	return b.editAndShow(name, "Rename the scene "+b.scene.Name, b.vacated(name), b.copiedTo(name))
}

func (b *Bench) sceneForm() Form {
	s, name := sheet{b, b.scene.Name}, b.scene.Name
	agents := slices.DeleteFunc(b.bodyIDs(), func(id string) bool { return len(b.scene.Role(id).Kind.Actions) == 0 })
	about := s.text("What to do", b.script.get("about")).blank("Tell the teacher what to show here")
	about.Sort = Lines
	fields := slices.Concat([]Field{
		TextField("Name", name, b.renameScene),
		about,
		s.number("Lasts, s", b.script.get("duration")).blank(written(b.scene.Duration.Seconds())),
		choiceField("Trainee", b.scene.Trainee, agents, func(id string) error { return b.makeTrainee(b.scene.Role(id)) }),
		s.option("Starts with", b.script.get("starts_with"), latching(b.scene.Role(b.scene.Trainee).Kind)),
		FlagField("The project opens here", b.project.Scenes[0].Name == name, func(on bool) error {
			if !on {
				return s.put("First scene", b.settings.clear("first_scene"))
			}
			return s.put("First scene", b.settings.get("first_scene").set(name))
		}),
		choiceField("Bodies", "", b.bodyIDs(), func(id string) error {
			b.chooseBodies(id)
			return nil
		}).blank("Select one"),
	}, b.backgroundFields())
	world := b.settings.get("variables")
	var starts []Field
	for _, declared := range world.entries() {
		own := startOf(b.script.get("variables").get(declared.name()))
		starts = append(starts, s.literal(declared.name()+" here", own).blank(startOf(declared).text()))
	}
	return Form{Title: name + " (a scene)", Sections: slices.Concat([]Section{{Fields: fields}, b.tilesSection(s),
		{Title: "The world's variables", Fields: []Field{note("What every agent in every scene can read, such as an alarm.")}}},
		b.variableSections("", world),
		[]Section{{Fields: append(starts, buttons(button{"Add variable", func() error { return b.addVariable(world, "level", nil) }}))}})}
}
