package write

import (
	"cmp"
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/model"
)

// doNothing stands for the action in the name of a tooth that has none.
const doNothing = "do nothing"

// identities names each new tooth after its subject and action.
func (w *Writer) identities(comb *combs.Comb, r *part) []combs.Tooth {
	named := make([]combs.Tooth, len(r.Teeth))
	for _, i := range r.Learned() {
		t := r.Teeth[i]
		name := model.TopicOf(&t.Rule) + ": " + cmp.Or(w.Namesake(r.Actions[t.Lead()]), doNothing)
		named[i].ID, named[i].Name = w.identity(name, slices.Concat(comb.Teeth, named))
	}
	return named
}

// identity finds a name and an id that are free. The id comes from that first name, so it is the same whenever the tooth is
// learned again, and a name that the designer gave it lasts.
func (w *Writer) identity(plain string, others []combs.Tooth) (id, name string) {
	for n := 1; id == "" || slices.ContainsFunc(others, func(other combs.Tooth) bool { return other.ID == id || other.Name == name }); n++ {
		name = plain
		if n > 1 {
			name = fmt.Sprintf("%s (%d)", plain, n)
		}
		id = combs.LearnedID(name)
	}
	if w.Before != nil && w.Before.Tooth(id) != nil {
		name = w.Before.Tooth(id).Name
	}
	return id, name
}
