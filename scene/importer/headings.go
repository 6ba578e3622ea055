package importer

import (
	"math"
	"slices"
)

func (j *job) addHeadings() {
	var turned []string
	fastest, topSpeed := "", 0.0
	for _, t := range j.tracks {
		if speed := t.topSpeed(); speed > topSpeed {
			fastest, topSpeed = t.id, speed
		}
		if !slices.ContainsFunc(t.samples, func(s sample) bool { return !s.NoHeading }) && t.faceTravel() {
			turned = append(turned, t.id)
		}
	}
	if turned != nil {
		j.tell("headings follow the motion for %s", firstFew(turned))
	}
	if topSpeed > 0 {
		j.tell("the fastest body is %s, at about %.3g m/s (if that is wrong, so is a unit)", fastest, topSpeed)
	}
}

// faceTravel turns the body the way that it travels, if it ever does. While it stands or shuffles it keeps its heading,
// and before it first moves it faces the way that it will, which a reader of single frames cannot know.
func (t *track) faceTravel() bool {
	motions := t.motions()
	least, shuffle := 2*stillSpeed(motions), topOf(motions)/2
	travels := make([]bool, len(motions))
	for i, m := range motions {
		travels[i] = m.speed > least+sure*m.speedNoise
	}
	for from, to := range runs(travels) {
		if !slices.ContainsFunc(t.samples[from:to], func(s sample) bool { return s.Position.Distance(t.samples[from].Position) > shuffle }) {
			fill(travels[from:to], false)
		}
	}
	latest := slices.Index(travels, true)
	if latest < 0 {
		return false
	}
	for i, s := range t.samples {
		if travels[i] {
			latest = i
		}
		velocity := motions[latest].velocity
		s.Heading, s.NoHeading = math.Round(math.Atan2(velocity.Y, velocity.X)*radian*10)/10, false
	}
	return true
}
