package direct

import (
	"slices"

	"understudy/playback/procedure"
	"understudy/ui/internal/build/bench"
	"understudy/ui/internal/session/stage"
)

func (b *Board) placeForm(place string) bench.Form {
	net, usual := b.procedure().Subnet(b.path...), b.usualStep(stage.ActorsOf(b.procedure()))
	change := func(name string, change func(editor) Node) func() error {
		return func() error { return b.editNet(name+" "+quote(place), change) }
	}
	flag := func(label, what string, of func(*procedure.Net) *[]string) bench.Field {
		return bench.FlagField(label, slices.Contains(*of(net), place), func(bool) error {
			return change("Change the "+what+" at", func(e editor) Node {
				*of(e.Net) = toggled(*of(e.Net), place)
				return b.chosen
			})()
		})
	}
	steps := func(label string, of func(*procedure.Step) *[]string) bench.Field {
		linked := slices.DeleteFunc(slices.Clone(net.Steps), func(step procedure.Step) bool { return !slices.Contains(*of(&step), place) })
		field := someOf(label, namesOf(linked), "no step", namesOf(net.Steps), nil)
		field.Set = func(name string) error {
			return stepEditor{b, stepIn(net, name)}.change("the places", func(step *procedure.Step) { *of(step) = toggled(*of(step), place) })
		}
		return field
	}
	title, nesting := "The place ", []bench.Field{note("A subnet is a procedure within this place. The token leaves when that has finished."),
		button("Put a subnet in it", change("Put a subnet in", func(e editor) Node { return e.nest(place, usual) }))}
	if net.Subnet(place) != nil {
		title, nesting = "The subnet ", []bench.Field{mainButton("Enter the subnet", func() error {
			b.Click(b.chosen)
			return nil
		}), button("Delete the subnet, and keep the place", change("Delete the subnet", func(e editor) Node { return e.unnest(place) }))}
	}
	return bench.Form{Title: title + quote(place), Sections: []bench.Section{
		section("", nameField("Name", place, net.Places(), func(name string) error {
			return change("Rename the place", func(e editor) Node { return e.renamePlace(place, name) })()
		}), button("Add a step after it", change("Add a step after", func(e editor) Node { return e.addAfterPlace(place, usual) }))),
		section("Tokens",
			flag("It has one at the start", "start", func(n *procedure.Net) *[]string { return &n.Start }),
			flag("It needs one at the end", "end", func(n *procedure.Net) *[]string { return &n.End }),
			steps("Gets one from", func(step *procedure.Step) *[]string { return &step.To }),
			steps("Gives it to", func(step *procedure.Step) *[]string { return &step.From })),
		section("Subnet", nesting...),
		section("", button("Delete this place", change("Delete the place", func(e editor) Node { return e.renamePlace(place) })))}}
}
