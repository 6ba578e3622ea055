package combs

import "strings"

// Situation tells in plain words when the tooth acts.
func (t *Tooth) Situation() string {
	text := t.ownSituation()
	for _, limit := range [][2]string{{"I am doing ", t.Within}, {"I am of the group ", t.Group}} {
		if limit[1] != "" && t.When.String() == always && text == t.When.Words() {
			text = limit[0] + limit[1]
		} else if limit[1] != "" {
			text = limit[0] + limit[1] + ", and " + text
		}
	}
	return text
}

func (t *Tooth) ownSituation() string {
	phases := "the phase is " + strings.Join(t.In, " or ")
	switch {
	case len(t.In) == 0:
		return t.When.Words()
	case t.When.String() == always:
		return phases
	}
	return phases + ", and " + t.When.Words()
}

// Reaction tells in plain words what the tooth does, and for how long.
func (t *Tooth) Reaction() string {
	text := modeWordsOf(t.Do)
	switch {
	case t.Enter != "" && len(t.Do) == 0:
		text = "enter the phase " + t.Enter
	case t.Enter != "":
		text = "enter the phase " + t.Enter + " and " + text
	case len(t.Do) == 0:
		text = "carry on"
	}
	switch hold := t.Hold; hold.Release {
	case While:
		text += ", and keep on while " + hold.Stimulus.Words()
	case Until:
		text += " until " + hold.Stimulus.Words()
	case After:
		text += " for " + hold.Time.String() + " s"
	case Longer:
		text += ", and keep on for " + hold.Time.String() + " s after"
	case WhenDone:
		text += ", to the end"
	}
	if t.Afterwards != "" {
		text += "; afterwards enter the phase " + t.Afterwards
	}
	if t.First {
		text += "; the first comer has its turn first"
	}
	for _, part := range []struct {
		has   bool
		words string
	}{
		{t.Least != "", "the one with the least " + t.Least + " first"}, {t.Most != "", "the one with the most " + t.Most + " first"},
		{t.OnceEach, "once for each"}, {t.Each, "for each in turn"}, {t.All, "for all at once"},
		{t.Cooldown == AtOnce, "again and again"}, {t.Cooldown > AtOnce, "then not again for " + t.Cooldown.String() + " s"},
	} {
		if part.has {
			text += "; " + part.words
		}
	}
	for _, d := range t.Detects {
		text += "; if " + d.When.Words() + ", " + d.told()
	}
	return text
}

// Default tells in plain words what the agent does when no tooth is engaged.
func (c *Comb) Default() string { return modeWordsOf(c.Otherwise) }

func modeWordsOf(modes []Mode) string {
	var texts []string
	for _, mode := range modes {
		texts = append(texts, mode.Words())
	}
	if len(texts) == 0 {
		return Mode{}.Words()
	}
	return strings.Join(texts, ", and meanwhile ")
}

func (d Detectable) told() (text string) {
	for _, conclusion := range d.Concludes {
		text += Mode{Concludes: &conclusion}.Words() + " and "
	}
	return text + [...]string{Continue: "carry on", Abort: "give up", Complete: "count it as done",
		Impasse: "set it aside until that ends"}[d.Then]
}

// Words tells the rule in plain words.
func (r *Rule) Words() string {
	var conclusions []string
	for _, conclusion := range r.Concludes {
		conclusions = append(conclusions, Mode{Concludes: &conclusion}.Words())
	}
	return "when " + new(r.AsTooth()).Situation() + ", " + strings.Join(conclusions, " and ")
}
