package importer

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"understudy/internal/base/diag"
	"understudy/scene"
)

// The actions that are inferred. One for the speed is always under way; turning and climbing go beside it.
const (
	speedUp, hold, slowDown, stop = "speed up", "hold", "slow down", "stop"
	turnLeft, turnRight           = "turn left", "turn right"
	climb, descend                = "climb", "descend"
)

const (
	leastDuration = 800 * scene.Millisecond
	fewestSamples = 5
	sure          = 3 // standard deviations of noise that a rate must exceed
)

// InferActions gives the trainee actions that fit its motion, unless it has some, and reports whether it did.
// The agent may be empty if the take shows who the trainee is. The take gets the notes "trainee",
// "driver: inferred", and for each action one such as "rate of slow down: -0.8 m/s2".
func InferActions(take *scene.Take, agent string) (inferred bool, err error) {
	id, err := take.Trainee(agent)
	if err != nil {
		return false, err
	}
	trainee := &track{id: id}
	for i := range take.Frames {
		if body := take.Frames[i].Body(id); body != nil && body.Action != "" {
			return false, nil
		} else if body != nil {
			trainee.samples = append(trainee.samples, sample{take.Frames[i].Time, body})
		}
	}
	notes := trainee.inferActions()
	if notes == nil {
		return false, &diag.Error{File: take.Name, Cause: fmt.Sprintf("%q has no actions, and too few frames to infer them from its motion", id),
			Remedy: "Fill in the action column, or record for longer."}
	}
	if take.Notes == nil {
		take.Notes = map[string]string{}
	}
	maps.Copy(take.Notes, notes)
	return true, nil
}

// inferActions returns the notes that go with the actions, or nil if the track is too short.
func (t *track) inferActions() map[string]string {
	if len(t.samples) < fewestSamples {
		return nil
	}
	motions := t.motions()
	still, brisk := stillSpeed(motions), max(0.15, min(0.25, topOf(motions)/8))
	pace := t.label(motions, speedUp, slowDown,
		func(m motion) (float64, float64) { return m.acceleration, max(brisk, sure*m.accelerationNoise) })
	pushing, standing := slices.Clone(pace), false
	for i, m := range motions {
		limit := max(still, sure*m.speedNoise)
		standing = m.speed < limit || standing && m.speed < 1.5*limit
		if standing {
			pace[i] = stop
		} else if pace[i] == "" {
			pace[i] = hold
		}
	}
	// Pulling away begins before the body has any speed.
	for i := len(pace) - 2; i >= 0; i-- {
		if pace[i+1] == speedUp && pushing[i] == speedUp {
			pace[i] = speedUp
		}
	}
	steering := t.label(motions, turnLeft, turnRight, func(m motion) (float64, float64) {
		if m.turnNoise > 0 && m.speed < 2*still { // the course of a standing body is noise
			return 0, 1
		}
		return m.turn, max(10, sure*m.turnNoise)
	})
	t.dropSways(steering, motions)
	lift := t.label(motions, climb, descend, func(m motion) (float64, float64) { return m.velocity.Z, max(0.5, m.speed/3, sure*m.speedNoise) })
	rates := map[string][]float64{}
	for _, labels := range [][]string{pace, steering, lift} {
		t.steady(labels)
		for i, action := range labels {
			if action != "" {
				rate, _ := rateOf(action, motions[i])
				t.samples[i].Action, rates[action] = scene.Join(t.samples[i].Action, action), append(rates[action], rate)
			}
		}
	}
	notes := map[string]string{"driver": "inferred", "trainee": t.id}
	for action, values := range rates {
		_, unit := rateOf(action, motion{})
		notes["rate of "+action] = fmt.Sprintf("%g %s", math.Round(quantile(values, 0.5)*100)/100+0, unit)
	}
	return notes
}

func rateOf(action string, m motion) (rate float64, unit string) {
	switch action {
	case speedUp, slowDown:
		return m.acceleration, "m/s2"
	case turnLeft, turnRight:
		return m.turn, "deg/s"
	case climb, descend:
		return m.velocity.Z, "m/s"
	}
	return m.speed, "m/s"
}
