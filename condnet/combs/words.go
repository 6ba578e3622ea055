package combs

import (
	"slices"
	"strings"

	"understudy/xstl"
)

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

// IsAlways reports whether nothing but a more urgent tooth keeps it from acting.
func (t *Tooth) IsAlways() bool {
	return t.When.String() == always && len(t.In) == 0 && t.Within == "" && t.Group == ""
}

func (t *Tooth) ownSituation() string {
	phases := "the phase is " + PhaseWords(t.In...)
	switch {
	case t.IsAlways():
		return "nothing is more urgent"
	case len(t.In) == 0:
		return t.When.Words()
	case t.When.String() == always:
		return phases
	}
	return phases + ", and " + t.When.Words()
}

// PhaseWords names one of some phases in a sentence. A name of several words, such as "at first", is quoted so that it stands apart.
func PhaseWords(phases ...string) string {
	return strings.Join(each(phases, func(phase string) string {
		if strings.Contains(phase, " ") {
			return "“" + phase + "”"
		}
		return phase
	}), " or ")
}

// Reaction tells in plain words what the tooth does, and for how long.
func (t *Tooth) Reaction() string {
	text := modeWordsOf(t.Do, (*xstl.Formula).Words)
	switch {
	case t.Enter != "" && len(t.Do) == 0:
		text = "enter the phase " + PhaseWords(t.Enter)
	case t.Enter != "":
		text = "enter the phase " + PhaseWords(t.Enter) + " and " + text
	case len(t.Do) == 0:
		text = "carry on"
	}
	if t.Hold.Release == Until && (Mode{Parts: t.Do}).HasGoals() {
		text += "; all that only"
	}
	text += t.Hold.fill(Releases[t.Hold.Release].words, (*xstl.Formula).Words)
	if t.Afterwards != "" {
		text += "; afterwards enter the phase " + PhaseWords(t.Afterwards)
	}
	for _, setting := range t.Settings() {
		if setting.Words != "" {
			text += "; " + setting.Fill(setting.Words, t, (*xstl.Formula).Words)
		}
	}
	for _, d := range t.Detects {
		text += "; if " + d.When.Words() + ", " + d.told()
	}
	return text
}

// Default tells in plain words what the agent does when no tooth is engaged.
// That it leaves a channel idle then goes without saying.
func (c *Comb) Default() string {
	isIdle := func(m Mode) bool { return m.String() == haltText(m.Channel) }
	return modeWordsOf(slices.DeleteFunc(slices.Clone(c.Otherwise), isIdle), (*xstl.Formula).Words)
}

// ModesInWords tells modes that run at once in alphabetical order, since theirs means nothing.
func ModesInWords(modes []Mode, wording Wording) string {
	sorted := slices.SortedFunc(slices.Values(modes), func(a, b Mode) int { return strings.Compare(a.String(), b.String()) })
	return modeWordsOf(sorted, wording)
}

func modeWordsOf(modes []Mode, wording Wording) string {
	if len(modes) == 0 {
		return Mode{}.Words()
	}
	return strings.Join(each(modes, func(m Mode) string { return m.told(wording) }), ", and meanwhile ")
}

func (d Detectable) told() (text string) {
	for _, conclusion := range d.Concludes {
		text += Mode{Concludes: &conclusion}.Words() + " and "
	}
	return text + ReactionWords[d.Then]
}

// ReactionWords tells each reaction in plain words.
var ReactionWords = [...]string{Continue: "carry on", Abort: "give up", Complete: "count it as done",
	Impasse: "set it aside until that ends"}

// Words tells the rule in plain words.
func (r *Rule) Words() string {
	var conclusions []string
	for _, conclusion := range r.Concludes {
		conclusions = append(conclusions, Mode{Concludes: &conclusion}.Words())
	}
	return "when " + new(r.AsTooth()).Situation() + ", " + strings.Join(conclusions, " and ")
}

// IsRound reports whether a tooth of a ranked comb is the default on its channels: a round that goes on where it was,
// which "otherwise" cannot.
func (c *Comb) IsRound(id string) bool {
	at := slices.IndexFunc(c.Teeth, func(t Tooth) bool { return t.ID == id })
	if at < 0 || !c.Teeth[at].IsAlways() || !c.Teeth[at].Resumes {
		return false
	}
	own := c.ChannelsOf(Mode{Parts: c.Teeth[at].Do})
	return !slices.ContainsFunc(c.Teeth[at+1:], func(lower Tooth) bool {
		return slices.ContainsFunc(c.ChannelsOf(Mode{Parts: lower.Do}), func(channel string) bool { return slices.Contains(own, channel) })
	})
}
