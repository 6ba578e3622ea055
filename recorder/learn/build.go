package learn

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/recorder/internal/fragment"
	"understudy/scene"
	"understudy/xstl"
)

// A result is the guess that won on one channel.
type result struct {
	guess
	*shown
	channel string // empty if the comb has no other
}

func (r *result) mode(steps ...step) condnet.Mode {
	parts := make([]condnet.Mode, len(steps))
	for i, s := range steps {
		if parts[i] = (condnet.Mode{Action: r.actions[s.action], For: scene.Seconds(s.seconds)}); parts[i].Action == "" {
			parts[i].Channel = r.channel
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return condnet.Mode{Form: condnet.Sequence, Parts: parts}
}

// addTo writes the result into a comb whose thresholds are set. lessonOf tells where a tooth was learned.
func (r *result) addTo(comb *condnet.Comb, lessonOf func(acting bits) string) error {
	for _, t := range r.teeth {
		built := condnet.Tooth{
			Do:     []condnet.Mode{r.mode(t.steps...)},
			Hold:   condnet.Hold{Release: t.release, Time: scene.Seconds(t.seconds)},
			Lesson: lessonOf(t.engaged[asIs].and(r.doing[t.steps[0].action])),
		}
		built.Name, built.ID = identity(comb, &t.when, cmp.Or(r.actions[t.steps[0].action], "do nothing"))
		text := t.when.Text(namesFor(&t.when, comb.Thresholds), 0)
		if also := t.also.Text(namesFor(&t.also, comb.Thresholds), 0); t.joined && ((t.when.Owner == fragment.Self) || t.when.Absent) {
			text = also + " and " + text // the body that the tooth is about comes first
		} else if t.joined {
			text += " and " + also
		}
		var err error
		if built.When, err = xstl.Parse(text); err == nil && t.release == condnet.While {
			built.Hold.Stimulus, err = xstl.Parse("it is " + t.keep.Description(namesFor(&t.keep, comb.Thresholds)))
		}
		if err != nil {
			return fmt.Errorf("wording a learned tooth: %w", err)
		}
		comb.Teeth = append(comb.Teeth, built)
	}
	if r.actions[r.otherwise] != "" {
		comb.Otherwise = append(comb.Otherwise, r.mode(step{action: r.otherwise}))
	}
	return nil
}

// identity names a tooth after its subject and action. Its id comes
// from that first name, so it is the same whenever the tooth is learned again.
func identity(comb *condnet.Comb, c *fragment.Clause, action string) (name, id string) {
	topic := c.State + " " + cmp.Or(c.Kind, "body")
	switch {
	case (c.Owner == fragment.Self):
		topic = cmp.Or(c.Variable, c.State, c.Event)
	case c.Absent:
		topic = "no " + strings.TrimSpace(topic)
	}
	plain := strings.TrimSpace(topic) + ": " + action
	name = plain
	for n := 2; slices.ContainsFunc(comb.Teeth, func(t condnet.Tooth) bool { return t.Name == name }); n++ {
		name = fmt.Sprintf("%s (%d)", plain, n)
	}
	hash := fnv.New32a()
	fmt.Fprint(hash, name)
	return name, fmt.Sprintf("t%08x", hash.Sum32())
}
