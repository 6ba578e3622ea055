package why

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
	"understudy/xstl"
	"understudy/xstl/explain"
)

// An Account tells why an agent does what it does at one moment, and why its other teeth do not act.
type Account struct {
	Summary  string
	Movement string // how it wants to move; empty if no movement has it
	Teeth    []Verdict
}

// A Verdict is how one tooth stands.
type Verdict struct {
	ID, Name string
	Standing string // a word or two, such as Acting
	Reason   string
	Checks   []explain.Check // its stimulus, phrase by phrase
	Unsensed string          // what the agent does not sense, of the bodies that its stimulus speaks of
	Bodies   []string        // those that the reason speaks of
}

// The standings of a tooth.
const (
	Acting     = "acting"
	PreEmpted  = "pre-empted"
	OutOfPhase = "out of phase"
	Resting    = "resting"
	Spent      = "spent"
	HeldBack   = "held back"
	NotSetOff  = "not set off"

	Working       = "working"
	Available     = "available"
	Interrupted   = "interrupted"
	AtImpasse     = "impasse"
	OutOfActivity = "out of activity"
	OutOfGroup    = "other group"
)

// Explain asks for the frames that the agent has perceived so far only if a tooth looks into the past.
func Explain(ctx context.Context, m stage.Moment, performed string, played func() *scene.Take) (account Account) {
	switch {
	case m.Comb == nil:
		return Account{Summary: fmt.Sprintf("“%s” has no behaviour yet. Teach it one, and this tells why it acts.", m.Agent)}
	case m.View == nil || m.View.Body(m.Agent) == nil:
		return Account{Summary: fmt.Sprintf("“%s” is not in the scene at this moment.", m.Agent)}
	case m.Automaton == nil:
		return Account{Summary: fmt.Sprintf("“%s” follows its own pattern in this scene, and not the behaviour of its kind.", m.Agent)}
	}
	e := &examiner{Moment: m, ctx: ctx, played: played, thresholds: m.Automaton.Thresholds()}
	e.work = m.Automaton.Work(nil)
	for _, tooth := range m.Comb.Ranked().Teeth {
		account.Teeth = append(account.Teeth, e.verdict(&tooth))
	}
	account.Summary, account.Movement = e.summary(performed), e.movement()
	return account
}

type examiner struct {
	stage.Moment
	ctx        context.Context
	played     func() *scene.Take
	thresholds xstl.Thresholds
	history    []*scene.View
	work       []condnet.Work
}

func (e *examiner) summary(performed string) string {
	doing := func(action string) string {
		if action == "" {
			return "nothing"
		}
		return "“" + strings.ReplaceAll(action, "+", "” and “") + "”"
	}
	decided, would := e.Decision.Action(), doing(e.Decision.Brief())
	text := "It does " + would
	switch was := e.Recorded; {
	case was != nil:
		text = "In the recording it did " + doing(performed) + byTooth(was.Tooth, was.ToothKnown) + ". "
		if now := e.urgentTooth(); performed != decided || was.ToothKnown && was.Tooth != now {
			text += "Today’s behaviour would act otherwise: it would do " + would + byTooth(now, now != "")
		} else if e.Decision.Movement() != nil { // which is not compared with how it moved
			text += "Today’s behaviour would do " + would
		} else {
			text += "Today’s behaviour does the same"
		}
	case performed != decided:
		text = fmt.Sprintf("It is made to do %s. Left to itself it would do %s", doing(performed), would)
	}
	var causes []string
	for i := range e.Comb.Teeth {
		tooth := &e.Comb.Teeth[i]
		if standing := e.Automaton.Standing(tooth.ID); standing.Acting && standing.Stimulated {
			causes = append(causes, tooth.Situation())
		} else if standing.Acting {
			causes = append(causes, "“"+tooth.Name+"” was set off earlier and keeps on")
		}
	}
	text += ", because " + cmp.Or(strings.Join(causes, ", and because "), "no tooth calls for anything else") + "."
	text += awaited(e.Automaton.Standing(""))
	if e.Decision.Phase != "" {
		text += " Its phase is " + combs.PhaseWords(e.Decision.Phase) + "."
	}
	return text
}

func byTooth(name string, known bool) string {
	switch {
	case !known:
		return ""
	case name == "":
		return ", with no tooth acting"
	}
	return ", by the tooth “" + name + "”"
}

// urgentTooth names the tooth as a recorder would.
func (e *examiner) urgentTooth() string {
	if tooth := e.Comb.Tooth(e.Decision.FirstTooth()); tooth != nil {
		return strings.TrimSpace(tooth.Name)
	}
	return ""
}

func (e *examiner) verdict(t *combs.Tooth) Verdict {
	standing := e.Automaton.Standing(t.ID)
	v := Verdict{ID: t.ID, Name: t.Name}
	var err error
	if t.When.String() != "true" {
		v.Checks, err = t.When.Checklist(e.ctx, e.views(t.When), e.Agent, standing.Body, e.thresholds)
		e.limitToSenses(v.Checks)
	}
	v.Standing, v.Reason = e.reason(t, standing, v.Checks)
	if err != nil {
		v.Checks, v.Reason = nil, v.Reason+" Its stimulus takes too long to go through phrase by phrase."
	}
	if standing.Body != "" {
		v.Bodies = []string{standing.Body}
	}
	for _, check := range v.Checks {
		if check.Body != "" && !slices.Contains(v.Bodies, check.Body) {
			v.Bodies = append(v.Bodies, check.Body)
		}
	}
	if motion := e.Decision.Motion; motion != nil && motion.Tooth == t.ID {
		for _, id := range e.landmarks() {
			v.Bodies = lists.AppendOnce(v.Bodies, id)
		}
	}
	e.tellUnsensed(t, &v)
	return v
}

func (e *examiner) views(formula *xstl.Formula) []*scene.View {
	if !formula.LooksThroughTime(e.thresholds) {
		return []*scene.View{e.Own()}
	}
	if e.history == nil {
		const remembered = 60 * scene.Second
		take := e.played()
		recent := scene.Take{Frames: take.Frames[take.FrameAt(e.View.Time-remembered):]}
		e.history = append(slices.DeleteFunc(recent.Views(), func(v *scene.View) bool { return v.Time >= e.View.Time }), e.Own())
	}
	return e.history
}
