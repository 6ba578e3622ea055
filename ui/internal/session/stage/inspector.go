package stage

import (
	"context"
	"slices"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/scene"
	"understudy/xstl"
	"understudy/xstl/explain"
)

// An Inspector describes the run on the stage. It keeps what is too slow to work out in each frame.
type Inspector struct {
	stage     *Stage
	noticed   Noticed
	noticedIn *Run
	noticedAt scene.Time
}

// NewInspector makes the inspector of a stage.
func NewInspector(stage *Stage) *Inspector { return &Inspector{stage: stage} }

// An Entry is a line in a list of scenes, takes, performances or agents.
type Entry struct {
	Name, Detail string
	Selected     bool
}

// A Moment is the watched agent's mind, now. It is valid until the session next changes.
type Moment struct {
	Agent     string
	Time      scene.Time         // from the start of the run
	Comb      *combs.Comb        // kept or not; nil if it has no behaviour
	Automaton *condnet.Automaton // that runs condnet.Compile(Comb); nil if none runs this body
	Decision  condnet.Decision   // the behaviour's, even while the designer drives or a take is shown
	View      *scene.View
	Recorded  *Recorded // nil unless a take shows an exported behaviour at the controls
}

// Moment describes the present, whether a scene plays or a take is shown.
func (in *Inspector) Moment() Moment {
	r := in.stage.run
	automaton, decided := r.Behaviour(r.Agent)
	return Moment{Agent: r.Agent, Time: r.Frame().Time, Comb: in.stage.Comb(), Automaton: automaton, Decision: decided, View: r.View(),
		Recorded: r.recorded()}
}

// Played returns the frames up to the present one, about ten a second: all of a take, and the last 30 s of a scene.
// Do not change them.
func (in *Inspector) Played() *scene.Take {
	r := in.stage.run
	if again, reviewing := r.performance.(*rerun); reviewing {
		return &scene.Take{Name: r.Take.Name, Notes: r.Take.Notes, Frames: r.Take.Frames[:again.index+1]}
	}
	r.Tape.Capture()
	return r.Tape.Take()
}

// Performed is what the watched agent really does, which is not its behaviour's choice in a take or at the designer's hand.
func (in *Inspector) Performed() string { return in.stage.run.Decision(in.stage.run.Agent).Action() }

// Agents lists the bodies on the stage that can be watched. Of a crowd it lists those nearest to the watched one, agents first.
func (in *Inspector) Agents() []string {
	const most = 20
	r, frame := in.stage.run, in.stage.run.Frame()
	var agents, others []string
	for i := range frame.Bodies {
		if body := &frame.Bodies[i]; IsAgent(r.project, body) {
			agents = append(agents, body.ID)
		} else if in.stage.canTake(body) {
			others = append(others, body.ID)
		}
	}
	if len(agents)+len(others) <= most || frame.Body(r.Agent) == nil {
		return append(agents, others...)
	}
	ids, nearest := []string{r.Agent}, r.Nearest(frame)
	for _, listed := range [][]string{agents, others} {
		for i := 0; i < len(nearest) && len(ids) < most; i++ {
			if slices.Contains(listed, nearest[i]) {
				ids = append(ids, nearest[i])
			}
		}
	}
	return ids
}

// WorkStates tells how the work of each tooth stands, by its id.
func (in *Inspector) WorkStates() map[string]condnet.WorkState {
	r, states := in.stage.run, map[string]condnet.WorkState{}
	if automaton, _ := r.Behaviour(r.Agent); automaton != nil && r.Activity != Ready && r.Activity != Recording {
		for _, work := range automaton.Work(nil) {
			states[work.Tooth] = work.State
		}
	}
	return states
}

// Acts reports whether a tooth acts now, or with "" whether none does.
func (in *Inspector) Acts(tooth string) bool {
	r := in.stage.run
	_, decided := r.Behaviour(r.Agent)
	return r.Activity != Ready && r.Activity != Recording && !r.Asks && // which would give an answer away
		slices.Contains(decided.Teeth(), tooth)
}

// InGroup reports whether the agent is a member, or of a group that inherits from it. Every agent is in the group with no name.
func (m Moment) InGroup(group string) bool {
	if group == "" || m.Comb == nil || m.View == nil {
		return true
	}
	always, _ := xstl.Parse("true") // it reads
	membership := m.Comb.Stimulus(&combs.Tooth{When: always, Group: group})
	checks, _ := membership.Checklist(context.Background(), []*scene.View{m.View}, m.Agent, "", nil) // it has no threshold, and takes no time
	return !slices.ContainsFunc(checks, func(c explain.Check) bool { return c.Depth == 0 && !c.Holds })
}

// A membership is all that InGroup depends on, within one run.
type membership struct{ group, state string }

// InGroup is that of the present Moment. It keeps its answers, as the cards ask in every frame.
func (in *Inspector) InGroup(group string) bool {
	r := in.stage.run
	if group == "" || r.Frame().Body(r.Agent) == nil {
		return true
	} else if r.groups == nil {
		r.groups = map[membership]bool{}
	}
	key := membership{group, r.Frame().Body(r.Agent).State}
	if _, known := r.groups[key]; !known {
		r.groups[key] = in.Moment().InGroup(group)
	}
	return r.groups[key]
}
