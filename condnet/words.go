package condnet

import "strings"

// Situation tells in plain words when the tooth acts.
func (t *Tooth) Situation() string {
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
	if t.OnceEach {
		text += "; once for each"
	}
	if t.Cooldown > 0 {
		text += "; then not again for " + t.Cooldown.String() + " s"
	}
	return text
}

// Default tells in plain words what the agent does when no tooth is engaged.
func (c *Comb) Default() string { return modeWordsOf(c.Otherwise) }

func modeWordsOf(modes []Mode) string {
	var texts []string
	for _, mode := range modes {
		texts = append(texts, mode.words())
	}
	if len(texts) == 0 {
		return Mode{}.words()
	}
	return strings.Join(texts, ", and meanwhile ")
}
