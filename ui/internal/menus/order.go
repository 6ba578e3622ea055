package menus

import (
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/scene"
)

// Add puts a new tooth at the top, and returns the id that it will have.
func (l *Lexicon) Add(comb *combs.Comb) (id string, change Change) {
	id = unusedID(comb, "new tooth")
	return id, Change{"Add a tooth", func(comb *combs.Comb) error {
		var step combs.Mode
		for _, action := range slices.Backward(l.kind.Actions) {
			if step.Action == "" || !slices.Contains(combs.Mode{Parts: comb.Otherwise}.Actions(), action.Name) {
				step.Action = action.Name
			}
		}
		when, err := comb.Vocabulary.Parse("a " + l.otherKind() + " is near")
		if err != nil {
			return err
		}
		tooth := combs.Tooth{ID: id, Name: id, When: when}
		if step.Action == "" {
			step.Move = firstGuess{l.scopeOf(comb, &tooth)}.firstMovement()
		}
		tooth.Do = []combs.Mode{step}
		l.declare(comb, step.Action)
		comb.Teeth = slices.Insert(comb.Teeth, 0, tooth)
		return nil
	}}
}

// otherKind is the first that a new stimulus might speak of.
func (l *Lexicon) otherKind() string {
	for _, kind := range l.options["kind"] {
		if plain(kind) != l.kind.Name && plain(kind) != scene.AreaKind {
			return kind
		}
	}
	return "body"
}

// unused numbers a name until it is free.
func unused(stem string, taken func(string) bool) string {
	name := stem
	for n := 2; taken(name); n++ {
		name = fmt.Sprintf("%s %d", stem, n)
	}
	return name
}

func unusedID(comb *combs.Comb, stem string) string {
	return unused(stem, func(id string) bool {
		return slices.ContainsFunc(comb.Teeth, func(t combs.Tooth) bool { return t.ID == id || t.Name == id })
	})
}

// Duplicate puts a copy of a tooth above it. That of an included tooth is the comb's own, and stands above all from its file.
func Duplicate(tooth *combs.Tooth) Change {
	return rearrange("Duplicate", tooth, func(comb *combs.Comb, from, _ int) {
		copied := *tooth
		copied.ID = unusedID(comb, tooth.Name+" copy")
		copied.Name, copied.Seal, copied.Lesson, copied.From, copied.Group = copied.ID, "", "", "", ""
		comb.Teeth = slices.Insert(comb.Teeth, from, copied)
	})
}

// Delete removes one of the comb's own teeth.
func Delete(tooth *combs.Tooth) Change {
	if tooth.From != "" {
		return refusal("this tooth comes from "+tooth.From, "Delete it there, or remove the include line under Text.")
	}
	return rearrange("Delete", tooth, func(comb *combs.Comb, from, to int) {
		comb.Teeth = slices.Delete(comb.Teeth, from, to)
		freeUnperformed(comb)
	})
}

// Move puts a tooth above the one that has the given place now. The teeth of an included file stay together.
func Move(tooth *combs.Tooth, above int) Change {
	return rearrange("Move", tooth, func(comb *combs.Comb, from, to int) {
		teeth, at := comb.Teeth, max(0, min(above, len(comb.Teeth)))
		for at > 0 && at < len(teeth) && teeth[at].From != "" && teeth[at].From == teeth[at-1].From {
			if above < from {
				at--
			} else {
				at++
			}
		}
		if at < from {
			comb.Teeth = slices.Concat(teeth[:at], teeth[from:to], teeth[at:from], teeth[to:])
		} else if at > to {
			comb.Teeth = slices.Concat(teeth[:from], teeth[to:at], teeth[from:to], teeth[at:])
		}
	})
}

// Reorder is Move for places in order of urgency. Only teeth with the same priority, and within the same activity, go by their places.
func Reorder(comb *combs.Comb, tooth *combs.Tooth, above int) Change {
	ranked := comb.Ranked().Teeth
	place := func(id string) int {
		return slices.IndexFunc(comb.Teeth, func(t combs.Tooth) bool { return t.ID == id })
	}
	peer := func(t combs.Tooth) bool {
		return t.Priority == tooth.Priority && t.Within == tooth.Within && t.ID != tooth.ID
	}
	now := slices.IndexFunc(ranked, func(t combs.Tooth) bool { return t.ID == tooth.ID })
	above = max(0, min(above, len(ranked)))
	for i := above; i < now; i++ {
		if peer(ranked[i]) {
			return Move(tooth, place(ranked[i].ID))
		}
	}
	for i := above - 1; i > now; i-- {
		if peer(ranked[i]) {
			return Move(tooth, place(ranked[i].ID)+1)
		}
	}
	return refusal("its priority and its activity keep the tooth where it is", "Press Edit, and change those under Urgency.")
}

// rearrange gives a change the places of a tooth, or of all that come from its file.
func rearrange(verb string, tooth *combs.Tooth, change func(comb *combs.Comb, from, to int)) Change {
	return Change{verb + " “" + tooth.Name + "”", func(comb *combs.Comb) error {
		along := func(t combs.Tooth) bool { return t.ID == tooth.ID || t.From != "" && t.From == tooth.From }
		from := slices.IndexFunc(comb.Teeth, along)
		if from < 0 {
			return errGone
		}
		to := from + 1
		for to < len(comb.Teeth) && along(comb.Teeth[to]) {
			to++
		}
		change(comb, from, to)
		return nil
	}}
}
