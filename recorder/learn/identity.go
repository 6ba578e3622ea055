package learn

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/recorder/internal/fragment"
	"understudy/scene"
)

const doNothing = "do nothing"

// identities names each new tooth after its subject and action.
func (l *learner) identities(comb *combs.Comb, r *result) []combs.Tooth {
	named := make([]combs.Tooth, len(r.teeth))
	for _, i := range r.learned() {
		t := r.teeth[i]
		named[i].ID, named[i].Name = l.identity(topicOf(&t.rule)+": "+cmp.Or(r.actions[t.lead()], doNothing), slices.Concat(comb.Teeth, named))
	}
	return named
}

// identity finds a name and an id that are free. The id comes from that first name, so it is the same whenever the tooth is
// learned again, and a name that the designer gave it lasts.
func (l *learner) identity(plain string, others []combs.Tooth) (id, name string) {
	for n := 1; id == "" || slices.ContainsFunc(others, func(other combs.Tooth) bool { return other.ID == id || other.Name == name }); n++ {
		name = plain
		if n > 1 {
			name = fmt.Sprintf("%s (%d)", plain, n)
		}
		id = idOf(name)
	}
	if l.Into != nil && l.Into.Tooth(id) != nil {
		name = l.Into.Tooth(id).Name
	}
	return id, name
}

// idOf gives the id of a tooth that was learned under a name.
func idOf(name string) string {
	hash := fnv.New32a()
	fmt.Fprint(hash, name)
	return fmt.Sprintf("t%08x", hash.Sum32())
}

func topicOf(r *rule) string {
	c := &r.when
	if r.joined && ((c.Owner != fragment.Other || c.Absent) && r.also.Owner == fragment.Other || isPhase(c)) {
		c = &r.also
	}
	kind, remembered := strings.CutPrefix(strings.TrimPrefix(c.Kind, scene.Known), scene.LastSeen)
	topic := strings.TrimSpace(c.State + " " + cmp.Or(kind, "body"))
	if strings.Contains(c.State, " ") { // such as "with a ticket"
		topic = cmp.Or(kind, "body") + " " + c.State
	}
	if remembered {
		topic = scene.LastSeen + topic
	}
	switch {
	case c.Owner != fragment.Other:
		return cmp.Or(c.Variable, c.State, c.Event, c.Phase, map[bool]string{true: "round", false: "speed"}[*c == always])
	case c.Absent:
		return "no " + topic
	}
	return topic
}
