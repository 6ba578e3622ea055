package combs

import (
	"understudy/scene"
	"understudy/xstl"
)

// A Tooth is a stimulus, the modes that it starts, and what releases it.
type Tooth struct {
	ID, Name string
	Lesson   string // the one that it was learned from
	Pinned   bool   // learning leaves it as it is
	Seal     string // of the tooth as it was learned; see Comb.Edited
	When     *xstl.Formula
	Do       []Mode // at most one on each channel
	Hold     Hold
	Resumes  bool // after a more urgent tooth has pre-empted it, instead of starting again

	First       bool       // it binds the body that has qualified longest, and not the nearest
	Unclaimed   bool       // it binds no body that another agent has bound so
	OnceEach    bool       // it acts once for each body
	Each        bool       // so too, and again for one that has stopped qualifying and begun anew
	All         bool       // it binds every body that qualifies
	Least, Most string     // a variable: it binds the body that has the least of it, or the most
	Cooldown    scene.Time // after a release; AtOnce for a tooth that repeats

	Workframe bool   // its file calls it one, and leaves out that it resumes and holds until it is done
	Priority  int    // a greater one is more urgent, and teeth with the same, other than 0, never interrupt each other
	Within    string // the composite activity that it belongs to, if there is one
	Detects   []Detectable

	In         []string // the phases that it works in; none for all
	Enter      string   // the phase that it brings as it engages
	Afterwards string   // the phase that it brings as it is released

	From  string // the included file that it stands in, as the comb names it; empty for the comb's own
	Group string // whose members alone have it, if it is inherited from one
}

// AtOnce is the least cooldown. A tooth that has it acts again in the next tick, if its stimulus still holds.
const AtOnce scene.Time = 1

// Attributes is the table by which a tooth is read, written, told in words, compared, renamed, edited and exported as JSON.
// They stand in the order in which they are told. Places must keep their order, as seals depend on it.
var Attributes = []Attribute{
	{Name: "its stimulus", place: 80, Settings: []Setting{
		{Phrase: "when", Field: func(t *Tooth) any { return &t.When },
			implied: func(t *Tooth) bool { return !t.needsWhen() && t.When.String() == always }}}},
	{Name: "what it does", Usual: "do nothing", place: 120, Settings: []Setting{
		{Phrase: "do", Field: func(t *Tooth) any { return &t.Do }}}},
	{Name: "its hold", Usual: "while its stimulus lasts", place: 140, Settings: []Setting{
		{Phrase: "hold", Field: func(t *Tooth) any { return &t.Hold },
			implied: func(t *Tooth) bool { return t.isWorkframe() && t.Hold.Release == WhenDone }}}},
	{Name: "after being pre-empted, its way", Usual: "to start again", place: 150, Edit: "Change how %s resumes", Settings: []Setting{
		{Phrase: "resume", Field: func(t *Tooth) any { return &t.Resumes }, implied: (*Tooth).isWorkframe, JSON: "resume",
			Diff: "to resume", Menu: "Go on where it was interrupted", Note: "resumes after an interruption"}}},
	{Name: "its target", Usual: "the nearest body", place: 90, OfBody: true, Edit: "Change the target of %s",
		Menu: "Of several, attend to", UsualMenu: "the nearest",
		remedy: "To aim an action at something else, write it as in: do run at #door.", Settings: []Setting{
			{Phrase: "target nearest"},
			{Phrase: "target first", Field: func(t *Tooth) any { return &t.First },
				Words: "the first comer has its turn first", Diff: "the first comer", Menu: "the first to come"},
			{Phrase: "target least", Field: func(t *Tooth) any { return &t.Least }, operand: aVariable, JSON: "least", NotInSCXML: true,
				Words: "the one with the least %s first", Diff: "the one with the least %s", Menu: "the least %s"},
			{Phrase: "target most", Field: func(t *Tooth) any { return &t.Most }, operand: aVariable, JSON: "most", NotInSCXML: true,
				Words: "the one with the most %s first", Diff: "the one with the most %s", Menu: "the most %s"}}},
	{Name: "whom it leaves to others", Usual: "nobody", place: 95, OfBody: true, Unlearnable: true, Edit: "Change the target of %s",
		Settings: []Setting{
			{Phrase: "target unclaimed", Field: func(t *Tooth) any { return &t.Unclaimed }, JSON: "unclaimed", NotInSCXML: true,
				Words: "only one that no other agent has claimed", Diff: "any that another agent has claimed",
				Menu: "Only one that no other agent has claimed"}}},
	{Name: "how often it acts", Usual: "every time", place: 100, OfBody: true, Edit: "Change the target of %s",
		Menu: "Act for", UsualMenu: "that one",
		remedy: "A time belongs on the line of its action, as in: do stop for 2 s.", Settings: []Setting{
			{Phrase: "once each", Field: func(t *Tooth) any { return &t.OnceEach }, JSON: "once_each",
				Words: "once for each", Diff: "once for each body", Menu: "each, only once"},
			{Phrase: "for each", Field: func(t *Tooth) any { return &t.Each }, JSON: "for_each", NotInSCXML: true,
				Words: "for each in turn", Diff: "for each body in turn", Menu: "each in turn"},
			{Phrase: "for all", Field: func(t *Tooth) any { return &t.All }, JSON: "for_all", NotInSCXML: true,
				Words: "for all at once", Diff: "for all bodies at once", Menu: "all at once"}}},
	{Name: "its cooldown", Usual: "none", place: 160, Edit: "Change the rest of %s", Settings: []Setting{
		{Phrase: "repeat", Field: func(t *Tooth) any { return (*repeating)(&t.Cooldown) }, JSON: "cooldown",
			Words: "again and again", Diff: "it repeats at once", Menu: "Repeat while its stimulus holds"},
		{Phrase: "cooldown", Field: func(t *Tooth) any { return &t.Cooldown }, JSON: "cooldown",
			Words: "then not again for %s", Menu: "Afterwards rest for"}}},
	{Name: "what it watches for", Usual: "nothing", place: 130, Unlearnable: true, Settings: []Setting{
		{Phrase: "detect", Field: func(t *Tooth) any { return &t.Detects }, NotInSCXML: true}}},
	{Name: "its priority", Usual: "none", place: 70, Unlearnable: true, Settings: []Setting{
		{Phrase: "priority", Field: func(t *Tooth) any { return &t.Priority }, JSON: "priority", Note: "priority %s"}}},
	{Name: "the activity that it is within", Usual: "none", place: 60, Unlearnable: true, Settings: []Setting{
		{Phrase: "within", Field: func(t *Tooth) any { return &t.Within }, operand: "an activity", JSON: "within", NotInSCXML: true}}},
	{Name: "the group that has it", Usual: "everyone", Unlearnable: true, Settings: []Setting{
		{Field: func(t *Tooth) any { return &t.Group }}}},
	{Name: "the phase that it works in", Usual: "any", place: 50, Settings: []Setting{
		{Phrase: "in", Field: func(t *Tooth) any { return &t.In }, operand: "a phase", JSON: "in"}}},
	{Name: "the phase that it enters", Usual: "none", place: 110, Settings: []Setting{
		{Phrase: "enter", Field: func(t *Tooth) any { return &t.Enter }, operand: "a phase", JSON: "enter"}}},
	{Name: "the phase afterwards", Usual: "none", place: 170, Settings: []Setting{
		{Phrase: "afterwards", Field: func(t *Tooth) any { return &t.Afterwards }, operand: "a phase", JSON: "afterwards"}}},
	{Name: "its lesson", Usual: "none", place: 20, Settings: []Setting{
		{Phrase: "lesson", Field: func(t *Tooth) any { return &t.Lesson }, operand: "the lesson's name", JSON: "lesson"}}},
	{Name: "to learning, it", Usual: "open", place: 40, Settings: []Setting{
		{Phrase: "pinned", Field: func(t *Tooth) any { return &t.Pinned }, Diff: "pinned"}}},
	{Name: "its file", Usual: "this one", Settings: []Setting{
		{Field: func(t *Tooth) any { return &t.From }, JSON: "from"}}},
	{place: 10, Settings: []Setting{
		{Phrase: "id", Field: func(t *Tooth) any { return &t.ID }, operand: "an id", JSON: "id",
			implied: func(t *Tooth) bool { return t.ID == t.Name }}}},
	{place: 30, Settings: []Setting{
		{Phrase: "seal", Field: func(t *Tooth) any { return &t.Seal }, operand: "the seal"}}},
}
