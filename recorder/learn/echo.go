package learn

import (
	"slices"

	"understudy/recorder/internal/fragment"
	"understudy/scene"
)

// An echo is a stimulus that the designer's own action brought about: the door is to the left because the agent has turned.
// It fits a take as well as the cause does, and better if the designer was late, but left to itself the agent would never begin.
// So for a while after each press the timeline also measures what would have been without it.
const echoReach = 20 // samples

// An aftermath is the samples that follow a change of the trainee's action.
type aftermath struct{ from, to int }

// An unmoved is the trainee as it was when it last changed its action.
type unmoved struct {
	scene.Seen
	since  scene.Time
	events []scene.Event // its own, which no sample has taken yet
}

// notePress begins an aftermath at the next sample.
func (t *timeline) notePress(now scene.Time, me *scene.Seen, events []scene.Event) *unmoved {
	t.aftermaths = append(t.aftermaths, aftermath{len(t.samples), len(t.samples)})
	return &unmoved{*me, now, slices.Clone(events)}
}

// imagine measures the next sample again, as if the trainee had gone on as before.
func (t *timeline) imagine(view *scene.View, me *scene.Seen, before *unmoved, events map[string][]scene.Event) {
	last, at := &t.aftermaths[len(t.aftermaths)-1], len(t.samples)
	if at-last.from >= echoReach {
		return
	}
	last.to++
	note := func(about subject, s fragment.Sighting) {
		t.imagined[about] = append(t.imagined[about], sighted{at, s})
	}
	self := t.between(theAgent, at, at+1)[0].Sighting
	self.Body = new(*self.Body)
	self.Body.State, self.Events, before.events = before.State, before.events, nil
	note(theAgent, self)

	ghost := *me
	ghost.Velocity, ghost.Box.Forward = before.Velocity, before.Box.Forward
	ghost.Box.Centre = before.Box.Centre.Add(before.Velocity.Mul((view.Time - before.since).Seconds()))
	const slightTurn = 0.995 // the cosine of about 6°
	setOff := before.Velocity.Norm() <= t.still && me.Box.Centre != before.Box.Centre
	if !setOff && me.Box.Forward.Dot(before.Box.Forward) > slightTurn { // what a mere change of speed brings about has its price in size.go
		return
	}
	for _, body := range t.heededBy(view, me) {
		sighting := fragment.Sight(view, &ghost, body, t.still)
		sighting.Events = events[body.ID]
		note(subject{kind: body.Kind}, sighting)
	}
}

// A turn is a sample of an aftermath at which a tooth is engaged or released.
type turn struct {
	sample  int
	pressed int // the first sample of the aftermath
}

func (t *timeline) turnsOf(engaged bits) (turns []turn) {
	ahead := t.aftermaths
	for from, to := range engaged.runs {
		for _, sample := range [2]int{from, to} {
			for len(ahead) > 0 && ahead[0].to <= sample {
				ahead = ahead[1:]
			}
			if len(ahead) > 0 && ahead[0].from <= sample {
				turns = append(turns, turn{sample, ahead[0].from})
			}
		}
	}
	return turns
}

// echoesOf finds the turns of a tooth at which a clause would have been otherwise, but for the last press.
func (s *stimuli) echoesOf(t *tooth, lean slant) (echoes []turn) {
	turns := s.turnsOf(t.engaged[lean])
	for _, c := range t.clauses() {
		imagined := s.imagined[subjectOf(c)]
		if len(imagined) == 0 {
			continue
		}
		slanted, holds := lean.on(*c), s.holds(*c)[lean]
		isPresent := func(seen sighted) bool { return slanted.Reading(&seen.Sighting) <= slanted.Bound() }
		for _, at := range turns {
			if seen := within(imagined, at.sample, at.sample+1); len(seen) > 0 &&
				(slices.ContainsFunc(seen, isPresent) != c.Absent) != holds.has(at.sample) {
				echoes = append(echoes, at)
			}
		}
	}
	return echoes
}

// discountEchoes takes out of j.agreed the stretches in which the last play did as the designer did only because an echo set it off.
func (j *judge) discountEchoes(g guess, lean slant) {
	for _, t := range g.teeth {
		for _, echo := range t.echoes[lean] {
			action := j.actionAt(echo.pressed)
			if j.counted.has(echo.pressed) && action >= 0 && j.does[action].has(echo.sample) &&
				j.does[action].next(echo.pressed-1, true) == echo.sample {
				j.agreed[lean].unfill(echo.pressed, j.doing[action].next(echo.pressed, false))
			}
		}
	}
}
