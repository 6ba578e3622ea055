package measure

import (
	"errors"
	"math"

	"understudy/condnet"
	"understudy/internal/base/diag"
	"understudy/recorder/internal/stats"
	"understudy/scene"
)

// A Performance is a take with its trainee.
type Performance struct {
	*scene.Take
	Perceived *scene.Take // by the trainee, frame for frame
	Trainee   string
	Phases    []string // by frame; nil if the take tells them
	Earlier   bool     // it was learned before, and only keeps new teeth out of its way
	Steering  Steering // nil unless the trainee was moved freely
}

// A Steering tells of a take whose trainee was moved freely, and has its movements among its actions.
type Steering interface {
	// Aims parts the actions of a frame into the movement, with the id of the body that it goes to, and the buttons.
	Aims(frame int, actions string) (movement, goal, buttons string)
	// Idles reports whether the designer had yet to begin at a time, or had finished.
	Idles(time scene.Time) bool
	// Fits reports whether other actions would have done as well at a time.
	Fits(actions string, time scene.Time) bool
}

// PerformancesOf finds the trainee of each take.
func PerformancesOf(takes []*scene.Take, agent string, earlier bool) ([]Performance, error) {
	performances := make([]Performance, len(takes))
	for i, take := range takes {
		trainee, err := take.Trainee(agent)
		if err != nil && earlier { // --agent was meant for the new takes
			trainee, err = take.Trainee("")
		}
		if err != nil {
			return nil, err
		}
		performances[i] = Performance{Take: take, Perceived: take, Trainee: trainee, Earlier: earlier}
	}
	return performances, nil
}

// TraineeIn yields the trainee's body in each frame that has it.
func (p Performance) TraineeIn(yield func(scene.Time, *scene.Body) bool) {
	for i := range p.Frames {
		if body := p.Frames[i].Body(p.Trainee); body != nil && !yield(p.Frames[i].Time, body) {
			return
		}
	}
}

// PhaseAt gives the trainee's phase in a frame.
func (p Performance) PhaseAt(frame int) string {
	if p.Phases != nil {
		return p.Phases[frame]
	}
	return p.ToldPhaseAt(frame)
}

// ToldPhaseAt gives the phase that a take sets, if it may.
func (p Performance) ToldPhaseAt(frame int) string {
	if p.Phases != nil {
		return ""
	}
	if me := p.Frames[frame].Body(p.Trainee); me != nil && me.Phase != "" {
		return me.Phase
	}
	return p.Notes["phase"]
}

// Remember has the phases be those that a comb with learned ones goes through, whatever the take says.
func (p *Performance) Remember(net *condnet.Net) error {
	var observer scene.Observer
	automaton := net.NewAutomaton(p.Trainee, 0)
	p.Phases = make([]string, len(p.Frames))
	for i := 0; len(net.Program().Phases) > 0 && i < len(p.Frames); i++ {
		decision, err := automaton.Step(observer.Observe(&p.Frames[i]))
		if err != nil {
			return Fault(*p, err)
		}
		p.Phases[i] = decision.Phase
	}
	return nil
}

// IsAnswer reports whether the take is the answer to a question, which comes with no delay and no doubt.
func (p Performance) IsAnswer() bool { return p.Notes["driver"] == AnswerDriver }

// Overrules reports whether the take is a correction that must be met, however short it is.
func (p Performance) Overrules() bool { return p.Notes["overrules"] != "" }

// AnswerDriver is the driver that an answer's notes name.
const AnswerDriver = "answer"

// TrackerNoise estimates the standard deviation of the error in a position, in metres, from how far
// each body strays from the line between its neighbouring frames. It is zero for clean takes.
func TrackerNoise(performances []Performance, unit float64) float64 {
	const (
		longestStep = 250 * scene.Millisecond // over more, acceleration would pass for noise
		negligible  = 0.01
		enough      = 4000
	)
	var strays []float64
	for _, p := range performances {
		rows := len(p.Frames) * len(p.Frames[0].Bodies) * len(performances)
		for i := 1; i+1 < len(p.Frames); i += 1 + rows/enough {
			before, now, after := &p.Frames[i-1], &p.Frames[i], &p.Frames[i+1]
			if after.Time-before.Time > 2*longestStep {
				continue
			}
			share := float64(now.Time-before.Time) / float64(after.Time-before.Time)
			for j := range min(len(now.Bodies), mostSighted) {
				body := &now.Bodies[j]
				if a, b := before.Body(body.ID), after.Body(body.ID); a != nil && b != nil {
					stray := body.Position.Sub(a.Position.Mul(1 - share)).Sub(b.Position.Mul(share)).Mul(1 / math.Sqrt(1+share*share+(1-share)*(1-share)))
					strays = append(strays, math.Abs(stray.X), math.Abs(stray.Y))
				}
			}
		}
	}
	const medianOfNormal = 0.6745
	if noise := stats.Median(strays) / medianOfNormal; noise > negligible*unit {
		return noise
	}
	return 0
}

// Fault cites the take in which a comb could not be played.
func Fault(p Performance, err error) error {
	placed := &diag.Error{Cause: err.Error()}
	errors.As(err, &placed)
	placed.File = p.Name
	return placed
}

// HasTakeOver reports whether a behaviour had the controls for a part of a take that teaches.
func (p Performance) HasTakeOver() bool {
	for _, body := range p.TraineeIn {
		if body.Unattended {
			return !p.Earlier
		}
	}
	return false
}
