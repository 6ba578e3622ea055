package session

import (
	"fmt"
	"strings"

	"understudy/internal/project/character"
	"understudy/ui/internal/devices"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
	"understudy/ui/internal/session/teaching"
)

// The steps of a guided lesson, without a player and with one.
const lessonSteps, fightSteps = 5, 7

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

// guidance returns step 0 where the usual advice is better. In a scene with a player, the lesson begins by adding a character,
// and ends with a fight against it.
func (s *Session) guidance(lesson teaching.Proposal) (step, steps int, words string) {
	r, set := s.Stage.Run(), s.Stage.Scene()
	if r.Imported || s.Guide.kept && s.Lessons.Unsettled() {
		return 0, 0, ""
	}
	if set.Player == "" {
		step, words = s.lessonGuidance(lesson)
		return step, lessonSteps, words
	}
	switch {
	case character.Awaited(set):
		step, words = 1, fmt.Sprintf("This room has only a player so far. Press “%s”, on the left.", character.Enemy.Label)
	case s.Guide.kept:
		step, words = s.fightGuidance()
	default:
		if step, words = s.lessonGuidance(lesson); step > 0 {
			step++
		}
	}
	return step, fightSteps, words
}

func (s *Session) lessonGuidance(lesson teaching.Proposal) (step int, words string) {
	r, kind := s.Stage.Run(), s.Stage.Run().Kind.Name
	switch verdict := lesson.Verdict; {
	case s.Guide.kept && r.Moving && s.Status.News() == "":
		return 0, ""
	case s.Guide.kept:
		return 5, fmt.Sprintf("You have taught the %s. Choose another scene and press Play. "+
			"If it goes wrong, press Take over and correct it with its keys.", kind)
	case r.Activity == stage.Recording && r.Taping:
		return 2, fmt.Sprintf("You are the %s: %s. Do what the scene’s description says, until the scene ends.", kind, s.keysInWords())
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
		return 1, fmt.Sprintf("You teach the %s by playing its part. Read the line above the scene, find the keys beside it, and press Record.",
			kind)
	}
	return 0, ""
}

func (s *Session) fightGuidance() (step int, words string) {
	r, fight := s.Stage.Run(), s.Fights.Describe()
	switch {
	case r.Taping || r.Offered || r.Moving && !fight.Live:
		return 0, ""
	case fight.Live && r.Moving:
		return 6, fmt.Sprintf("You are the player: %s. Press Stop when the %s does something that you did not mean.",
			s.keysInWords(), r.Kind.Name)
	case fight.Live || fight.HasGhost:
		return 7, "Click the timeline before its mistake, and press Take over. Show it what you meant while your own run plays on as a ghost."
	}
	return 6, fmt.Sprintf("You have taught the %s. Now press “Play as player”, and try it for yourself.", r.Kind.Name)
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
