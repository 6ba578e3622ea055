package report

import (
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
		d.tooth(&d.before.Teeth[was], t)
		if !kept[i] {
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
	if numbers := retuning(was.Do, now.Do); numbers != "" {
		d.add(Changed, now.ID, "%s: %s", quote(now.Name), numbers)
		retuned := *was
		retuned.Do = now.Do
		was = &retuned
	}
	for _, attribute := range combs.Attributes {
		from, to := attribute.Describe(was, (*xstl.Formula).String), attribute.Describe(now, (*xstl.Formula).String)
		if attribute.Name == "" || from == to {
			continue
		}
		// Plain words leave out a formula's own thresholds and definitions.
		if a, b := attribute.Describe(was, (*xstl.Formula).Words), attribute.Describe(now, (*xstl.Formula).Words); a != b {
			from, to = a, b
		}
		d.add(Changed, now.ID, "%s: %s %s", quote(now.Name), attribute.Name, fromTo(from, to))
	}
	if was.ID != now.ID && len(d.changes) == told {
		d.add(Changed, now.ID, "%s: its id %s", quote(now.Name), fromTo(was.ID, now.ID))
	}
}

func given(has bool, text string) string {
	if has {
		return text
	}
	return ""
}
