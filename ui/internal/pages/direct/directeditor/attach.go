package directeditor

import (
	"cmp"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/playback/procedure"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/form"
)

// A director is a script or a procedure, which a scene names.
type director struct {
	noun  string
	field func(*schema.Scene) *string
}

var (
	aProcedure = director{"procedure", func(s *schema.Scene) *string { return &s.Procedure }}
	aScript    = director{"script", func(s *schema.Scene) *string { return &s.Script }}
)

// attach gives the scene a script or a procedure, once any first steps have been taken. With no name it detaches it, and the file stays.
func (b *Board) attach(action string, sort director, name string, first ...func(*editing.Draft) error) error {
	return b.apply(action, func(d *editing.Draft) error {
		for _, step := range first {
			_ = step(d) // the draft keeps the fault
		}
		return d.EditScene(b.work.Stage.Scene().Name, func(s *schema.Scene) { *sort.field(s) = name })
	})
}

func (b *Board) attachField(label string, sort director, name string, names []string) form.Field {
	return oneOrNone(label, name, form.None, names, func(chosen string) error {
		if chosen == "" {
			return b.attach("Detach the "+sort.noun, sort, "")
		}
		return b.attach("Attach the "+sort.noun+" "+chosen, sort, chosen)
	})
}

// adopt makes a file of a procedure, and gives it to the scene.
func (b *Board) adopt(action string, p procedure.Procedure) error {
	p.Name = form.Unused(p.Name, b.work.Document.Project().Procedures())
	b.Enter(nil)
	return b.attach(action, aProcedure, p.Name, func(d *editing.Draft) error { return d.PutProcedure(&p) })
}

func (b *Board) createProcedure() error {
	p := procedure.Procedure{Name: b.work.Stage.Scene().Name, Net: procedure.Net{Start: []string{"ready"}, End: []string{"done"}}}
	const mostAtFirst = 8 // of a crowd
	for _, id := range union([]string{b.work.Stage.Scene().Trainee}, b.choices().agents()) {
		if len(p.Actors) < mostAtFirst {
			p.Actors = append(p.Actors, procedure.Actor{ID: id})
		}
	}
	first := editor{&p.Net, &p}.add("step", b.choices().usualStep(stage.ActorsOf(&p)), p.Start, p.End)
	err := b.adopt("Create a procedure", p)
	b.chosen = first
	return err
}

func (b *Board) procedureForm() form.Form {
	p, names := b.procedure(), b.work.Document.Project().Procedures()
	if p == nil {
		fields := []form.Field{form.Note("A procedure says which steps a team takes, in which orders, and who may take each."),
			mainButton("Create a procedure", b.createProcedure)}
		if len(names) > 0 {
			fields = append(fields, b.attachField("Or use this one", aProcedure, "", names))
		}
		return form.Form{Title: "No procedure", Sections: []form.Section{form.Group("", fields...)}}
	}
	sections := []form.Section{form.Group("", b.attachField("The scene follows", aProcedure, p.Name, names),
		commands("Export it as", exportFormats, b.export)), b.actorSection()}
	about := form.Text("What it is about", p.About, func(text string) error {
		return b.edit("Describe the procedure", func(p *procedure.Procedure) { p.About = text })
	}).OnLines()
	reach := form.Number("Actions count within, m", cmp.Or(p.Reach, procedure.UsualReach), func(metres float64) error {
		return b.edit("Change the reach", func(p *procedure.Procedure) { p.Reach = metres })
	})
	return form.Form{Title: "The procedure " + form.Quote(p.Name), Sections: append(append(sections, b.roleSections()...),
		form.Group("More", reach, about, form.Button("Create another procedure", b.createProcedure)))}
}

func (b *Board) createScript() error {
	name := form.Unused(b.work.Stage.Scene().Name, b.work.Document.Project().Scripts())
	return b.attach("Create a script", aScript, name, func(d *editing.Draft) error {
		return d.PutFile(project.ScriptFile(name), []byte(project.NewScript()))
	})
}

// ScriptMenu chooses the scene's script, while the text has the place of the form.
func (b *Board) ScriptMenu() form.Field {
	const another = "Create another script"
	menu := b.attachField("The scene follows", aScript, b.work.Stage.Scene().ScriptName(), b.work.Document.Project().Scripts())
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
func (b *Board) scriptForm() form.Form {
	names := b.work.Document.Project().Scripts()
	fields := []form.Field{form.Note("A script directs the supporting cast: who comes, goes and acts on which cue."),
		mainButton("Create a script", b.createScript)}
	if len(names) > 0 {
		fields = append(fields, b.attachField("Or use this one", aScript, "", names))
	}
	return form.Form{Title: "No script", Sections: []form.Section{form.Group("", fields...)}}
}
