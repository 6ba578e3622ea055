package ask

import (
	"maps"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
	"understudy/recorder/learn/internal/model"
	"understudy/recorder/learn/internal/search"
	"understudy/scene"
)

// topics are what some combs speak of.
type topics struct {
	clauses []fragment.Clause
	past    []fragment.Clause // those of them that may matter after they have ceased to hold
	words   []string          // kinds, events and variables
	places  []string          // the kinds of scenery that the designer went to, without which no errand could be run
}

// topicsOf takes the teeth that were not learned now, and some guesses.
func topicsOf(r *search.Result, base *combs.Comb, guesses []model.Guess) *topics {
	t := &topics{words: []string{""}}
	for _, name := range base.Names() {
		t.words = lists.AppendOnce(t.words, scene.BareKind(name.Text))
	}
	// The designer may go by a variable that no comb speaks of, and a few cost little to tell.
	const few = 3
	for _, about := range []measure.Subject{measure.TheAgent, {Owner: fragment.World}} {
		if members := r.Casts[about]; members != nil && len(members.Numbers) <= few {
			t.words = slices.AppendSeq(t.words, maps.Keys(members.Numbers))
		}
	}
	for _, p := range r.Pointings {
		if members := r.Casts[measure.Subject{Kind: p.Kind}]; members != nil && !members.Lively() {
			t.places = lists.AppendOnce(t.places, p.Kind)
		}
	}
	for _, g := range guesses {
		for _, i := range g.Learned() {
			tooth := g.Teeth[i]
			remembers := tooth.Release != combs.WhenItEnds || !tooth.IsPlain() || tooth.Once || tooth.Delay+tooth.Rest > 0
			t.add(remembers, append(tooth.Clauses(), tooth.Endings()...)...)
		}
		for i := 0; g.Machine != nil && i < len(g.Machine.Turns); i++ {
			t.add(true, &g.Machine.Turns[i].When)
		}
	}
	return t
}

func (t *topics) add(remembered bool, clauses ...*fragment.Clause) {
	for _, c := range clauses {
		t.clauses = lists.AppendOnce(t.clauses, *c)
		if remembered {
			t.past = lists.AppendOnce(t.past, *c)
		}
		for _, word := range []string{scene.BareKind(c.Kind), c.On, c.Company, c.Event, c.Variable, c.Mine} {
			t.words = lists.AppendOnce(t.words, word)
		}
	}
}

func (t *topics) has(word string) bool { return slices.Contains(t.words, word) }

// needs reports whether a scene about the topics has the bodies of a kind.
func (t *topics) needs(kind string) bool { return t.has(kind) || slices.Contains(t.places, kind) }

// cut returns a scene up to a frame, without the bodies and events that are beside the point. So its text can tell all that is in it.
func (t *topics) cut(whole measure.Performance, last int) *scene.Take {
	take := (&scene.Take{Notes: whole.Notes, Frames: whole.Frames[:last+1]}).Clone()
	for i := range take.Frames {
		frame := &take.Frames[i]
		frame.Bodies = slices.DeleteFunc(frame.Bodies, func(b scene.Body) bool { return b.ID != whole.Trainee && !t.needs(b.Kind) })
		for j := range frame.Bodies {
			frame.Bodies[j].Events = slices.DeleteFunc(frame.Bodies[j].Events, func(e scene.Event) bool { return !t.has(e.Name) })
		}
	}
	return take
}
