package drive

import (
	"cmp"
	"encoding/json"
	"slices"

	"understudy/internal/base/disk"
)

// spellings are the ids that a game writes with their accents apart, by their composed form.
// The game looks bodies up by the ids in an answer, so it gets them back as it wrote them.
type spellings map[string]string

// note keeps those of a request. Earlier ones stay while there is room, as an agent may aim at a body that it only remembers.
func (s spellings) note(line []byte) {
	const mostKept, longestKept = 10 * mostBodies, 256
	var written struct{ Bodies []struct{ ID identifier } }
	_ = json.Unmarshal(line, &written) // it has been read in its composed form
	if len(s) > mostKept {
		clear(s)
	}
	for _, b := range written.Bodies {
		if id := string(b.ID); id != disk.Composed(id) && len(id) <= longestKept {
			s[disk.Composed(id)] = id
		}
	}
}

func (s spellings) of(id string) string { return cmp.Or(s[id], id) }

func (s spellings) restore(reply *answer) {
	for action, target := range reply.Targets {
		reply.Targets[action] = s.of(target)
	}
	for i := range reply.Acts {
		a := &reply.Acts[i]
		a.Target, a.Unseen = s.of(a.Target), s.of(a.Unseen)
		a.Targets = slices.Clone(a.Targets) // they are the automaton's
		for k, target := range a.Targets {
			a.Targets[k] = s.of(target)
		}
		for name, value := range a.With {
			if word, is := value.(string); is {
				a.With[name] = s.of(word)
			}
		}
	}
}
