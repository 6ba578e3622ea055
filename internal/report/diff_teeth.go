package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/xstl"
)

func (d *differ) teeth() {
	for i := range d.before.Teeth {
		if t := &d.before.Teeth[i]; !slices.Contains(d.former, i) {
			d.add(Removed, t.ID, "%s is gone. It was: when %s, %s.", quote(t.Name), t.Situation(), t.Reaction())
		}
	}
	kept := unmoved(d.former)
	for i, was := range d.former {
		t := &d.after.Teeth[i]
		if was < 0 {
			d.add(Added, t.ID, "%s is new%s: when %s, %s%s.", quote(t.Name), d.place(i), t.Situation(), t.Reaction(),
				given(t.Priority != 0, " (priority "+strconv.Itoa(t.Priority)+")"))
			continue
		}
		if d.tooth(&d.before.Teeth[was], t); !kept[i] {
			d.move(i)
		}
	}
}

// place tells where a new tooth stands.
func (d *differ) place(i int) string {
	switch {
	case len(d.before.Teeth) == 0 || len(d.after.Teeth) == 1:
		return ""
	case i == 0:
		return ", and the most urgent"
	}
	return ", after " + quote(d.after.Teeth[i-1].Name)
}

func (d *differ) move(i int) {
	var overtaken, overtaking, parts []string
	for j, was := range d.former {
		switch name := quote(d.after.Teeth[j].Name); {
		case was >= 0 && j > i && was < d.former[i]:
			overtaken = append(overtaken, name)
		case j < i && was > d.former[i]:
			overtaking = append(overtaking, name)
		}
	}
	if overtaken != nil {
		parts = append(parts, "more urgent than "+prose.List(overtaken, "and"))
	}
	if overtaking != nil {
		parts = append(parts, "less urgent than "+prose.List(overtaking, "and"))
	}
	t := &d.after.Teeth[i]
	d.add(Moved, t.ID, "%s is now %s.", quote(t.Name), strings.Join(parts, ", and "))
}

func (d *differ) tooth(was, now *combs.Tooth) {
	told := len(d.changes)
	if was.Name != now.Name {
		d.add(Renamed, now.ID, "%s is now called %s.", quote(was.Name), quote(now.Name))
	}
	for _, aspect := range aspects {
		from, to := aspect.of(was, (*xstl.Formula).String), aspect.of(now, (*xstl.Formula).String)
		if from == to {
			continue
		}
		// Plain words leave out a formula's own thresholds and definitions.
		if a, b := aspect.of(was, (*xstl.Formula).Words), aspect.of(now, (*xstl.Formula).Words); a != b {
			from, to = a, b
		}
		d.add(Changed, now.ID, "%s: %s %s", quote(now.Name), aspect.name, fromTo(cmp.Or(from, aspect.absent), cmp.Or(to, aspect.absent)))
	}
	if was.ID != now.ID && len(d.changes) == told {
		d.add(Changed, now.ID, "%s: its id %s", quote(now.Name), fromTo(was.ID, now.ID))
	}
}

type wording func(*xstl.Formula) string

// aspects are all that a tooth has, but for its id and name.
var aspects = []struct {
	name, absent string
	of           func(*combs.Tooth, wording) string
}{
	{"its stimulus", "", func(t *combs.Tooth, tell wording) string { return tell(t.When) }},
	{"what it does", "", func(t *combs.Tooth, _ wording) string { return modesText(t.Do) }},
	{"its hold", "while its stimulus lasts", holdText},
	{"after being pre-empted, its way", "to start again", func(t *combs.Tooth, _ wording) string { return given(t.Resumes, "to resume") }},
	{"its target", "the nearest body", func(t *combs.Tooth, _ wording) string {
		return cmp.Or(given(t.First, "the first comer"), given(t.Least != "", "the one with the least "+t.Least),
			given(t.Most != "", "the one with the most "+t.Most))
	}},
	{"how often it acts", "every time", func(t *combs.Tooth, _ wording) string {
		return cmp.Or(given(t.OnceEach, "once for each body"), given(t.Each, "for each body in turn"), given(t.All, "for all bodies at once"))
	}},
	{"its cooldown", "none", func(t *combs.Tooth, _ wording) string {
		return cmp.Or(given(t.Cooldown == combs.AtOnce, "it repeats at once"), given(t.Cooldown > 0, t.Cooldown.String()+" s"))
	}},
	{"what it watches for", "nothing", detectablesText},
	{"its priority", "none", func(t *combs.Tooth, _ wording) string { return given(t.Priority != 0, strconv.Itoa(t.Priority)) }},
	{"the activity that it is within", "none", func(t *combs.Tooth, _ wording) string { return t.Within }},
	{"the group that has it", "everyone", func(t *combs.Tooth, _ wording) string { return t.Group }},
	{"the phase that it works in", "any", func(t *combs.Tooth, _ wording) string {
		return strings.Join(slices.Sorted(slices.Values(t.In)), " or ")
	}},
	{"the phase that it enters", "none", func(t *combs.Tooth, _ wording) string { return t.Enter }},
	{"the phase afterwards", "none", func(t *combs.Tooth, _ wording) string { return t.Afterwards }},
	{"its lesson", "none", func(t *combs.Tooth, _ wording) string { return t.Lesson }},
	{"to learning, it", "open", func(t *combs.Tooth, _ wording) string { return given(t.Pinned, "pinned") }},
	{"its file", "this one", func(t *combs.Tooth, _ wording) string { return t.From }},
}

func given(has bool, text string) string {
	if has {
		return text
	}
	return ""
}

func holdText(t *combs.Tooth, tell wording) string {
	switch hold := t.Hold; hold.Release {
	case combs.While:
		return "while " + tell(hold.Stimulus)
	case combs.Until:
		return "until " + tell(hold.Stimulus)
	case combs.After:
		return "for " + hold.Time.String() + " s"
	case combs.Longer:
		return hold.Time.String() + " s longer than its stimulus"
	case combs.WhenDone:
		return "until it is done"
	}
	return ""
}
