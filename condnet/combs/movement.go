package combs

import (
	"math"
	"slices"
	"strings"

	"understudy/runtime"
	"understudy/xstl"
)

// MotionChannel is the one that every movement is on.
const MotionChannel = "motion"

// A Movement is a verb, up to two bodies and a few numbers. It gives a wanted velocity and facing.
type Movement struct {
	runtime.Law
	Body, Other Whom
	Faces       Whom
	Avoids      string // a kind, whose bodies it goes round once they are within Berth
}

// A Whom is a body that a movement speaks of: the nearest of a kind, or the one that a reference names. The zero value is none.
type Whom struct {
	Kind, State string
	Ahead       bool // only one in the agent's lane counts
	Several     bool // so it is called "the nearest"
	Named       Reference
}

// It is the tooth's own body.
var It = Whom{Named: Reference{Source: Subject}}

// IsSet reports whether it stands for a body.
func (w Whom) IsSet() bool { return w != Whom{} }

// A Verb is one way of moving. Its sentence has a blank in braces for each body and number.
type Verb struct {
	Name     string // as the runtime has it
	Short    string // for the name of a tooth
	Sentence string
	Closes   bool // it has a closing time
	Paces    bool // it may keep pace with its body, and does not by itself
	Leads    bool // it may aim ahead of its body
}

// Verbs is the table by which a movement is read, written and edited.
var Verbs = []Verb{
	{Name: runtime.Stand, Short: "stand", Sentence: "stand still"},
	{Name: runtime.GoTo, Short: "go to", Sentence: "go to {body} at {speed}", Leads: true},
	{Name: runtime.MoveAway, Short: "move away", Sentence: "move away from {body} at {speed}"},
	{Name: runtime.StayWithin, Short: "stay near", Sentence: "stay within {distance} of {body}, at up to {speed}", Closes: true, Paces: true},
	{Name: runtime.StayAt, Short: "keep a distance", Sentence: "stay {distance} from {body}, at up to {speed}", Closes: true, Paces: true},
	{Name: runtime.StayBeyond, Short: "keep away", Sentence: "stay at least {distance} from {body}, at up to {speed}", Closes: true,
		Paces: true},
	{Name: runtime.CircleClockwise, Short: "circle", Sentence: "circle {body} clockwise at {distance} and {speed}", Closes: true, Paces: true},
	{Name: runtime.CircleAnticlockwise, Short: "circle", Sentence: "circle {body} anticlockwise at {distance} and {speed}", Closes: true,
		Paces: true},
	{Name: runtime.Circle, Short: "circle", Sentence: "circle {body} at {distance} and {speed}", Closes: true, Paces: true},
	{Name: runtime.KeepPlace, Short: "keep a place", Sentence: "keep {place} {body}, at up to {speed}", Closes: true},
	{Name: runtime.StayBetween, Short: "stay between",
		Sentence: "stay between {body} and {other}, {distance} from {body}, at up to {speed}", Closes: true},
	{Name: runtime.StayHalfway, Short: "stay between", Sentence: "stay halfway between {body} and {other}, at up to {speed}", Closes: true},
	{Name: runtime.StayBehind, Short: "stay behind", Sentence: "stay {distance} behind {body}, away from {other}, at up to {speed}",
		Closes: true},
	{Name: runtime.Follow, Short: "follow", Sentence: "follow {body} {distance} and {headway} behind, at up to {speed}", Closes: true},
	{Name: runtime.LevelSideways, Short: "keep level", Sentence: "keep level with {body} sideways, at up to {speed}", Closes: true,
		Paces: true, Leads: true},
	{Name: runtime.LevelLengthwise, Short: "keep level", Sentence: "keep level with {body} lengthwise, at up to {speed}", Closes: true,
		Paces: true, Leads: true},
	{Name: runtime.LevelAlong, Short: "keep level", Sentence: "keep level with {body} along {other}, at up to {speed}", Closes: true,
		Paces: true, Leads: true},
	{Name: runtime.Wander, Short: "wander", Sentence: "wander within {distance} of {body} at {speed}"},
	{Name: runtime.Roam, Short: "wander", Sentence: "wander about at {speed}"},
	{Name: runtime.FollowRoute, Short: "follow a route", Sentence: "follow my route at {speed}"},
}

// VerbNamed returns nil if there is none.
func VerbNamed(name string) *Verb {
	if at := slices.IndexFunc(Verbs, func(v Verb) bool { return v.Name == name }); at >= 0 {
		return &Verbs[at]
	}
	return nil
}

// Pieces parts the sentence into words, commas and blanks.
func (v *Verb) Pieces() []string { return strings.Fields(strings.ReplaceAll(v.Sentence, ",", " ,")) }

// Has reports whether the sentence has a blank, such as "{distance}".
func (v *Verb) Has(blank string) bool { return strings.Contains(v.Sentence, blank) }

// Number gives the place and the unit of a blank that is one number, or nil.
func (m *Movement) Number(blank string) (value *float64, unit string) {
	switch blank {
	case "{speed}":
		return &m.Speed, "m/s"
	case "{distance}":
		return &m.Distance, "m"
	case "{headway}":
		return &m.Headway, "s"
	}
	return nil, ""
}

// Whom gives the place of a blank that is a body, or nil.
func (m *Movement) Whom(blank string) *Whom {
	return map[string]*Whom{"{body}": &m.Body, "{other}": &m.Other}[blank]
}

// Whoms points at each body that the movement speaks of.
func (m *Movement) Whoms() []*Whom {
	return slices.DeleteFunc([]*Whom{&m.Body, &m.Other, &m.Faces}, func(w *Whom) bool { return !w.IsSet() })
}

// A side is one way in which a place lies from a body.
type side struct {
	words  string
	offset func(*Movement) *float64
	sign   float64
}

var sides = []side{
	{"left of", func(m *Movement) *float64 { return &m.Left }, 1}, {"right of", func(m *Movement) *float64 { return &m.Left }, -1},
	{"ahead of", func(m *Movement) *float64 { return &m.Ahead }, 1}, {"behind", func(m *Movement) *float64 { return &m.Ahead }, -1},
	{"above", func(m *Movement) *float64 { return &m.Up }, 1}, {"below", func(m *Movement) *float64 { return &m.Up }, -1},
}

// String prints the movement as ParseMovement reads it.
func (m *Movement) String() string { return m.text(nameText) }

// Words tells the movement in plain words.
func (m *Movement) Words() string { return m.text(func(name string) string { return name }) }

func (m *Movement) text(name func(string) string) string {
	verb := VerbNamed(m.Verb)
	if verb == nil {
		return nameText(m.Verb) + " somehow" // which does not read
	}
	pieces := verb.Pieces()
	for i, blank := range pieces {
		if value, unit := m.Number(blank); value != nil {
			pieces[i] = decimal(*value) + " " + unit
		} else if whom := m.Whom(blank); whom != nil {
			pieces[i] = whom.text(name)
		} else if blank == "{place}" {
			pieces[i] = m.placeText()
		}
	}
	for _, rider := range m.riders(name) {
		pieces = append(pieces, ",", rider)
	}
	text := pieces[0]
	for _, piece := range pieces[1:] {
		if piece != "," {
			text += " "
		}
		text += piece
	}
	return text
}

func (m *Movement) placeText() string {
	var parts []string
	for _, s := range sides {
		if metres := *s.offset(m) * s.sign; metres > 0 {
			parts = append(parts, decimal(metres)+" m "+s.words)
		}
	}
	if parts == nil {
		return "0 m behind"
	}
	return strings.Join(parts, " and ")
}

// riders lists what stands beside the verb.
func (m *Movement) riders(name func(string) string) (riders []string) {
	add := func(wanted bool, text string) {
		if wanted {
			riders = append(riders, text)
		}
	}
	height := map[bool]string{true: " m higher", false: " m lower"}[m.Up > 0]
	add(m.Closing > 0, "closing in "+decimal(m.Closing)+" s")
	add(m.Paced, "keeping pace")
	add(m.Flying && m.Up == 0, "flying")
	add(m.Up != 0 && m.Verb != runtime.KeepPlace, "flying "+decimal(math.Abs(m.Up))+height)
	add(m.Avoids != "", "avoiding any "+name(m.Avoids)+" within "+decimal(m.Berth)+" m")
	add(m.Faces.IsSet(), "facing "+m.Faces.text(name))
	add(m.Lead > 0, "aiming "+decimal(m.Lead)+" s ahead")
	return riders
}

// Words tells the body in plain words.
func (w Whom) Words() string { return w.text(func(name string) string { return name }) }

func (w Whom) text(name func(string) string) string {
	switch {
	case w.Named.Source == There:
		return "where it was"
	case w.Named.Source != NoSource:
		return w.Named.text(name, true)
	}
	words := []string{"the"}
	if w.Several {
		words = append(words, "nearest")
	}
	if w.State != "" {
		words = append(words, quoted(w.State, name))
	}
	if slices.Contains(wordsAfterBodies, w.Kind) {
		words = append(words, quoted(w.Kind, name))
	} else {
		words = append(words, name(w.Kind))
	}
	if w.Ahead {
		words = append(words, "ahead")
	}
	return strings.Join(words, " ")
}

// quoted puts a plain word in quotes too, in a style that has any.
func quoted(word string, name func(string) string) string {
	if text := name(word); text != word || name("two words") == "two words" {
		return text
	}
	return `"` + word + `"`
}

// Movements lists those of the mode's steps.
func (m Mode) Movements() (movements []*Movement) {
	m.each(func(step Mode) {
		if step.Move != nil {
			movements = append(movements, step.Move)
		}
	})
	return movements
}

// Movements lists those of all the teeth, and of "otherwise".
func (c *Comb) Movements() (movements []*Movement) {
	for i := range c.Teeth {
		movements = append(movements, Mode{Parts: c.Teeth[i].Do}.Movements()...)
	}
	return append(movements, Mode{Parts: c.Otherwise}.Movements()...)
}

// movementNames lists the kinds and the states that the mode's movements speak of.
func (m Mode) movementNames() (names []xstl.Name) {
	for _, movement := range m.Movements() {
		for _, whom := range movement.Whoms() {
			names = append(names, xstl.Name{Sort: xstl.KindName, Text: whom.Kind}, xstl.Name{Sort: xstl.StateName, Text: whom.State})
		}
		names = append(names, xstl.Name{Sort: xstl.KindName, Text: movement.Avoids})
	}
	return slices.DeleteFunc(names, func(name xstl.Name) bool { return name.Text == "" })
}
