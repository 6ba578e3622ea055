package menus

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/scene"
)

func nearest(kind string) combs.Whom { return combs.Whom{Kind: kind, Several: true} }

// A bodyMenu offers the bodies that a movement or an action can speak of.
type bodyMenu struct{ scope }

// whomCell shows a body that a movement speaks of, and offers all others.
func (f bodyMenu) whomCell(now combs.Whom, set func(combs.Whom) Change) Cell {
	item := func(label string, whom combs.Whom) Item {
		return Item{Label: label, Checked: whom == now, Change: set(whom)}
	}
	referred := func(references []combs.Reference) (items []Item) {
		for _, reference := range references {
			whom := combs.Whom{Named: reference}
			items = append(items, item(whom.Words(), whom))
		}
		return items
	}
	var menu []Item
	if f.hasBody() {
		menu = append([]Item{item("it, the same body", combs.It)}, referred([]combs.Reference{{Source: combs.There}})...)
	}
	for _, kind := range f.options["kind"] {
		whom := nearest(plain(kind))
		label := whom.Words()
		whom.Ahead = now.Ahead
		if whom.Kind == now.Kind {
			whom = now
		}
		menu = append(menu, item(label, whom))
	}
	own := parameterMenu(f).newParameters("body", 0, func(name string) Change {
		return set(combs.Whom{Named: combs.Reference{Source: combs.Parameter, Name: name}})
	})
	menu = slices.Concat(menu, submenu("One by name", referred(f.namedBodies())),
		submenu("Parameter or variable", append(referred(slices.Concat(f.ownBodies(), f.itsBodies())), own...)))
	if now.Kind == "" {
		return Cell{Text: now.Words(), Menu: menu}
	}
	narrowed := now
	narrowed.State = ""
	states := []Item{item("any", narrowed)}
	for _, state := range f.options["state"] {
		narrowed.State = plain(state)
		states = append(states, item(narrowed.State, narrowed))
	}
	narrowed.State, narrowed.Ahead = now.State, !now.Ahead
	return Cell{Text: now.Words(), Menu: append(menu, Item{}, Item{Label: "In the state", Items: states},
		Item{Label: "Only one that is ahead", Checked: now.Ahead, Change: set(narrowed)})}
}

// ownBodies lists the parameters and the agent's variables that can name a body.
func (f bodyMenu) ownBodies() (bodies []combs.Reference) {
	for _, parameter := range parameterMenu(f).parameters("body") {
		bodies = append(bodies, combs.Reference{Source: combs.Parameter, Name: parameter})
	}
	return append(bodies, f.namingVariables("my", combs.MyVariable)...)
}

// itsBodies lists those variables of the tooth's body.
func (f bodyMenu) itsBodies() []combs.Reference {
	if !f.hasBody() {
		return nil
	}
	return f.namingVariables("its", combs.ItsVariable)
}

func (f bodyMenu) namingVariables(owner string, source combs.Source) (bodies []combs.Reference) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(f.options[owner+" word"], f.options[owner+" body"])))) {
		bodies = append(bodies, combs.Reference{Source: source, Name: plain(name)})
	}
	return bodies
}

func (f bodyMenu) namedBodies() (bodies []combs.Reference) {
	for _, id := range f.options["id"] {
		bodies = append(bodies, combs.Reference{Source: combs.Literal, Value: scene.Value{Word: plain(id)}})
	}
	return bodies
}

// keepBodies is for a tooth whose stimulus was about a kind. If it now names no body, what moved by "it" goes by the nearest of that kind.
func keepBodies(t *combs.Tooth, kind string) {
	if _, hasBody := t.When.Subject(); hasBody || kind == "" {
		return
	}
	t.Do = combs.Mode{Parts: t.Do}.WithMovements(func(m combs.Movement) combs.Movement {
		for _, whom := range m.Whoms() {
			if source := whom.Named.Source; source == combs.Subject || source == combs.There {
				*whom = nearest(scene.BareKind(kind))
			}
		}
		return m
	}).Parts
}
