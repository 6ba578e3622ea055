package direct

import (
	"cmp"

	"understudy/internal/project"
	"understudy/playback/procedure"
	"understudy/ui/internal/build/bench"
	"understudy/ui/internal/session/stage"
)

// The keys by which a scene names its directors.
const (
	procedureKey = "procedure"
	scriptKey    = "script"
)

// attach gives the scene a script or a procedure, once any first steps have been taken. With no name it detaches it, and the file stays.
func (b *Board) attach(action, key, name string, first ...func(*project.Draft) error) error {
	file := b.work.Document.Project().SceneFile(b.work.Stage.Scene().Name)
	return b.apply(action, func(d *project.Draft) error {
		for _, step := range first {
			_ = step(d) // the draft keeps the fault
		}
		if name == "" {
			return d.Delete(file, key)
		}
		return d.Set(file, name, key)
	})
}

func (b *Board) attachField(label, key, name string, names []string) bench.Field {
	return oneOrNone(label, name, "(none)", names, func(chosen string) error {
		if chosen == "" {
			return b.attach("Detach the "+key, key, "")
		}
		return b.attach("Attach the "+key+" "+chosen, key, chosen)
	})
}

// adopt makes a file of a procedure, and gives it to the scene.
func (b *Board) adopt(action string, p procedure.Procedure) error {
	p.Name = bench.Unused(p.Name, b.work.Document.Project().Procedures())
	b.Enter(nil)
	return b.attach(action, procedureKey, p.Name, func(d *project.Draft) error { return d.PutProcedure(&p) })
}

func (b *Board) createProcedure() error {
	p := procedure.Procedure{Name: b.work.Stage.Scene().Name, Net: procedure.Net{Start: []string{"ready"}, End: []string{"done"}}}
	const mostAtFirst = 8 // of a crowd
	for _, id := range union([]string{b.work.Stage.Scene().Trainee}, b.agents()) {
		if len(p.Actors) < mostAtFirst {
			p.Actors = append(p.Actors, procedure.Actor{ID: id})
		}
	}
	first := editor{&p.Net, &p}.add("step", b.usualStep(stage.ActorsOf(&p)), p.Start, p.End)
	err := b.adopt("Create a procedure", p)
	b.chosen = first
	return err
}

func (b *Board) procedureForm() bench.Form {
	p, names := b.procedure(), b.work.Document.Project().Procedures()
	if p == nil {
		fields := []bench.Field{note("A procedure says which steps a team takes, in which orders, and who may take each."),
			mainButton("Create a procedure", b.createProcedure)}
		if len(names) > 0 {
			fields = append(fields, b.attachField("Or use this one", procedureKey, "", names))
		}
		return bench.Form{Title: "No procedure", Sections: []bench.Section{section("", fields...)}}
	}
	sections := []bench.Section{section("", b.attachField("The scene follows", procedureKey, p.Name, names),
		commands("Export it as", exportFormats, b.export)), b.actorSection()}
	about := bench.TextField("What it is about", p.About, func(text string) error {
		return b.edit("Describe the procedure", func(p *procedure.Procedure) { p.About = text })
	})
	about.Sort = bench.Lines
	reach := bench.NumberField("Actions count within, m", cmp.Or(p.Reach, procedure.UsualReach), func(metres float64) error {
		return b.edit("Change the reach", func(p *procedure.Procedure) { p.Reach = metres })
	})
	return bench.Form{Title: "The procedure " + quote(p.Name), Sections: append(append(sections, b.roleSections()...),
		section("More", reach, about, button("Create another procedure", b.createProcedure)))}
}

func (b *Board) createScript() error {
	name := bench.Unused(b.work.Stage.Scene().Name, b.work.Document.Project().Scripts())
	return b.attach("Create a script", scriptKey, name, func(d *project.Draft) error {
		return d.PutFile(project.ScriptFile(name), []byte(project.NewScript()))
	})
}

// ScriptMenu chooses the scene's script, while the text has the place of the form.
func (b *Board) ScriptMenu() bench.Field {
	const another = "Create another script"
	menu := b.attachField("The scene follows", scriptKey, b.work.Stage.Scene().ScriptName(), b.work.Document.Project().Scripts())
	attach := menu.Set
	menu.Options, menu.Set = append(menu.Options, another), func(option string) error {
		if option == another {
			return b.createScript()
		}
		return attach(option)
	}
	return menu
}

// scriptForm is for a scene that has none.
func (b *Board) scriptForm() bench.Form {
	names := b.work.Document.Project().Scripts()
	fields := []bench.Field{note("A script directs the supporting cast: who comes, goes and acts on which cue."),
		mainButton("Create a script", b.createScript)}
	if len(names) > 0 {
		fields = append(fields, b.attachField("Or use this one", scriptKey, "", names))
	}
	return bench.Form{Title: "No script", Sections: []bench.Section{section("", fields...)}}
}
