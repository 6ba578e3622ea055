package combs

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"understudy/scene"
	"understudy/xstl"
)

// A Form is the way in which a Mode is made.
type Form uint8

// The forms of modes.
const (
	Single   Form = iota // Action and Move, or halt if it has neither
	Sequence             // Parts, one after the other
	Loop                 // Parts[0], again and again
	Choice               // one of Parts, at random
	Attempt              // Parts[0], and Parts[1] if an external action in that fails
)

// A Mode is what an agent does. The zero value is halt: it does nothing, and never finishes.
//
// A Single with no duration or goal lasts until its external actions are done. If it has none,
// it lasts for ever if nothing follows it, and otherwise for one tick.
type Mode struct {
	Form    Form
	Action  string     // several at once are joined by "+"
	Move    *Movement  // nil if it has none. It is never changed, as copies of the mode share it
	For     scene.Time // how long a Single lasts, or zero
	UpTo    scene.Time // if not zero, it lasts a random time from For to this
	Lasts   string     // the parameter that says how long, in place of For
	Until   Goal       // which ends it, if nothing else has first
	At      Reference  // its target, if that is not the tooth's body
	With    []Argument
	Parts   []Mode
	Percent float64 // the chance of this part of a Choice; parts with none share what is left
	Channel string  // the one channel that a halt holds; with none, a mode of halts holds them all

	// In place of an Action, a Single may have one of these.
	Activity  string      // a composite one, which lasts until none of its teeth has work
	Concludes *Conclusion // which takes one tick
}

// Actions lists the basic actions that the mode can perform, in alphabetical order.
func (m Mode) Actions() []string {
	actions := scene.Split(m.Action)
	for _, part := range m.Parts {
		actions = append(actions, part.Actions()...)
	}
	slices.Sort(actions)
	return slices.Compact(actions)
}

// IsDeed reports whether the mode is one step that acts or moves.
func (m Mode) IsDeed() bool { return m.Action != "" || m.Move != nil }

// String prints the mode as ParseMode reads it.
func (m Mode) String() string {
	return m.text(style{name: nameText, formula: (*xstl.Formula).String, halt: haltText})
}

// Words tells the mode in plain words.
func (m Mode) Words() string { return m.told((*xstl.Formula).Words) }

func (m Mode) told(wording Wording) string {
	plain := style{name: func(name string) string { return name }, formula: wording, halt: haltWords, pause: ","}
	return doubledPreposition.Replace(m.text(plain))
}

// A style is how a mode is written: for a file, or in plain words.
type style struct {
	name    func(string) string
	formula Wording
	halt    func(channel string) string
	pause   string // between a goal and the next step
}

func haltText(channel string) string {
	if channel == "" {
		return "halt"
	}
	return "halt on " + nameText(channel)
}

// haltWords says what the agent leaves undone. A designer knows a channel only by what it is for.
func haltWords(channel string) string {
	known := map[string]string{"": "do nothing", MainChannel: "do nothing else", MotionChannel: "do not move",
		"signals": "give no signal", "steering": "do not turn", "height": "do not climb"}
	return cmp.Or(known[channel], "do none of the “"+channel+"” actions")
}

var doubledPreposition = strings.NewReplacer(" to at ", " to ", " at at ", " at ")

func (m Mode) text(in style) string {
	parts := make([]string, len(m.Parts))
	for i, part := range m.Parts {
		parts[i] = part.text(in)
		hasGoal := part.Until.IsSet()
		if part.Form == Sequence || part.Form == Attempt || part.Form != Single && m.Form != Loop || hasGoal && m.Form == Choice {
			parts[i] = "(" + parts[i] + ")"
		} else if hasGoal && i < len(parts)-1 {
			parts[i] += in.pause
		}
		if part.Percent > 0 {
			parts[i] = strconv.FormatFloat(part.Percent, 'f', -1, 64) + "% " + parts[i]
		}
	}
	switch m.Form {
	case Sequence:
		return strings.Join(parts, " then ")
	case Loop:
		return "repeat " + strings.Join(parts, "")
	case Choice:
		return "either " + strings.Join(parts, " or ")
	case Attempt:
		return strings.Join(parts, " else ")
	}
	text := m.deedText(in.name, in.halt) + m.timeText()
	if m.Until.IsSet() {
		text += " until " + m.Until.text(in.formula)
	}
	return text
}

func (m Mode) deedText(name, halt func(string) string) string {
	actions := scene.Split(m.Action)
	for i, action := range actions {
		actions[i] = name(action)
	}
	if m.Move != nil {
		actions = slices.Insert(actions, 0, m.Move.text(name))
	}
	text := cmp.Or(strings.Join(actions, " + "), halt(m.Channel))
	if m.Concludes != nil {
		return m.Concludes.text(name)
	} else if m.Activity != "" {
		text = "perform " + name(m.Activity)
	}
	switch m.At.Source {
	case NoSource:
	case There:
		text += " there"
	default:
		text += " at " + m.At.text(name, true)
	}
	joiner := " with "
	for _, argument := range m.With {
		text, joiner = text+joiner+name(argument.Name)+" "+argument.text(name, false), ", "
	}
	return text
}

func (m Mode) timeText() string {
	switch {
	case m.Lasts != "":
		return " for " + m.Lasts
	case m.UpTo > 0:
		return " for " + m.For.String() + " s to " + m.UpTo.String() + " s"
	case m.For > 0:
		return " for " + m.For.String() + " s"
	}
	return ""
}

// check refuses a mode that was put together in code and could not have been read from a file.
func (m Mode) check(vocabulary xstl.Vocabulary) error {
	s := newScanner(m.String())
	s.formulasIn(vocabulary)
	_, err := s.parseMode()
	return err
}

// Shares gives each part of a choice its chance in percent.
func (m Mode) Shares() []float64 {
	left, unstated := 100.0, 0.0
	for _, part := range m.Parts {
		left -= part.Percent
		if part.Percent == 0 {
			unstated++
		}
	}
	percents := make([]float64, len(m.Parts))
	for i, part := range m.Parts {
		percents[i] = cmp.Or(part.Percent, left/unstated)
	}
	return percents
}
