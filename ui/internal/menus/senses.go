package menus

import (
	"understudy/condnet/combs"
	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/scene"
)

// A Sense is one of the numbers of scene.Senses.
type Sense struct {
	Name, Unit string
	Value      float64
}

// SensesOf lists them. All round is 360 degrees.
func SensesOf(s scene.Senses) []Sense {
	if s.Field == 0 {
		s.Field = 360
	}
	return []Sense{{"Sight", "m", s.Sight}, {"Field of vision", "°", s.Field}, {"Hearing", "m", s.Hearing}, {"Touch", "m", s.Touch},
		{"Memory", "s", s.Memory.Seconds()}}
}

// WithSense changes one of those that SensesOf lists, by its place.
func WithSense(s scene.Senses, which int, value float64) (scene.Senses, error) {
	memory := s.Memory.Seconds()
	field := [...]*float64{&s.Sight, &s.Field, &s.Hearing, &s.Touch, &memory}[which]
	switch {
	case field == &s.Field && (value <= 0 || value > 360):
		return s, &diag.Error{Cause: "a field of vision is above 0 and at most 360 degrees",
			Remedy: "For an agent that cannot see, set its sight to 0."}
	case field == &s.Field && s.Sight == 0:
		return s, &diag.Error{Cause: "a field of vision needs a sight", Remedy: "Set how far it sees first."}
	case value < 0:
		return s, &diag.Error{Cause: "this cannot be below zero", Remedy: "Type 0 for a sense that it lacks."}
	}
	*field = value
	s.Memory = scene.Seconds(memory)
	if s.Sight == 0 || s.Field == 360 {
		s.Field = 0
	}
	return s, nil
}

// SensesHome finds the included file that gives a behaviour its senses. It fails if the behaviour's own does, or none.
func SensesHome(includes []project.Included, comb *combs.Comb) (project.Included, bool) {
	return project.Declaring(includes, func(other *combs.Comb) bool { return comb.Senses.Limited() && other.Senses == comb.Senses })
}

func (l *Lexicon) senseRows(senses scene.Senses) []Row {
	set := func(to scene.Senses, err error) Change {
		return Change{"Change the senses of the " + l.kind.Name, func(comb *combs.Comb) error {
			comb.Senses = to
			return err
		}}
	}
	rows := []Row{row(0, Cell{Text: "Perceives only what it senses", Ticked: senses.Limited(), Tick: new(set(scene.Senses{}, nil))})}
	if !senses.Limited() {
		rows[0].Cells[0].Tick = new(set(scene.FirstSenses(), nil))
		return rows
	}
	for i, sense := range SensesOf(senses) {
		box := numberBox(sense.Value, sense.Unit, func(x float64) Change { return set(WithSense(senses, i, x)) })
		rows = append(rows, row(1, append([]Cell{words(sense.Name)}, box...)...))
	}
	return rows
}
