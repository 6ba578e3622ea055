package directeditor

import (
	"slices"

	"understudy/playback/procedure"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/form"
)

func (b *Board) placeForm(place string) form.Form {
	net, usual := b.procedure().Subnet(b.path...), b.choices().usualStep(stage.ActorsOf(b.procedure()))
	change := func(name string, change func(editor) Node) func() error {
		return func() error { return b.editNet(name+" "+form.Quote(place), change) }
	}
	flag := func(label, what string, of func(*procedure.Net) *[]string) form.Field {
		return form.Flag(label, slices.Contains(*of(net), place), func(bool) error {
			return change("Change the "+what+" at", func(e editor) Node {
				*of(e.Net) = toggled(*of(e.Net), place)
				return b.chosen
			})()
		})
	}
	steps := func(label string, of func(*procedure.Step) *[]string) form.Field {
		linked := slices.DeleteFunc(slices.Clone(net.Steps), func(step procedure.Step) bool { return !slices.Contains(*of(&step), place) })
		field := someOf(label, namesOf(linked), "no step", namesOf(net.Steps), nil)
		field.Set = func(name string) error {
			return stepEditor{b, stepIn(net, name)}.change("the places", func(step *procedure.Step) { *of(step) = toggled(*of(step), place) })
		}
		return field
	}
	title, nesting := "The place ",
		[]form.Field{form.Note("A subnet is a procedure within this place. The token leaves when that has finished."),
			form.Button("Put a subnet in it", change("Put a subnet in", func(e editor) Node { return e.nest(place, usual) }))}
	if net.Subnet(place) != nil {
		title, nesting = "The subnet ", []form.Field{mainButton("Enter the subnet", func() error {
			b.Click(b.chosen)
			return nil
		}), form.Button("Delete the subnet, and keep the place", change("Delete the subnet", func(e editor) Node { return e.unnest(place) }))}
	}
	return form.Form{Title: title + form.Quote(place), Sections: []form.Section{
		form.Group("", nameField("Name", place, net.Places(), func(name string) error {
			return change("Rename the place", func(e editor) Node { return e.renamePlace(place, name) })()
		}), form.Button("Add a step after it", change("Add a step after", func(e editor) Node { return e.addAfterPlace(place, usual) }))),
		form.Group("Tokens",
			flag("It has one at the start", "start", func(n *procedure.Net) *[]string { return &n.Start }),
			flag("It needs one at the end", "end", func(n *procedure.Net) *[]string { return &n.End }),
			steps("Gets one from", func(step *procedure.Step) *[]string { return &step.To }),
			steps("Gives it to", func(step *procedure.Step) *[]string { return &step.From })),
		form.Group("Subnet", nesting...),
		form.Group("", form.Button("Delete this place", change("Delete the place", func(e editor) Node { return e.renamePlace(place) })))}}
}
