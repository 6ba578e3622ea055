package bench

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
	"understudy/ui/internal/menus"
)

const sensesKey = "senses"

func (b *Bench) sensesOf(kind string) scene.Senses {
	if comb := b.project.Combs[kind]; comb != nil {
		return comb.Senses
	}
	return scene.Senses{}
}

// setSenses changes them in the file that they come from, which may be that of a group.
func (b *Bench) setSenses(kind string, senses scene.Senses) error {
	change := b.changeComb(kind, func(comb *combs.Comb) { comb.Senses = senses })
	if comb := b.project.Combs[kind]; comb != nil {
		if home, included := menus.SensesHome(b.project.Includes(comb), comb); included {
			home.Comb.Senses = senses
			change = func(d *project.Draft) error { return d.PutFile(home.File, home.Comb.Format()) }
		}
	}
	return b.edit("Set the senses of "+kind, change)
}

func (b *Bench) senseSection(kind, title string) Section {
	senses := b.sensesOf(kind)
	fields := []Field{FlagField("Perceives only what it senses", senses.Limited(), func(on bool) error {
		if on {
			return b.setSenses(kind, menus.FirstSenses)
		}
		return b.setSenses(kind, scene.Senses{})
	})}
	if !senses.Limited() {
		return Section{Title: title, Key: sensesKey, Fields: append(fields, note("Now it knows every body at all times, even through walls."))}
	}
	for i, sense := range menus.SensesOf(senses) {
		fields = append(fields, NumberField(sense.Name+", "+sense.Unit, sense.Value, func(value float64) error {
			changed, err := menus.WithSense(senses, i, value)
			if err != nil {
				return err
			}
			return b.setSenses(kind, changed)
		}))
	}
	return Section{Title: title, Key: sensesKey,
		Fields: append(fields, note("Solid bodies hide what is behind them. With 0 it lacks that sense."))}
}

// sketchSenses shows those of the selected agent or, while a kind's are open, of the first of that kind.
func (b *Bench) sketchSenses(s *sketch) {
	role := b.ringed()
	if at := slices.IndexFunc(b.scene.Cast, func(r playback.Role) bool { return r.Kind.Name == b.chosen.kind }); at >= 0 &&
		b.opened == sensesKey {
		role = &b.scene.Cast[at]
	}
	if role != nil {
		s.Overlay.Agent = role.ID
		b.project.ExplainMind(s.Snapshot, b.sensesOf(role.Kind.Name), nil)
	}
}

// groupSections is empty unless the body's behaviour has groups. A member has the group's name among its states.
func (b *Bench) groupSections(role *playback.Role) []Section {
	comb := b.project.Combs[role.Kind.Name]
	if comb == nil {
		return nil
	}
	var fields []Field
	for _, included := range b.project.Includes(comb) {
		if included.Group == "" {
			continue
		}
		fields = append(fields, FlagField(included.Group, scene.Has(role.State, included.Group), func(on bool) error {
			states := slices.DeleteFunc(scene.Split(role.State), func(state string) bool { return state == included.Group })
			if on {
				states = append(states, included.Group)
			}
			return sheet{b, role.ID}.states("Groups", b.entry(role.ID).get("state")).Set(scene.Join(states...))
		}))
	}
	if fields == nil {
		return nil
	}
	return []Section{{Title: "Groups", Key: "groups",
		Fields: append(fields, note("It has the teeth and rules of each, and of the groups that those inherit from."))}}
}

// likelyTarget is the kind that an action with the given effect is first aimed at.
func (b *Bench) likelyTarget(effect string, own *project.Kind) string {
	for _, kind := range b.project.Kinds {
		place := kind.Shape == zone.shape
		if !kind.Scenery && len(kind.Actions) == 0 && (effect == "get" && !place || effect == "put" && place) {
			return kind.Name
		}
	}
	return own.Name
}

func (s sheet) carryingFields(effect string, value spot) []Field {
	about := "It picks up the nearest body of this kind, if that is within arm's reach."
	if effect == "put" {
		about = "It puts its load on the nearest body of this kind, if that is a place within reach, and otherwise down before itself."
	}
	return []Field{choiceField("Nearest", value.text(), s.kindNames(), func(kind string) error { return s.put("Nearest", value.set(kind)) }),
		note(about)}
}
