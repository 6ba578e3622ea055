package sceneeditor

import (
	"cmp"
	"math"
	"path"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/schema"
	"understudy/scene/mesh"
	"understudy/ui/internal/widgets/form"
	"understudy/xstl"
)

// A kind is one of the project's, as it has been read and as it is written.
type kind struct {
	*Editor
	sheet
	read  *project.Kind
	entry *schema.Kind
}

func (e *Editor) kind(name string) kind {
	return kind{e, sheet{e, name}, e.project.Kind(name), schema.Find(e.settings.Kinds, name)}
}

func (k kind) form() form.Form {
	name, entry := k.entry.Name, k.entry
	rename := k.renameField("Name", xstl.KindName, "", name)
	sections := []form.Section{
		form.Group("", append([]form.Field{rename}, k.modelFields()...)...),
		form.Fold("Looks and size", "looks", k.lookFields()...),
		form.Fold("Handling", "handling",
			k.number("Steered at, m/s", &entry.Speed).Or(written(k.read.Speed)),
			k.flag("Wheeled: it cannot turn on the spot", &entry.Wheeled),
			k.number("Speeds up, m/s²", &entry.Acceleration).Or("at once"),
			k.number("Brakes, m/s²", &entry.Braking).Or("at once"),
			k.number("Turns, °/s", &entry.TurnRate).Or("at once"),
			k.flag("Keeps to a route only when told", &entry.FreeSteering),
			k.flag("Goes round obstacles", &entry.AvoidsObstacles)),
	}
	own := variables{k.Editor, name, &entry.Variables}
	more := []form.Field{form.Button("Add variable", func() error { return own.add("amount", false) })}
	if k.read.IsAgent() {
		sections = append(sections, k.behaviour(name).ringSection("Rings"), k.behaviour(name).senseSection("Senses"))
		more = append(more, form.Button("Add parameter", func() error { return own.add("limit", true) }))
	}
	sections = append(sections, form.Group("Actions",
		form.Note("What you can make it do with a key, and so teach it. A state or an event is an action that others notice.")))
	for i, written := range entry.Actions {
		sections = append(sections, action{sheet{k.Editor, written.Name}, k, &k.read.Actions[i], written}.section())
	}
	sections = append(sections,
		form.Group("", form.Row(
			k.actionButton("Add action", "act", schema.Effects{Speed: "2"}),
			k.actionButton("Add state", "show", schema.Effects{State: []string{"active"}}),
			k.actionButton("Add event", "tell", schema.Effects{Emit: "signal"})), k.attackButton()),
		form.Group("Variables",
			form.Note("What each one carries, such as health. A parameter is one that its teeth use in place of a fixed value.")))
	sections = append(sections, own.sections()...)
	sections = append(sections, form.Group("", form.Row(more...)), form.Group("The whole kind", form.Button("Delete kind", k.delete)))
	return form.Form{Title: name + " (a kind)", Sections: sections}
}

func (k kind) lookFields() []form.Field {
	fields := []form.Field{form.Choice("Shape", k.read.Shape, render.Shapes(), setter(k.sheet, "Shape", &k.entry.Shape)),
		k.text("Colour", &k.entry.Colour).AsColour().Or("teal, or #2a9d8f")}
	fields = append(fields, k.size(&k.entry.Size, k.read.Size)...)
	fields = append(fields, form.Flag("Solid: others stop at it", k.read.Solid, func(on bool) error {
		k.entry.Solid = &on
		return k.put("Solid")
	}))
	if k.read.Solid {
		fields = append(fields, k.touchFields()...)
	}
	if !k.read.IsAgent() {
		fields = append(fields, k.flag("Scenery: agents do not notice it", &k.entry.Scenery))
	}
	return fields
}

func (k kind) actionButton(label, stem string, effect schema.Effects) form.Field {
	return form.Button(label, func() error {
		name := unusedWord(stem, schema.Names(k.entry.Actions))
		k.entry.Scenery = false
		k.entry.Actions = append(k.entry.Actions, held(name, cmp.Or(k.freeKeys("")...), effect))
		return k.commitAndOpen("action "+name, "Add "+name)
	})
}

// keyNames has first those that new actions get.
var keyNames = strings.Fields("1 2 3 4 5 6 7 8 9 0 Space Up Down Left Right A B C D E F G H I J K L M N O P Q R S T U V W X Y Z")

// freeKeys lists those that no action has, but for one.
func (k kind) freeKeys(but string) []string {
	keys := keyNames
	for _, action := range k.read.Actions {
		if action.Name != but {
			keys = without(keys, action.Key)
		}
	}
	return keys
}

func (k kind) delete() error {
	name := k.entry.Name
	for _, s := range k.project.Scenes {
		for _, role := range s.Cast {
			if role.Kind.Name == name {
				return form.Refuse("Delete its bodies first, or change their kind.", "the kind is in use: %q in the scene %q is of the kind %q",
					role.ID, s.Name, name)
			}
		}
	}
	k.settings.Kinds = without(k.settings.Kinds, k.entry)
	removeComb := func(d *editing.Draft) error { return d.RemoveFile(project.CombFile(name)) }
	return k.commitAndChoose(selection{}, "Delete the kind "+name, removeComb)
}

func (k kind) modelFields() []form.Field {
	const asInFile = "As its file says"
	entry, model, size := k.entry, k.read.Model, k.read.Size
	importing := form.Switch("Import model…", func() { k.AskFile(mesh.Extensions(), k.importModel) })
	if model == nil {
		return []form.Field{importing}
	}
	fields := []form.Field{form.Note("Its model is " + path.Base(model.File) + ".")}
	for _, warning := range model.Warnings {
		fields = append(fields, form.Note(warning))
	}
	remove := form.Button("Remove model", func() error {
		entry.Model, entry.ModelUp, entry.ModelTurn, entry.Size = "", "", "", sizeOf(size)
		return k.put("Model")
	})
	turn := form.Button("Turn model", func() error {
		entry.ModelTurn = schema.UnlessZero(math.Mod(entry.ModelTurn.Or(0)+90, 360))
		entry.Size = sizeOf(r3.Vector{X: size.Y, Y: size.X, Z: size.Z})
		return k.commit("Turn the model of " + entry.Name)
	})
	resize := form.Button("Use its own size", func() error {
		entry.Size = schema.Size{model.Size.X, model.Size.Y, model.Size.Z}
		return k.put("Size")
	})
	up := form.Choice("Axis that is up", entry.ModelUp, []string{"y", "z"}, setter(k.sheet, "Axis that is up", &entry.ModelUp))
	return append(fields, form.Row(importing, remove), form.Row(turn, resize), up.OrNone(asInFile))
}

// importModel keeps the model's proportions, at the kind's greatest measure, as a file's units may be any.
func (k kind) importModel(file string) error {
	greatest := func(size r3.Vector) float64 { return max(size.X, size.Y, size.Z) }
	k.catchUp()
	return k.commit("Import a model for "+k.read.Name, func(d *editing.Draft) error {
		model, err := d.ImportModel(k.read.Name, file)
		if err != nil || greatest(model.Size) == 0 {
			return err
		}
		size := model.Size.Mul(greatest(k.read.Size) / greatest(model.Size))
		return d.EditKind(k.read.Name, func(entry *schema.Kind) { entry.Size = sizeOf(size) })
	})
}
