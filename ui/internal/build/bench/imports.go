package bench

import (
	"cmp"
	"math"
	"path"
	"strings"

	"understudy/internal/project"
	"understudy/scene/mesh"
)

const asInFile = "As its file says"

func (b *Bench) modelFields(kind *project.Kind) []Field {
	entry, s := b.kindEntry(kind.Name), sheet{b, kind.Name}
	row := []button{{"Import model…", func() error {
		b.AskFile(mesh.Extensions(), func(file string) error { return b.importModel(kind, file) })
		return nil
	}}}
	if kind.Model == nil {
		return []Field{buttons(row...)}
	}
	own := kind.Model.Size
	fields := []Field{note("Its model is " + path.Base(kind.Model.File) + ".")}
	for _, warning := range kind.Model.Warnings {
		fields = append(fields, note(warning))
	}
	return append(fields,
		buttons(append(row, button{"Remove model", func() error {
			return s.put("Model", entry.clear("model", "model_up", "model_turn"),
				entry.get("size").set(numbers(kind.Size.X, kind.Size.Y, kind.Size.Z)))
		}})...),
		buttons(button{"Turn model", func() error {
			turn := entry.get("model_turn")
			return b.edit("Turn the model of "+kind.Name, turn.set(unlessZero(math.Mod(turn.number()+90, 360))),
				entry.get("size").set(numbers(kind.Size.Y, kind.Size.X, kind.Size.Z)))
		}}, button{"Use its own size", func() error { return s.put("Size", entry.get("size").set([]float64{own.X, own.Y, own.Z})) }}),
		choiceField("Axis that is up", cmp.Or(entry.get("model_up").text(), asInFile), []string{asInFile, "y", "z"}, func(axis string) error {
			return s.put("Axis that is up", entry.get("model_up").set(unlessZero(strings.TrimPrefix(axis, asInFile))))
		}))
}

// importModel keeps the model's proportions, at the kind's greatest measure, as a file's units may be any.
func (b *Bench) importModel(kind *project.Kind, file string) error {
	b.catchUp()
	return b.edit("Import a model for "+kind.Name, func(d *project.Draft) error {
		model, err := d.ImportModel(kind.Name, file)
		if err != nil {
			return err
		}
		own, greatest := model.Size, max(model.Size.X, model.Size.Y, model.Size.Z)
		if greatest == 0 {
			return nil
		}
		own = own.Mul(max(kind.Size.X, kind.Size.Y, kind.Size.Z) / greatest)
		return b.kindEntry(kind.Name).get("size").set(numbers(own.X, own.Y, own.Z))(d)
	})
}

func (b *Bench) backgroundFields() []Field {
	name, background := b.scene.Name, b.script.get("background")
	s := sheet{b, "the background"}
	fields := []Field{buttons(button{"Import background…", func() error {
		b.AskFile(project.PictureExtensions(), func(file string) error {
			return b.edit("Import a background for "+name, func(d *project.Draft) error { return d.ImportBackground(name, file) })
		})
		return nil
	}})}
	if !background.present() {
		return fields
	}
	centre := b.scene.Background.Centre
	fields = append(fields, s.number("Its width, m", background.get("width")).blank(written(b.scene.Background.Width)))
	fields = append(fields, s.parts(background.get("at"), []float64{centre.X, centre.Y}, "Its centre X, m", "Its centre Y, m")...)
	return append(fields, buttons(button{"Remove background", func() error { return b.edit("Remove the background", background.remove()) }}))
}
