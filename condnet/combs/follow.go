package combs

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"regexp"
	"slices"
	"strings"

	"understudy/xstl"
)

// learnedName parts a name such as "worker: stop (2)" into its topic and its deed.
var learnedName = regexp.MustCompile(`^(.+): (.+?)(?: \(\d+\))?$`)

// FollowNames keeps the names of learned teeth true after a change. A topic or a deed that a tooth had before, and has lost,
// gives way to its new one. Other names stay, and so does every id.
func (c *Comb) FollowNames(before *Comb) {
	for i := range c.Teeth {
		t := &c.Teeth[i]
		former, parts := before.Tooth(t.ID), learnedName.FindStringSubmatch(t.Name)
		if former == nil || parts == nil || former.Name != t.Name || t.Seal == "" || t.From != "" {
			continue
		}
		topic, deed := parts[1], parts[2]
		if losesTopic(former.When, t.When, topic) {
			topic = cmp.Or(t.When.Topic(), topic)
		}
		wasTrue := slices.Contains(former.namesakes(), deed) || t.ID == LearnedID(t.Name) && c.Edited(t)
		if namesakes := t.namesakes(); wasTrue && !slices.Contains(namesakes, deed) {
			deed = namesakes[0]
		}
		if topic != parts[1] || deed != parts[2] {
			t.Name = c.freeName(topic + ": " + deed)
		}
	}
}

func losesTopic(before, after *xstl.Formula, topic string) bool {
	if topic == before.Topic() {
		return true
	}
	return slices.ContainsFunc(before.Names(), func(name xstl.Name) bool {
		stays := slices.ContainsFunc(after.Names(), func(other xstl.Name) bool { return other.Text == name.Text })
		return !stays && strings.Contains(" "+topic+" ", " "+name.Text+" ")
	})
}

// namesakes lists what a tooth can be named after: first what it begins with, and then its phases and its other actions.
func (t *Tooth) namesakes() []string {
	first := Mode{Parts: t.Do}
	for len(first.Parts) > 0 {
		first = first.Parts[0]
	}
	names := slices.Concat([]string{cmp.Or(first.Namesake(), t.Enter, t.Afterwards, "do nothing"), t.Enter, t.Afterwards},
		Mode{Parts: t.Do}.Actions())
	for _, movement := range (Mode{Parts: t.Do}).Movements() {
		names = append(names, Mode{Move: movement}.Namesake())
	}
	return names
}

// Namesake is a word or two for one step: its actions, or else its movement's verb.
func (m Mode) Namesake() string {
	if m.Action == "" && m.Move != nil {
		return VerbNamed(m.Move.Verb).Short
	}
	return m.Action
}

func (c *Comb) freeName(plain string) string {
	name := plain
	for n := 2; slices.ContainsFunc(c.Teeth, func(t Tooth) bool { return t.Name == name }); n++ {
		name = fmt.Sprintf("%s (%d)", plain, n)
	}
	return name
}

// LearnedID gives the id of a tooth that was learned under a name.
func LearnedID(name string) string {
	hash := fnv.New32a()
	fmt.Fprint(hash, name)
	return fmt.Sprintf("t%08x", hash.Sum32())
}
