package session

import (
	"fmt"
	"strings"

	"understudy/ui/internal/devices"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
	"understudy/ui/internal/session/teaching"
)

const guideSteps = 5

// A Guide leads a newcomer through a first lesson. Its step follows from the session, so the designer cannot fall out of it.
type Guide struct {
	status   *status.Status
	on, kept bool
}

// Start has the hint line lead the designer through a first lesson, in the selected scene.
func (g *Guide) Start() {
	g.on, g.kept = true, false
	g.status.Tell("")
}

// End returns to the usual hints.
func (g *Guide) End() {
	g.on, g.kept = false, false
	g.status.Touch()
}

func (g *Guide) lessonKept() { g.kept = g.on }

// guidance returns step 0 where the usual advice is better.
func (s *Session) guidance(lesson teaching.Proposal) (step int, words string) {
	r, kind := s.Stage.Run(), s.Stage.Run().Kind.Name
	switch verdict := lesson.Verdict; {
	case s.Guide.kept && (r.Moving && s.Status.News() == "" || s.Lessons.Unsettled()), r.Imported:
		return 0, ""
	case s.Guide.kept:
		return 5, fmt.Sprintf("You have taught the %s. Choose another scene and press Play. "+
			"If it goes wrong, press Take over and correct it with its keys.", kind)
	case r.Activity == stage.Recording && r.Taping:
		return 2, fmt.Sprintf("You are the %s: %s. Do what the line above the scene says, until the scene ends.", kind, s.keysInWords())
	case verdict == teaching.Learning:
		return 3, fmt.Sprintf("The %s is working out the rules behind what you did.", kind)
	case verdict == teaching.Learned && (len(s.Lessons.Draft().Teeth) == 0 || lesson.Removed > 0 || r.Asks):
		return 0, ""
	case verdict == teaching.Learned && r.Activity == stage.Playing && r.Moving:
		return 4, fmt.Sprintf("Now the %s acts by itself, and the tooth that acts lights up. If you like what you see, press Keep.", kind)
	case verdict == teaching.Learned && r.Activity == stage.Playing:
		return 4, "If it did well, press Keep. If not, press Retake and show it again."
	case verdict == teaching.Learned:
		return 3, "Each card on the right is a tooth: one rule that it learned from you. Press Play to see it act by itself."
	case verdict == teaching.Settled && !r.Moving && !r.Taping:
		return 1, fmt.Sprintf("You teach the %s by playing its part. Read the line above the scene, find the keys under it, and press Record.",
			kind)
	}
	return 0, ""
}

func (s *Session) keysInWords() string {
	const most = 4
	keys, steering := s.Input.Keys(), s.Input.Steering()
	var parts []string
	if steering.On {
		parts = append(parts, "steer with the keys beside the scene or the mouse")
	}
	for _, key := range keys {
		parts = append(parts, fmt.Sprintf("%s is “%s”", devices.Label(key.Name), key.Action))
	}
	if len(parts) == 0 || len(parts) > most {
		return "use the keys beside the scene"
	}
	return strings.Join(parts, ", ")
}
