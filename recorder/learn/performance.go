package learn

import (
	"math"
	"slices"

	"understudy/condnet"
	"understudy/scene"
)

// A performance is a take with its trainee.
type performance struct {
	*scene.Take
	perceived *scene.Take // by the trainee, frame for frame
	trainee   string
	phases    []string // by frame; nil if the take tells them
	earlier   bool     // it was learned before, and only keeps new teeth out of its way
}

func performancesOf(takes []*scene.Take, agent string, earlier bool) ([]performance, error) {
	performances := make([]performance, len(takes))
	for i, take := range takes {
		trainee, err := take.Trainee(agent)
		if err != nil && earlier { // --agent was meant for the new takes
			trainee, err = take.Trainee("")
		}
		if err != nil {
			return nil, err
		}
		performances[i] = performance{Take: take, perceived: take, trainee: trainee, earlier: earlier}
	}
	return performances, nil
}

// traineeIn yields the trainee's body in each frame that has it.
func (p performance) traineeIn(yield func(scene.Time, *scene.Body) bool) {
	for i := range p.Frames {
		if body := p.Frames[i].Body(p.trainee); body != nil && !yield(p.Frames[i].Time, body) {
			return
		}
	}
}

// phaseAt gives the trainee's phase in a frame.
func (p performance) phaseAt(frame int) string {
	if p.phases != nil {
		return p.phases[frame]
	}
	return p.toldPhaseAt(frame)
}

// toldPhaseAt gives the phase that a take sets, if it may.
func (p performance) toldPhaseAt(frame int) string {
	if p.phases != nil {
		return ""
	}
	if me := p.Frames[frame].Body(p.trainee); me != nil && me.Phase != "" {
		return me.Phase
	}
	return p.Notes["phase"]
}

// remember has the phases be those that a comb with learned ones goes through, whatever the take says.
func (p *performance) remember(net *condnet.Net) error {
	var observer scene.Observer
	automaton := net.NewAutomaton(p.trainee, 0)
	p.phases = make([]string, len(p.Frames))
	for i := 0; len(net.Program().Phases) > 0 && i < len(p.Frames); i++ {
		decision, err := automaton.Step(observer.Observe(&p.Frames[i]))
		if err != nil {
			return fault(*p, err)
		}
		p.phases[i] = decision.Phase
	}
	return nil
}

// isAnswer reports whether the take is the answer to a question, which comes with no delay and no doubt.
func (p performance) isAnswer() bool { return p.Notes["driver"] == answerDriver }

// overrules reports whether the take is a correction that must be met, however short it is.
func (p performance) overrules() bool { return p.Notes["overrules"] != "" }

const answerDriver = "answer"

// trackerNoise estimates the standard deviation of the error in a position, in metres, from how far
// each body strays from the line between its neighbouring frames. It is zero for clean takes.
func trackerNoise(performances []performance, unit float64) float64 {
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
	if noise := median(strays) / medianOfNormal; noise > negligible*unit {
		return noise
	}
	return 0
}

func median[T int | float64](values []T) T {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
