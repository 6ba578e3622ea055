package menus

import (
	"fmt"
	"slices"

	"understudy/condnet"
)

// Add puts a new tooth at the top, and returns the id that it will have.
func (l *Lexicon) Add(comb *condnet.Comb) (id string, change Change) {
	id = unusedID(comb, "new tooth")
	return id, Change{"Add a tooth", func(comb *condnet.Comb) error {
		kind, step := "body", condnet.Mode{}
		if i := slices.IndexFunc(l.options["kind"], func(other string) bool { return plain(other) != l.kind.Name }); i >= 0 {
			kind = l.options["kind"][i]
		}
		for _, action := range slices.Backward(l.kind.Actions) {
			if step.Action == "" || !slices.Contains(condnet.Mode{Parts: comb.Otherwise}.Actions(), action.Name) {
				step.Action = action.Name
			}
		}
		when, err := comb.Vocabulary.Parse("a " + kind + " is near")
		l.declare(comb, step.Action)
		comb.Teeth = slices.Insert(comb.Teeth, 0, condnet.Tooth{ID: id, Name: id, When: when, Do: []condnet.Mode{step}})
		return err
	}}
}

func unusedID(comb *condnet.Comb, stem string) string {
	id := stem
	for n := 2; slices.ContainsFunc(comb.Teeth, func(t condnet.Tooth) bool { return t.ID == id || t.Name == id }); n++ {
		id = fmt.Sprintf("%s %d", stem, n)
	}
	return id
}

// Duplicate puts a copy of a tooth above it. That of an included tooth is the comb's own, and stands above all from its file.
func Duplicate(tooth *condnet.Tooth) Change {
	return rearrange("Duplicate", tooth, func(comb *condnet.Comb, from, _ int) {
		copied := *tooth
		copied.ID = unusedID(comb, tooth.Name+" copy")
		copied.Name, copied.Seal, copied.Lesson, copied.From = copied.ID, "", "", ""
		comb.Teeth = slices.Insert(comb.Teeth, from, copied)
	})
}

// Delete removes one of the comb's own teeth.
func Delete(tooth *condnet.Tooth) Change {
	if tooth.From != "" {
		return refusal("this tooth comes from "+tooth.From, "Delete it there, or remove the include line under Text.")
	}
	return rearrange("Delete", tooth, func(comb *condnet.Comb, from, to int) { comb.Teeth = slices.Delete(comb.Teeth, from, to) })
}

// Move puts a tooth above the one that has the given place now. The teeth of an included file stay together.
func Move(tooth *condnet.Tooth, above int) Change {
	return rearrange("Move", tooth, func(comb *condnet.Comb, from, to int) {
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

// rearrange gives a change the places of a tooth, or of all that come from its file.
func rearrange(verb string, tooth *condnet.Tooth, change func(comb *condnet.Comb, from, to int)) Change {
	return Change{verb + " “" + tooth.Name + "”", func(comb *condnet.Comb) error {
		along := func(t condnet.Tooth) bool { return t.ID == tooth.ID || t.From != "" && t.From == tooth.From }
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
