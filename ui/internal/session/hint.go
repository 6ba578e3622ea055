package session

import (
	"fmt"
	"strings"

	"understudy/playback"
)

// A Hint tells a newcomer what has happened, and what to do next.
type Hint struct {
	Text    string
	Warning bool
}

func (s *Session) hint() Hint {
	hint, report := Hint{}, s.news
	if last, found := s.run.lastCollision(); found {
		hint.Warning, report = true, strings.TrimSpace(report+" "+collisionWords(last))
	} else if r := s.run; report == "" && r.Done() && (r.activity == Playing || r.activity == Driving) {
		report = "The scene ended with no collision."
	}
	hint.Text = strings.TrimSpace(report + " " + s.advice())
	return hint
}

func collisionWords(c playback.Collision) string {
	return fmt.Sprintf("Collision: “%s” and “%s” touched at %.1f s.", c.A, c.B, c.Time.Seconds())
}

func (s *Session) advice() string {
	if s.run.moving {
		return s.adviceWhileMoving()
	}
	kind, played := s.kind().Name, s.run.activity == Playing || s.run.activity == Driving
	switch verdict := s.verdict(); {
	case verdict == Learning:
		return "Learning from your take. The teeth will appear on the right."
	case verdict == Unlearned:
		return "Nothing could be learned. Keep the take for later, or discard it."
	case verdict == Learned && len(s.draft().Teeth) == 0:
		return "The take showed no reaction to anything. Discard it, record again, and change action when something happens."
	case verdict == Learned && s.teethLost() > 0:
		return fmt.Sprintf("This lesson leaves the %s with fewer teeth than it had (%d, from %d). Play each scene before you keep it, or discard it.",
			s.draft().Kind, len(s.draft().Teeth), len(s.draft().Teeth)+s.teethLost())
	case verdict == Learned && played:
		return "Keep the lesson or discard it, or first play it in another scene."
	case verdict == Learned:
		return "The teeth on the right are what it learned. Press Play to try them, then keep the lesson or discard it."
	case s.comb() == nil:
		return fmt.Sprintf("The %s has learned nothing yet. Press Record, and show it what to do with the keys under the scene.", kind)
	case played:
		return "Choose another scene on the left, or press Record to teach it more."
	}
	return fmt.Sprintf("Press Play to watch the %s act by itself, or Record to teach it with the keys under the scene.", kind)
}

func (s *Session) teethLost() int {
	if kept := s.project.Combs[s.draft().Kind]; kept != nil {
		return len(kept.Teeth) - len(s.draft().Teeth)
	}
	return 0
}

func (s *Session) adviceWhileMoving() string {
	switch s.run.activity {
	case Recording:
		return "Act it out with the keys under the scene. Press Stop when you have shown enough."
	case Driving:
		return "You have the controls, and nothing is recorded. Press Play to start again without you."
	case Reviewing:
		return "This is a kept take. Compare what was shown with what was learned, on the timeline below."
	}
	return fmt.Sprintf("The %s acts by itself, and the tooth that acts lights up. Press any key shown under the scene to take the controls.", s.kind().Name)
}
