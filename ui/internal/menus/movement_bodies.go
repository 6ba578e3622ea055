package menus

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/scene"
)

func nearest(kind string) combs.Whom { return combs.Whom{Kind: kind, Several: true} }

// firstWhom is the likeliest body for a movement to speak of, other than one that it has.
func (f *form) firstWhom(taken combs.Whom) combs.Whom {
	if f.hasBody() && taken != combs.It {
		return combs.It
	}
	return nearest(f.firstKind(taken))
}

// firstKind is, as far as the project has others, neither the agent's nor that of a body which is taken.
func (f *form) firstKind(taken combs.Whom) string {
	unlikely := []string{f.kind.Name, scene.AreaKind, taken.Kind}
	if taken == combs.It {
		subject, _ := f.tooth.When.Subject()
		unlikely = append(unlikely, scene.BareKind(subject))
	}
	for ; len(unlikely) > 0; unlikely = unlikely[:len(unlikely)-1] {
		for _, kind := range f.options["kind"] {
			if !slices.Contains(unlikely, plain(kind)) {
				return plain(kind)
			}
		}
	}
	return f.kind.Name
}

// whomCell shows a body that a movement speaks of, and offers all others.
func (f *form) whomCell(now combs.Whom, set func(combs.Whom) Change) Cell {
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
	own := f.newParameters("body", 0, func(name string) Change {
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
func (f *form) ownBodies() (bodies []combs.Reference) {
	for _, parameter := range f.parameters("body") {
		bodies = append(bodies, combs.Reference{Source: combs.Parameter, Name: parameter})
	}
	return append(bodies, f.namingVariables("my", combs.MyVariable)...)
}

// itsBodies lists those variables of the tooth's body.
func (f *form) itsBodies() []combs.Reference {
	if !f.hasBody() {
		return nil
	}
	return f.namingVariables("its", combs.ItsVariable)
}

func (f *form) namingVariables(owner string, source combs.Source) (bodies []combs.Reference) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(f.options[owner+" word"], f.options[owner+" body"])))) {
		bodies = append(bodies, combs.Reference{Source: source, Name: plain(name)})
	}
	return bodies
}

func (f *form) namedBodies() (bodies []combs.Reference) {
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
