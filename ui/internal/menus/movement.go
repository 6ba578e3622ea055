package menus

import (
	"cmp"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/runtime"
)

// verbMenu offers each way of moving, in three submenus, as one would be taller than the window. The movement may be nil.
func verbMenu(guess firstGuess, old *combs.Movement, choose func(*combs.Movement) Change) []Item {
	old = cmp.Or(old, &combs.Movement{})
	var going, staying, keeping []Item
	for i := range combs.Verbs {
		verb := &combs.Verbs[i]
		item := Item{Label: verbLabel(verb), Checked: verb.Name == old.Verb, Change: choose(guess.withVerb(*old, verb))}
		switch {
		case strings.HasPrefix(verb.Sentence, "stay") || verb.Name == runtime.Stand:
			staying = append(staying, item)
		case strings.Contains(verb.Sentence, "at up to"):
			keeping = append(keeping, item)
		default:
			going = append(going, item)
		}
	}
	return slices.Concat(submenu("Move", going), submenu("Stay", staying), submenu("Keep up", keeping))
}

// verbLabel is the sentence with dots for its blanks, and without the speed that nearly all have.
func verbLabel(verb *combs.Verb) string {
	sentence := strings.NewReplacer(", at up to {speed}", "", " at {speed}", "", " and {speed}", "", "{place} {body}", "a place beside …",
		"{body} {distance} and {headway} behind", "{body}", ", {distance} from {body}", "", "{distance}", "… m").Replace(verb.Sentence)
	return blankPattern.ReplaceAllString(sentence, "…")
}

// A movementForm edits the movement of a step.
type movementForm struct {
	scope
	move combs.Movement
	set  func(*combs.Movement) Change
}

// alter works on a copy, as the modes of other combs share the movement.
func (f movementForm) alter(change func(*combs.Movement)) Change {
	changed := f.move
	change(&changed)
	dropMisfits(&changed)
	return f.set(&changed)
}

// cells shows the verb's sentence, and hangs the menu on its first words.
func (f movementForm) cells(menu []Item) []Cell {
	cells, shown, inWords := []Cell{{Menu: menu}}, map[string]bool{}, true
	for _, piece := range combs.VerbNamed(f.move.Verb).Pieces() {
		value, unit := f.move.Number(piece)
		switch whom := f.move.Whom(piece); {
		case piece == ",":
			if last := &cells[len(cells)-1]; last.Menu == nil {
				last.Text += ","
			}
			continue
		case value != nil:
			cells = append(cells, f.amount(unit, unit != "m/s", func(m *combs.Movement) *float64 {
				own, _ := m.Number(piece)
				return own
			})...)
		case whom != nil && shown[piece]:
			cells = append(cells, words(whom.Words()))
		case whom != nil:
			cells = append(cells, bodyMenu{f.scope}.whomCell(*whom,
				func(w combs.Whom) Change { return f.alter(func(m *combs.Movement) { *m.Whom(piece) = w }) }))
		case piece == "{place}":
			cells = append(cells, f.placeCells()...)
		case inWords:
			cells[len(cells)-1].Text = strings.TrimSpace(cells[len(cells)-1].Text + " " + piece)
		default:
			cells = append(cells, words(piece))
		}
		shown[piece], inWords = true, !strings.HasPrefix(piece, "{")
	}
	return cells
}

func (f movementForm) amount(unit string, mayBeZero bool, field func(*combs.Movement) *float64) []Cell {
	return numberBox(*field(&f.move), unit, func(x float64) Change {
		switch {
		case x <= 0 && !mayBeZero:
			return notAboveZero
		case x < 0:
			return belowZero
		}
		return f.alter(func(m *combs.Movement) { *field(m) = x + 0 })
	})
}

// placeCells show each offset of the place. Only one that flies has a height.
func (f movementForm) placeCells() (cells []Cell) {
	for axis, offset := range f.move.Offsets() {
		if offset.Metres == &f.move.Up && !f.move.Flying {
			break
		} else if axis > 0 {
			cells = append(cells, words("and"))
		}
		cells = append(cells, f.offsetCells(offset, func(x float64) Change {
			return f.alter(func(m *combs.Movement) { *m.Offsets()[axis].Metres = x + 0 })
		})...)
	}
	return cells
}

// offsetCells show a length and its side. One below zero goes to the other side.
func (f movementForm) offsetCells(offset combs.Offset, set func(float64) Change) []Cell {
	sign, side := 1.0, Cell{Text: offset.Positive}
	if *offset.Metres < 0 {
		sign, side.Text = -1, offset.Negative
	}
	metres := *offset.Metres * sign
	some := cmp.Or(metres, firstGuess{f.scope}.firstDistance()) // at none, it would be on neither side
	side.Menu = []Item{{Label: offset.Positive, Checked: *offset.Metres > 0, Change: set(some)},
		{Label: offset.Negative, Checked: *offset.Metres < 0, Change: set(-some)}}
	return append(numberBox(metres, "m", func(x float64) Change { return set(x * sign) }), side)
}

// SetMovement changes one of the movements of a tooth, or with nil of "otherwise", by its place among them.
// It is refused if that one is no longer what it was.
func SetMovement(tooth *combs.Tooth, place int, was, becomes combs.Movement) Change {
	return Change{"Change how " + titleOf(tooth) + " moves", func(comb *combs.Comb) error {
		modes := comb.Modes(cmp.Or(tooth, &combs.Tooth{}).ID)
		if modes == nil {
			return errGone
		}
		all := combs.Mode{Parts: *modes}
		if movements := all.Movements(); place >= len(movements) || *movements[place] != was {
			return refusal("that movement has changed meanwhile", "Try again.").Apply(comb)
		}
		at := -1
		*modes = all.WithMovements(func(m combs.Movement) combs.Movement {
			if at++; at == place {
				return becomes
			}
			return m
		}).Parts
		return nil
	}}
}
