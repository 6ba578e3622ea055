package sceneeditor

import (
	"cmp"
	"math"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/ui/internal/widgets/form"
)

// ShowScene turns to a scene, and shows its settings in the form.
func (e *Editor) ShowScene(name string) error {
	err := e.desk.SelectScene(name)
	e.catchUp()
	e.choose(selection{})
	return err
}

// NewScene adds a scene with a trainee of the same kind as this one's. In a project with a setting it also has a floor and a player.
func (e *Editor) NewScene() error {
	e.catchUp()
	name, kind := form.Unused("scene", e.sceneNames()), e.project.TraineeKind(e.scene)
	trainee := &schema.Body{ID: "me", Kind: kind.Name, At: schema.Point{0, 0}, Variables: e.neededValues(kind.Name, "me")}
	fresh := schema.Scene{Trainee: "me", StartsWith: usualStart(&kind.Kind, false), Cast: []*schema.Body{trainee}}
	if e.project.IsSideOn() {
		floor := &schema.Body{ID: "floor", Kind: e.pen.declare(platform), At: schema.Point{0, -2}, Size: schema.Size{24, platform.size.Y, 2}}
		fresh.Cast = append(fresh.Cast, floor)
	}
	if e.project.Setting != "" {
		e.furnish(&fresh, trainee)
	}
	for _, parameter := range e.behaviour(kind.Name).comb.Thresholds {
		if parameter.Unit == "route" && len(e.scene.Routes) > 0 { // the trainee's value names it
			schema.Entry(&fresh.Routes, e.scene.Routes[0].Name).Points = []schema.Point{{0, 0}, {20, 0}}
		}
	}
	e.keepOpening(name)
	return e.scenePanel().commitAndShow(name, "Add the scene "+name, func(d *editing.Draft) error { return d.PutScene(name, fresh) })
}

// furnish gives a new scene the floor, the roads, the scenery and the player of this one. A side-on scene has its own floor.
func (e *Editor) furnish(fresh *schema.Scene, trainee *schema.Body) {
	sideOn, player := e.project.IsSideOn(), e.scene.PlayerRole()
	fresh.Background, fresh.Roads, fresh.Duration = e.written.Background, e.written.Roads, e.written.Duration
	for i, body := range e.written.Cast {
		switch role := &e.scene.Cast[i]; {
		case role.ID == e.scene.Trainee:
			fresh.StartsWith = e.written.StartsWith
			trainee.ID, trainee.Variables, fresh.Trainee = role.ID, e.neededValues(trainee.Kind, role.ID), role.ID
			if !sideOn && len(body.At) > 0 {
				trainee.At, trainee.Heading, trainee.Route = body.At, body.Heading, body.Route
			}
		case role == player:
			placed := &schema.Body{ID: role.ID, Kind: body.Kind, At: schema.Point{-6, 0}, Variables: e.neededValues(body.Kind, role.ID)}
			if !sideOn && len(body.At) > 0 {
				placed.At, placed.Heading = body.At, body.Heading
			}
			fresh.Cast = append(fresh.Cast, placed)
		case role.Kind.Scenery && !sideOn && len(body.At) > 0:
			fresh.Cast = append(fresh.Cast, &schema.Body{Kind: body.Kind, At: body.At, Heading: body.Heading, Size: body.Size, Colour: body.Colour})
		}
	}
	if player != nil {
		fresh.Player = player.ID
	}
}

// DuplicateScene adds a copy of the scene.
func (e *Editor) DuplicateScene() error {
	e.catchUp()
	s, name := e.scenePanel(), form.Unused(e.scene.Name+" copy", e.sceneNames())
	e.keepOpening(name)
	return s.commitAndShow(name, "Duplicate the scene "+e.scene.Name, s.copyTo(name))
}

// keepOpening stops a new scene from becoming the one that the project opens at, as it would if its file sorted first.
func (e *Editor) keepOpening(added string) {
	if e.project.WouldOpenAt(added) {
		e.settings.FirstScene = e.project.Scenes[0].Name
	}
}

// DeleteScene removes the scene. Its takes stay, and still teach.
func (e *Editor) DeleteScene() error {
	e.catchUp()
	if len(e.project.Scenes) == 1 {
		return form.Refuse("Add another scene first.", "a project must have a scene, and this is its only one")
	}
	replace(e.scene.Name, "", &e.settings.FirstScene)
	return e.commit("Delete the scene "+e.scene.Name, e.scenePanel().removeFile)
}

// A scenePanel edits the selected scene as a whole.
type scenePanel struct {
	*Editor
	sheet
	file string
}

func (e *Editor) scenePanel() scenePanel {
	return scenePanel{e, sheet{e, e.scene.Name}, e.project.SceneFile(e.scene.Name)}
}

func (s scenePanel) commitAndShow(scene, name string, steps ...step) error {
	if err := s.commit(name, steps...); err != nil {
		return err
	}
	return s.ShowScene(scene)
}

// copyTo copies the scene as it was before the edit, which may have removed it.
func (s scenePanel) copyTo(name string) step {
	return func(d *editing.Draft) error {
		data, err := store.ReadIn(s.project.Folder.FS, s.file, s.file)
		if err != nil {
			return err
		}
		return d.PutFile(s.project.SceneFile(name), data)
	}
}

func (s scenePanel) removeFile(d *editing.Draft) error { return d.RemoveFile(s.file) }

func (s scenePanel) rename(name string) error {
	if err := form.CheckName(name, s.sceneNames()); err != nil {
		return err
	}
	takes, err := s.takesOfScene()
	if err != nil {
		return err
	}
	if len(takes) > 0 {
		return form.Refuse("Duplicate it, and give the copy the new name.", "the takes of %q know it by that name", s.scene.Name)
	}
	replace(s.scene.Name, name, &s.settings.FirstScene)
	return s.commitAndShow(name, "Rename the scene "+s.scene.Name, s.removeFile, s.copyTo(name))
}

func (s scenePanel) form() form.Form {
	name := s.scene.Name
	agents := slices.DeleteFunc(s.bodyIDs(), func(id string) bool { return !s.scene.Role(id).Kind.IsAgent() })
	fields := []form.Field{
		form.Text("Name", name, s.rename),
		s.text("What to do", &s.written.About).Or("Tell the teacher what to show here").OnLines(),
		s.number("Lasts, s", &s.written.Duration).Or(written(s.scene.Duration.Seconds())),
		form.Choice("Trainee", s.scene.Trainee, agents, func(id string) error { return s.body(id).makeTrainee() }),
		s.playerField(),
		s.option("Starts with", &s.written.StartsWith, project.Latching(s.scene.Role(s.scene.Trainee).Kind)),
		form.Flag("The project opens here", s.project.Scenes[0].Name == name, func(on bool) error {
			s.settings.FirstScene = ""
			if on {
				s.settings.FirstScene = name
			}
			return s.put("First scene")
		}),
		form.Choice("Bodies", "", s.bodyIDs(), func(id string) error {
			s.choose(bodies(id))
			return nil
		}).Or("Select one"),
	}
	world := variables{s.Editor, "", &s.settings.Variables}
	sections := []form.Section{form.Group("", append(fields, s.backgroundFields()...)...)}
	if s.project.Setting.Info().Roads || s.written.Tiles != nil {
		sections = append(sections, s.tilesSection())
	}
	sections = append(sections, form.Group("The world's variables", form.Note("What every agent in every scene can read, such as an alarm.")))
	starts := append(s.startFields(), form.Button("Add variable", func() error { return world.add("level", false) }))
	sections = append(append(sections, world.sections()...), form.Group("", starts...), s.settingSection())
	return form.Form{Title: name + " (a scene)", Sections: sections}
}

// startFields give the world's variables other starting values in this scene.
func (s scenePanel) startFields() (fields []form.Field) {
	for _, declared := range s.settings.Variables {
		label, own := declared.Name+" here", cmp.Or(schema.Find(s.written.Variables, declared.Name), &schema.Variable{})
		fields = append(fields, form.Text(label, string(own.Start), func(text string) error {
			own := schema.Entry(&s.written.Variables, declared.Name)
			own.Start = literalOf(text)
			if *own == (schema.Variable{Named: own.Named}) {
				s.written.Variables = without(s.written.Variables, own)
			}
			return s.put(label)
		}).Or(string(declared.Start)))
	}
	return fields
}

func (s scenePanel) backgroundFields() []form.Field {
	if s.project.IsSideOn() {
		return nil
	}
	name, background := s.scene.Name, s.written.Background
	importFrom := func(file string) error {
		return s.commit("Import a background for "+name, func(d *editing.Draft) error { return d.ImportBackground(name, file) })
	}
	fields := []form.Field{form.Switch("Import background…", func() { s.AskFile(editing.PictureExtensions(), importFrom) })}
	if background == nil {
		return fields
	}
	its, read := sheet{s.Editor, "the background"}, s.scene.Background
	fields = append(fields, its.number("Its width, m", &background.Width).Or(written(read.Width)))
	fields = append(fields, parts(its, &background.At, []float64{read.Centre.X, read.Centre.Y}, "Its centre X, m", "Its centre Y, m")...)
	return append(fields, form.Button("Remove background", func() error {
		s.written.Background = nil
		return s.commit("Remove the background")
	}))
}

// tilesSection repeats the scene in a grid.
func (s scenePanel) tilesSection() form.Section {
	setTiles := setter(s.sheet, "Tiles", &s.written.Tiles)
	fields := []form.Field{form.Note(
		"Copies of this scene lie side by side when it plays, as the blocks of a city. A shared route runs on into the next block.")}
	if tiles := s.written.Tiles; tiles == nil {
		repeat := func() error { return setTiles(&schema.Tiles{Columns: "3", Rows: "3", Size: s.blockSize()}) }
		fields = append(fields, form.Button("Repeat it in a grid", repeat))
	} else {
		fields = append(fields, s.number("Columns", &tiles.Columns), s.number("Rows", &tiles.Rows))
		fields = append(fields, parts(s.sheet, &tiles.Size, tiles.Size[:2], "Block's width, m", "Block's depth, m")...)
		fields = append(fields, form.Button("Do not repeat it", func() error { return setTiles(nil) }))
	}
	return form.Fold("Repeat as a city", "tiles", fields...)
}

// blockSize is what the scene's bodies, roads and routes span, in whole metres.
func (s scenePanel) blockSize() schema.Point {
	const least = 20
	var points []point
	for _, role := range s.scene.Cast {
		points = append(points, flat(role.Position))
	}
	for _, road := range s.scene.Roads {
		points = append(points, road.Points...)
	}
	for _, route := range s.scene.Routes {
		points = append(points, flatAll(route.Points)...)
	}
	span := r2.RectFromPoints(points...).Size()
	return schema.Point{max(least, math.Ceil(span.X)), max(least, math.Ceil(span.Y))}
}
