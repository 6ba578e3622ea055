package menus

import (
	"cmp"

	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/runtime"
)

// A rider is what may stand beside a verb.
type rider struct {
	label  string
	fits   func(*combs.Movement, *combs.Verb) bool // nil if it goes with any
	has    func(*combs.Movement) bool
	add    func(firstGuess, *combs.Movement)
	remove func(*combs.Movement)
	cells  func(movementForm) []Cell // after its label; nil if there are none
}

// riders returns the table. It is no variable, since its cells lead back to it.
func riders() []rider {
	return []rider{
		{label: "closing in", fits: func(_ *combs.Movement, v *combs.Verb) bool { return v.Closes },
			has:    func(m *combs.Movement) bool { return m.Closing > 0 },
			add:    func(_ firstGuess, m *combs.Movement) { m.Closing = runtime.UsualClosing },
			remove: func(m *combs.Movement) { m.Closing = 0 },
			cells: func(f movementForm) []Cell {
				return f.amount("s", false, func(m *combs.Movement) *float64 { return &m.Closing })
			}},
		{label: "keeping pace", fits: func(_ *combs.Movement, v *combs.Verb) bool { return v.Paces },
			has:    func(m *combs.Movement) bool { return m.Paced },
			add:    func(_ firstGuess, m *combs.Movement) { m.Paced = true },
			remove: func(m *combs.Movement) { m.Paced = false }},
		{label: "flying",
			has:    func(m *combs.Movement) bool { return m.Flying },
			add:    func(_ firstGuess, m *combs.Movement) { m.Flying = true },
			remove: func(m *combs.Movement) { m.Flying, m.Up = false, 0 },
			cells:  movementForm.heightCells},
		{label: "avoiding",
			has: func(m *combs.Movement) bool { return m.Avoids != "" },
			add: func(guess firstGuess, m *combs.Movement) {
				m.Avoids, m.Berth = guess.firstKind(m.Body), prose.Round(guess.firstDistance()/2)
			},
			remove: func(m *combs.Movement) { m.Avoids, m.Berth = "", 0 },
			cells:  movementForm.avoidingCells},
		{label: "facing",
			has:    func(m *combs.Movement) bool { return m.Faces.IsSet() },
			add:    func(guess firstGuess, m *combs.Movement) { m.Faces = cmp.Or(m.Body, guess.firstWhom(m.Body)) },
			remove: func(m *combs.Movement) { m.Faces = combs.Whom{} },
			cells: func(f movementForm) []Cell {
				return []Cell{bodyMenu{f.scope}.whomCell(f.move.Faces,
					func(w combs.Whom) Change { return f.alter(func(m *combs.Movement) { m.Faces = w }) })}
			}},
		{label: "aiming ahead by", fits: func(m *combs.Movement, v *combs.Verb) bool { return v.Leads || m.Faces.IsSet() },
			has:    func(m *combs.Movement) bool { return m.Lead > 0 },
			add:    func(_ firstGuess, m *combs.Movement) { m.Lead = firstLead },
			remove: func(m *combs.Movement) { m.Lead = 0 },
			cells: func(f movementForm) []Cell {
				return f.amount("s", false, func(m *combs.Movement) *float64 { return &m.Lead })
			}},
	}
}

func (r *rider) goesWith(m *combs.Movement) bool {
	return r.fits == nil || r.fits(m, combs.VerbNamed(m.Verb))
}

// dropMisfits takes away what cannot stand beside the movement as it now is.
func dropMisfits(m *combs.Movement) {
	for _, r := range riders() {
		if !r.goesWith(m) {
			r.remove(m)
		}
	}
	if !combs.VerbNamed(m.Verb).HasHeight() {
		m.Up = 0
	}
}

// riderRows has a row for each that the movement has, and offers the rest.
func (f movementForm) riderRows(indent int) (rows []Row, more []Item) {
	for _, r := range riders() {
		var cells []Cell
		if r.cells != nil {
			cells = r.cells(f)
		}
		switch {
		case r.has(&f.move):
			label := Cell{Text: r.label, Menu: []Item{{Label: "Remove", Change: f.alter(r.remove)}}}
			rows = append(rows, row(indent, append([]Cell{label}, cells...)...))
		case r.goesWith(&f.move):
			item := Item{Label: r.label, Change: f.alter(func(m *combs.Movement) { r.add(firstGuess{f.scope}, m) })}
			if cells != nil {
				item.Label += " …"
			}
			more = append(more, item)
		}
	}
	return rows, more
}

// heightCells are for a verb whose sentence does not show its height.
func (f movementForm) heightCells() []Cell {
	if verb := combs.VerbNamed(f.move.Verb); !verb.HasHeight() || verb.Has("{place}") || !f.move.Flying {
		return nil
	}
	return f.offsetCells(combs.Offset{Metres: &f.move.Up, Positive: "higher", Negative: "lower"}, func(x float64) Change {
		return f.alter(func(m *combs.Movement) { m.Up = x + 0 })
	})
}

func (f movementForm) avoidingCells() []Cell {
	kinds := Cell{Text: "any " + f.move.Avoids}
	for _, option := range f.options["kind"] {
		kind := plain(option)
		kinds.Menu = append(kinds.Menu,
			Item{Label: "any " + kind, Checked: kind == f.move.Avoids, Change: f.alter(func(m *combs.Movement) { m.Avoids = kind })})
	}
	return append([]Cell{kinds, words("within")}, f.amount("m", false, func(m *combs.Movement) *float64 { return &m.Berth })...)
}
