package session

import (
	"fmt"
	"strings"

	"understudy/internal/base/prose"
	"understudy/playback"
	"understudy/recorder/learn"
)

// A Hint tells a newcomer what has happened, and what to do next.
type Hint struct {
	Text    string
	Warning bool
	Guided  bool
	Step    string // of the guide, such as "Step 2 of 5"; empty if the text is not one
}

func (s *Session) hint() Hint {
	hint, report, advice := Hint{Guided: s.guide.on}, s.news, s.advice()
	if fault := s.run.fault; fault != nil {
		return Hint{Text: FaultWords(fault) + " Mend it on the Direct page.", Warning: true, Guided: s.guide.on}
	}
	if last, found := s.run.lastCollision(); found {
		hint.Warning, report = true, strings.TrimSpace(report+" "+collisionWords(last))
	} else if r := s.run; report == "" && r.Done() && (r.activity == Playing || r.activity == Driving) {
		report = "The scene ended with no collision."
	}
	if f := s.found(); f != nil && f.removed > 0 && !s.run.moving {
		hint.Warning = true
	}
	if s.guide.on {
		if step, words := s.guidance(); step > 0 {
			hint.Step, advice = fmt.Sprintf("Step %d of %d", step, guideSteps), words
		}
	}
	hint.Text = strings.TrimSpace(report + " " + advice)
	return hint
}

func collisionWords(c playback.Collision) string {
	return fmt.Sprintf("Collision: “%s” and “%s” touched at %.1f s.", c.A, c.B, c.Time.Seconds())
}

func (s *Session) advice() string {
	r, kind := s.run, s.kind().Name
	switch {
	case r.asks:
		return "The learner made up this scene. Say on the left what should be done as it ends."
	case r.moving:
		return s.adviceWhileMoving()
	case s.recording():
		return "The take is paused. Press Resume to go on, or Stop to learn from it."
	case r.selection.To > 0:
		return "Say what is true of the selected stretch, with the buttons above the timeline."
	case s.lesson != nil:
		return s.adviceOnLesson()
	case r.imported:
		return "This recording is not in the project. Press Resume to watch it beside what the behaviour would have done, or learn from it."
	case r.activity == Reviewing:
		return "This is a kept take. Drag along the lanes of the timeline to change a stretch of it."
	case len(s.keys()) == 0:
		return fmt.Sprintf("The %s has no actions with keys. Give it some on the Build page, and then teach it here.", kind)
	case s.comb() == nil && s.selfActing():
		return fmt.Sprintf("The %s has learned nothing, but the scene is directed. Press Play to watch it, or take a part on the Direct page.",
			kind)
	case s.comb() == nil && s.rehearsable():
		return fmt.Sprintf("The %s has learned nothing yet. Press Record, and show it what to do. Play shows only what the others do.", kind)
	case s.comb() == nil:
		return fmt.Sprintf("The %s has learned nothing yet. Press Record, and show it what to do with the keys under the scene.", kind)
	case r.activity == Playing && !r.Done():
		return "Press Resume to go on, or one of the keys under the scene to take the controls from here."
	case r.activity != Ready && len(s.project.Scenes) == 1:
		return "To correct it, click the timeline before the mistake and press the right key."
	case r.activity != Ready:
		return "Choose another scene on the left. To correct it, click the timeline before the mistake and press the right key."
	}
	return fmt.Sprintf("Press Play to watch the %s act by itself, or Record to teach it with the keys under the scene.", kind)
}

func (s *Session) adviceOnLesson() string {
	switch f := s.found(); {
	case s.verdict() == Learning:
		return "Learning. What changes will appear on the left."
	case f == nil:
		return "Nothing was learned. Keep the take for later, or discard it."
	case f.removed > 0:
		return fmt.Sprintf("This lesson removes %s from the %s. Read what is lost on the left, and play each scene before you keep it.",
			prose.Count(f.removed, "tooth", "teeth"), f.comb.Kind)
	case f.same && f.doubted && s.lesson.change == learn.NewTeeth:
		return "This take changed no tooth. If it is meant to overrule earlier ones, choose “Change with deletions” on the left."
	case len(f.comb.Teeth) == 0:
		return "The take showed no reaction to anything. Press Retake, and change action when something happens."
	case s.run.activity == Playing || s.run.activity == Driving:
		return "Keep the lesson or discard it, or first play it in another scene."
	}
	return "What it learned is on the left. Play it or edit its teeth, then keep the lesson or discard it."
}

func (s *Session) adviceWhileMoving() string {
	switch r := s.run; {
	case r.countdown > 0:
		return "Get ready: " + s.keysInWords() + "."
	case r.activity == Recording && s.hasChoiceOfTargets():
		return "Act it out with the keys under the scene, and click a body to aim at it. Press Stop when you have shown enough."
	case r.activity == Recording:
		return "Act it out with the keys under the scene. Press Stop when you have shown enough."
	case r.activity == Driving && r.taping:
		return "You have the controls, and this stretch becomes a lesson. Press Stop to learn from it, or Hand back to let it go on."
	case r.activity == Driving:
		return "You have the controls, and nothing is recorded, as a lesson still waits. Keep that first if you want to correct it."
	case r.activity == Reviewing:
		return "This is a take. Compare what was shown with what was learned, on the timeline below."
	case r.taping:
		return "It has the controls again. Take them back with any of its keys, or press Stop to learn from your correction."
	case !s.selfActing():
		return fmt.Sprintf("The others act out their patterns. The %s has learned nothing, so press Record to show it what to do.", s.kind().Name)
	case s.comb() == nil:
		return "The scene goes as it is directed. Press any key shown under the scene to take the controls."
	}
	return fmt.Sprintf("The %s acts by itself, and the tooth that acts lights up. Press any key shown under the scene to take the controls.",
		s.kind().Name)
}
