package menus

import (
	"cmp"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/runtime"
	"understudy/scene"
)

const (
	firstHeadway = 1.0 // seconds
	firstLead    = 0.5 // seconds
)

// A firstGuess fills the blanks of a new movement with likely values.
type firstGuess struct{ scope }

// firstSpeed is the fastest that the comb moves at, or else the kind's own.
func (f firstGuess) firstSpeed() (speed float64) {
	for _, m := range f.comb.Movements() {
		speed = max(speed, m.Speed)
	}
	return cmp.Or(speed, f.kind.Speed)
}

// firstDistance lies well within "near", where a tooth that keeps it goes on acting, and suits the agent's size.
func (f firstGuess) firstDistance() float64 {
	size, half := max(f.kind.Size.X, f.kind.Size.Y), f.comb.Thresholds.Value("near", "")/2
	if size == 0 {
		return prose.Round(half)
	}
	return prose.Round(max(size, min(10*size, half)))
}

// firstMovement is what a step begins with when it comes to move.
func (f firstGuess) firstMovement() *combs.Movement {
	return f.withVerb(combs.Movement{}, combs.VerbNamed(runtime.GoTo))
}

// withVerb keeps all of a movement that another verb can have, and gives a first value to each blank that is new.
func (f firstGuess) withVerb(old combs.Movement, verb *combs.Verb) *combs.Movement {
	m, before := old, cmp.Or(combs.VerbNamed(old.Verb), &combs.Verb{})
	m.Verb = verb.Name
	for blank, first := range map[string]float64{"{speed}": f.firstSpeed(), "{distance}": f.firstDistance(), "{headway}": firstHeadway} {
		if value, _ := m.Number(blank); !verb.Has(blank) {
			*value = 0
		} else if !before.Has(blank) {
			*value = first
		}
	}
	for _, blank := range []string{"{body}", "{other}"} {
		if whom := m.Whom(blank); !verb.Has(blank) {
			*whom = combs.Whom{}
		} else if !whom.IsSet() {
			*whom = f.firstWhom(m.Body)
		}
	}
	if !verb.Has("{place}") {
		m.Left, m.Ahead = 0, 0
	} else if !before.Has("{place}") {
		m.Ahead = -cmp.Or(old.Distance, f.firstDistance())
	}
	dropMisfits(&m)
	return &m
}

// firstWhom is the likeliest body for a movement to speak of, other than one that it has.
func (f firstGuess) firstWhom(taken combs.Whom) combs.Whom {
	if f.hasBody() && taken != combs.It {
		return combs.It
	}
	return nearest(f.firstKind(taken))
}

// firstKind is, as far as the project has others, neither the agent's nor that of a body which is taken.
func (f firstGuess) firstKind(taken combs.Whom) string {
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
