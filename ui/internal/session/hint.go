package session

import (
	"fmt"
	"strings"

	"understudy/internal/base/prose"
	"understudy/internal/project/character"
	"understudy/recorder/learn"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
)

// A Hint tells a newcomer what has happened, and what to do next.
type Hint struct {
	Text    string
	Warning bool
	Guided  bool
	Step    string // of the guide, such as "Step 2 of 5"; empty if the text is not one
}

func (s *Session) hint(lesson teaching.Proposal, timeline *stage.Timeline) Hint {
	r := s.Stage.Run()
	if r.Fault != nil {
		return Hint{Text: stage.FaultWords(r.Fault) + " Mend it on the Direct page.", Warning: true, Guided: s.Guide.on}
	}
	isOnLesson := !r.Moving && !r.Asks && r.Selection.To == 0 // other advice is no warning
	hint := Hint{Guided: s.Guide.on, Warning: isOnLesson && (lesson.Removed > 0 || lesson.Rehearsal.Sort == teaching.Unable)}
	report, advice := s.Status.News(), s.advice(lesson, timeline)
	if last, found := r.LastCollision(); found {
		hint.Warning = true
		report = strings.TrimSpace(report + " " + stage.CollisionWords(last))
	} else if report == "" && r.Done() && (r.Activity == stage.Playing || r.Activity == stage.Driving) {
		report = r.EndingWords()
	}
	if setback, found := r.LastSetback(); found && !r.Moving && !setback.Missed {
		report = strings.TrimSpace(report + " " + stage.SetbackWords(setback))
	}
	if s.Guide.on {
		if step, steps, words := s.guidance(lesson); step > 0 {
			hint.Step, advice = fmt.Sprintf("Step %d of %d", step, steps), words
		}
	}
	hint.Text = strings.TrimSpace(report + " " + advice)
	return hint
}

func (s *Session) advice(lesson teaching.Proposal, timeline *stage.Timeline) string {
	r, kind := s.Stage.Run(), s.Stage.Run().Kind.Name
	switch {
	case r.Asks:
		return "The learner made up this scene. Say on the left what should be done as it ends."
	case r.Offered:
		return fmt.Sprintf("The %s's controls are yours, and what you do with them is a correction. "+
			"The scene goes on at your first key, or at Resume.", kind)
	case r.Fighting() || r.Ghost != nil && !r.Taping && r.Selection.To == 0 && lesson.Verdict == teaching.Settled:
		return s.adviceOnFight()
	case r.Moving:
		return s.adviceWhileMoving()
	case r.Taping:
		return "The take is paused. Press Resume to go on, or Stop to learn from it."
	case r.Selection.To > 0:
		return adviceOnStretch(timeline)
	case lesson.Verdict != teaching.Settled:
		return s.adviceOnLesson(lesson)
	case r.Imported:
		return "This recording is not in the project. Press Resume to watch it beside what the behaviour would have done, or learn from it."
	case r.Activity == stage.Reviewing:
		return "This is a kept take. Drag along the lanes of the timeline to change a stretch of it."
	case len(s.Input.Keys()) == 0 && !s.Stage.Steers():
		return fmt.Sprintf("The %s has no actions with keys. Tick Steer to move it freely, or give it some on the Build page.", kind)
	}
	return s.adviceAtRest()
}

// adviceAtRest is for when no take, lesson or fight waits for the designer.
func (s *Session) adviceAtRest() string {
	r, kind := s.Stage.Run(), s.Stage.Run().Kind.Name
	switch {
	case character.Awaited(s.Stage.Scene()) && s.Document.Project().Setting.Info().Characters && s.untaught():
		return "Add an enemy, a companion or an animal, with a button on the left. You can then record it at once."
	case s.untaught() && s.spars():
		return fmt.Sprintf("The %s has learned nothing yet. Press Record, and steer it as it should move. The player acts by itself.", kind)
	case s.untaught() && s.playerStands():
		return fmt.Sprintf("The %s has learned nothing yet. Press Record, and show it what to do. "+
			"To give it someone to react to, first press Play as player.", kind)
	case s.Stage.Comb() == nil && s.selfActing():
		return fmt.Sprintf("The %s has learned nothing, but the scene is directed. Press Play to watch it, or take a part on the Direct page.",
			kind)
	case s.Stage.Comb() == nil && s.rehearsable():
		return fmt.Sprintf("The %s has learned nothing yet. Press Record, and show it what to do. Play shows only what the others do.", kind)
	case s.Stage.Comb() == nil:
		return fmt.Sprintf("The %s has learned nothing yet. Press Record, and show it what to do with the keys beside the scene.", kind)
	case r.Activity == stage.Playing && !r.Done():
		return "Press Resume to go on, or Take over to correct it from here."
	case r.Activity != stage.Ready && len(s.Document.Project().Scenes) == 1:
		return "To correct it, click the timeline before the mistake and press Take over."
	case r.Activity != stage.Ready:
		return "Choose another scene on the left. To correct it, click the timeline before the mistake and press Take over."
	case s.Stage.Scene().PlayerRole() != nil:
		return fmt.Sprintf("Press Play as player to try the %s yourself, Play to watch it, or Record to teach it.", kind)
	}
	return fmt.Sprintf("Press Play to watch the %s act by itself, or Record to teach it with the keys beside the scene.", kind)
}

// playerStands reports whether nothing would move the scene's player while the designer records another.
func (s *Session) playerStands() bool {
	player := s.Stage.Scene().PlayerRole()
	return player != nil && player.ID != s.Stage.Run().Agent && len(player.Pattern)+len(s.Stage.Scene().Directors) == 0 &&
		s.Document.Project().Combs[player.Kind.Name] == nil
}

// adviceOnFight is for while the designer plays the player, or their ghost does.
func (s *Session) adviceOnFight() string {
	r, kind := s.Stage.Run(), s.Stage.Run().Kind.Name
	switch {
	case r.Countdown > 0:
		return "Get ready to play as the player: " + s.keysInWords() + "."
	case r.Fighting() && !r.Moving:
		return "You are the player, and the scene is paused. Press Resume to go on, or click the timeline to look back."
	case r.Fighting():
		return "You are the player, and nothing is taught. Press Stop when you have seen enough."
	case r.Set.Role(r.Agent) == r.Set.PlayerRole() && r.Agent == r.Set.Trainee:
		return "Your run waits as a ghost. Add an agent to teach against it."
	case s.untaught():
		return fmt.Sprintf("Your run now plays the player, as a ghost. Press Record, and show the %s what to do about it.", kind)
	case r.Activity == stage.Ready:
		return "Press Play to see the same fight against your ghost, or Play as player to fight afresh."
	case r.Moving:
		return fmt.Sprintf("Your ghost plays the player. Press Take over, or Return, where the %s goes wrong.", kind)
	}
	return fmt.Sprintf("To correct the %s, click the timeline before its mistake and press Take over. Your ghost plays the player.", kind)
}

// adviceOnStretch gives all the words of a movement, for which its bar may have no room.
func adviceOnStretch(timeline *stage.Timeline) string {
	for _, span := range timeline.Moved {
		if timeline.Selection == (stage.Stretch{From: span.From, To: span.To}) {
			return fmt.Sprintf("This stretch reads “%s”. If you meant something else, press Relabel.", span.Action)
		}
	}
	return "Say what is true of the selected stretch, with the buttons above the timeline."
}

func (s *Session) adviceOnLesson(lesson teaching.Proposal) string {
	switch draft := s.Lessons.Draft(); {
	case lesson.Verdict == teaching.Learning:
		return "Learning. What changes will appear on the left."
	case draft == nil:
		return "Nothing was learned. Keep the take for later, or discard it."
	case lesson.Removed > 0:
		return fmt.Sprintf("This lesson removes %s from the %s. Read what is lost on the left, and play each scene before you keep it.",
			prose.Count(lesson.Removed, "tooth", "teeth"), draft.Kind)
	case lesson.Ineffective && lesson.Corrects:
		return "Your correction changed nothing. Discard it, take over again, and show it for longer."
	case lesson.Ineffective && lesson.Change == learn.NewTeeth:
		return "This take changed no tooth. If it is meant to overrule earlier ones, choose “Change with deletions” on the left."
	case len(draft.Teeth)+len(draft.Movements()) == 0 && lesson.Rehearsal.Sort != teaching.Unable:
		return "The take showed no reaction to anything. Press Retake, and change action when something happens."
	case lesson.Rehearsal.Sort == teaching.Unable:
		return "It cannot do this lesson by itself yet. Read where it fails on the left. Then retake it, or keep it and correct it."
	case s.Stage.Run().Activity == stage.Playing || s.Stage.Run().Activity == stage.Driving:
		return "Keep the lesson or discard it, or first play it in another scene."
	}
	return "What it learned is on the left. Play it or edit its teeth, then keep the lesson or discard it."
}

func (s *Session) adviceWhileMoving() string {
	r := s.Stage.Run()
	switch {
	case r.Countdown > 0:
		return "Get ready: " + s.keysInWords() + "."
	case r.Activity == stage.Recording && s.Stage.Steers():
		return "Move it as it should move, with the keys beside the scene, the mouse or a gamepad. Press Stop when you have shown enough."
	case r.Activity == stage.Recording && s.Input.HasChoiceOfTargets():
		return "Act it out with the keys beside the scene, and click a body to aim at it. Press Stop when you have shown enough."
	case r.Activity == stage.Recording:
		return "Act it out with the keys beside the scene. Press Stop when you have shown enough."
	case r.Activity == stage.Driving && r.Taping:
		return "You have the controls, and this stretch becomes a lesson. Press Stop to learn from it, or Hand back to let it go on."
	case r.Activity == stage.Driving:
		return "You have the controls, and nothing is recorded, as a lesson still waits. Keep that first if you want to correct it."
	case r.Activity == stage.Reviewing:
		return "This is a take. Compare what was shown with what was learned, on the timeline below."
	case r.Taping:
		return "It has the controls again. Take them back with any of its keys, or press Stop to learn from your correction."
	case !s.selfActing():
		return fmt.Sprintf("The others act out their patterns. The %s has learned nothing, so press Record to show it what to do.", r.Kind.Name)
	case s.Stage.Comb() == nil:
		return "The scene goes as it is directed. Press Take over, or Return, to correct it."
	}
	return fmt.Sprintf("The %s acts by itself, and the tooth that acts lights up. Press Take over, or Return, to correct it.",
		r.Kind.Name)
}
