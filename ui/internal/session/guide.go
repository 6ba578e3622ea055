package session

import "fmt"

const guideSteps = 5

// A guide leads a newcomer through a first lesson. Its step follows from the session, so the designer cannot fall out of it.
type guide struct {
	on, kept bool
}

// StartGuide has the hint line lead the designer through a first lesson, in the selected scene.
func (s *Session) StartGuide() {
	s.guide, s.news = guide{on: true}, ""
	s.revision++
}

// EndGuide returns to the usual hints.
func (s *Session) EndGuide() {
	s.guide = guide{}
	s.revision++
}

// guidance returns step 0 where the usual advice is better.
func (s *Session) guidance() (step int, words string) {
	r, kind := s.run, s.kind().Name
	switch verdict := s.verdict(); {
	case s.guide.kept && (r.moving && s.news == "" || s.Unsettled()), r.imported:
		return 0, ""
	case s.guide.kept:
		return 5, fmt.Sprintf("You have taught the %s. Choose another scene and press Play. "+
			"If it goes wrong, press one of its keys to take the controls and correct it.", kind)
	case r.activity == Recording && s.recording():
		return 2, fmt.Sprintf("You are the %s: %s. Do what the line above the scene says, until the scene ends.", kind, s.keysInWords())
	case verdict == Learning:
		return 3, fmt.Sprintf("The %s is working out the rules behind what you did.", kind)
	case verdict == Learned && (len(s.draft().Teeth) == 0 || s.found().removed > 0 || r.asks):
		return 0, ""
	case verdict == Learned && r.activity == Playing && r.moving:
		return 4, fmt.Sprintf("Now the %s acts by itself, and the tooth that acts lights up. If you like what you see, press Keep.", kind)
	case verdict == Learned && r.activity == Playing:
		return 4, "If it did well, press Keep. If not, press Retake and show it again."
	case verdict == Learned:
		return 3, "Each card on the right is a tooth: one rule that it learned from you. Press Play to see it act by itself."
	case verdict == Settled && !r.moving && !s.recording():
		return 1, fmt.Sprintf("You teach the %s by playing its part. Read the line above the scene, find the keys under it, and press Record.",
			kind)
	}
	return 0, ""
}

func (s *Session) keysInWords() (words string) {
	const most = 4
	keys := s.keys()
	if len(keys) == 0 || len(keys) > most {
		return "use the keys under the scene"
	}
	for _, key := range keys {
		words += fmt.Sprintf(", %s is “%s”", key.Name, key.Action)
	}
	return words[len(", "):]
}
