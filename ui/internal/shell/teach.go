package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"understudy/recorder/learn"
	"understudy/ui/internal/pages/teach/lesson"
	"understudy/ui/internal/pages/teach/library"
	"understudy/ui/internal/pages/teach/noticed"
	"understudy/ui/internal/session"
	"understudy/ui/internal/widgets/controls"
	"understudy/ui/internal/widgets/hint"
	"understudy/ui/internal/widgets/timeline"
)

// teachParts record lessons and play scenes.
type teachParts struct {
	hint     *hint.Panel
	library  *library.Panel
	noticed  *noticed.Panel
	lesson   *lesson.Panel
	desk     *desk
	controls *controls.Panel
	timeline *timeline.Panel

	askedAbout []string // the body of the question on the stage
}

func (s *Studio) makeTeach() {
	work := s.session
	s.hint, s.noticed = hint.New(), noticed.New()
	s.hint.OnEndGuide(work.EndGuide)
	s.viewport.Content = container.NewStack(s.viewport.Content, s.noticed.Countdown)
	s.library = library.New(commandOf(s, work.SelectScene), commandOf(s, work.Review), s.importTake)
	s.lesson = lesson.New(lesson.Commands{
		Keep: s.keep, Discard: s.discard, Retake: s.retake, Cancel: s.sure(work.CancelLearning),
		Choose:   func(change learn.Change) { s.sure(func() { work.Choose(change) })() },
		ShowTake: s.command(work.ShowLesson), Rename: s.nameLesson, Separate: s.sure(work.SeparateLesson),
		Kinds: work.KindsInLesson, RuleOut: func(kind string, out bool) { s.sure(func() { work.RuleOut(kind, out) })() },
		StageQuestion: s.command(work.StageQuestion), SkipQuestion: s.sure(work.SkipQuestion),
		Answer:        func(action string) { s.sure(func() { work.Answer(action) })() },
		LearnOpenTake: s.learnOpenTake,
	})
	s.desk = newDesk(s.library.Content, s.noticed.Content, s.lesson.Content, s.lesson.Verdict)
	s.controls = controls.New(controls.Commands{Record: s.record, Stop: s.stop, Play: s.play, HandBack: s.sure(work.HandBack),
		KeyDown: s.keyDown, KeyUp: work.KeyUp, Slide: work.Slide, Signal: work.Signal, Targets: work.Targets, Aim: commandOf(s, work.Aim)})
	s.timeline = timeline.New(timeline.Commands{
		Pause: work.Pause, Resume: s.sure(work.Resume), Seek: commandOf(s, work.Seek), StepBy: commandOf(s, work.StepBy), SlowDown: work.SlowDown,
		Select: work.Select,
		Actions: func() []string {
			_, own := work.ForeignActions()
			return own
		},
		Suspects: work.Suspects, Repaint: commandOf(s, work.Repaint), PointAt: commandOf(s, work.PointAt),
		Exclude: s.command(work.Exclude), NotHere: s.command(work.NotHere), ClearMarks: s.command(work.ClearMarks), Trim: s.command(work.Trim),
		Undo: s.sure(work.UndoRetouch), Redo: s.sure(work.RedoRetouch), Retake: s.retake, Remove: s.command(work.RemoveTake),
	})
}

// teachSides surrounds the viewport on the Teach page.
func (s *Studio) teachSides() sides {
	return s.withChronicle(sides{top: s.hint.Content, left: s.desk.content, right: s.behaviourSide(), under: s.controls.Content,
		bottom: s.timeline.Content})
}

func (s *Studio) showTeach(snapshot session.Snapshot) {
	s.hint.Show(snapshot.Hint)
	s.library.Show(snapshot.Library)
	s.noticed.Show(snapshot.Noticed)
	s.lesson.Show(snapshot.Proposal)
	s.desk.show(snapshot)
	s.controls.Show(snapshot.Controls)
	if !s.showsScene { // a net has its place, and needs the height
		snapshot.Timeline.Directed = false
	}
	s.timeline.Show(snapshot.Timeline)
	if question := snapshot.Proposal.Question; question.Staged != (s.askedAbout != nil) {
		if s.askedAbout = nil; question.Staged {
			s.askedAbout = []string{question.Body}
		}
		s.viewport.Highlight(s.askedAbout)
	}
}

func (s *Studio) sceneMenu() *fyne.Menu {
	work, menu := s.session, fyne.NewMenu("Teach")
	onTeachPage := func(command func()) func() {
		return func() {
			if s.page != teachPage {
				s.turnTo(teachPage)
			}
			command()
		}
	}
	unlessDirecting := func(here, there func()) func() {
		return func() {
			if s.page == directPage {
				here()
			} else {
				onTeachPage(there)()
			}
		}
	}
	vary := &fyne.MenuItem{Label: "Vary the cast from take to take", Checked: true}
	vary.Action = func() {
		vary.Checked = !vary.Checked
		work.VaryCast(vary.Checked)
		menu.Refresh()
	}
	menu.Items = []*fyne.MenuItem{
		s.item("Record", fyne.KeyR, onTeachPage(s.record)), s.item("Stop", fyne.KeyPeriod, s.stop),
		s.item("Play", fyne.KeyP, unlessDirecting(s.command(work.Perform), s.play)),
		s.item("Pause or resume", fyne.KeyU, unlessDirecting(s.sure(s.pauseOrResume), s.sure(s.pauseOrResume))),
		fyne.NewMenuItemSeparator(), vary,
		s.item("Import a recording…", fyne.KeyI, onTeachPage(s.importTake)),
		fyne.NewMenuItem("Learn again from all takes", onTeachPage(func() { s.settle("before you learn again", s.sure(work.Relearn)) })),
		fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Guide me through a lesson", onTeachPage(work.StartGuide)),
	}
	return menu
}
