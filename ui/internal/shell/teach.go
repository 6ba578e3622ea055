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
	s.hint.OnEndGuide(work.Guide.End)
	s.viewport.Content = container.NewStack(s.viewport.Content, s.noticed.Countdown)
	s.library = library.New(commandOf(s, work.Stage.SelectScene), commandOf(s, work.Takes.Review), s.importTake)
	s.lesson = lesson.New(lesson.Commands{
		Keep: s.keep, Discard: s.discard, Retake: s.retake, Cancel: s.sure(work.Lessons.CancelLearning),
		Choose:   func(change learn.Change) { s.sure(func() { work.Lessons.Choose(change) })() },
		ShowTake: s.command(work.Lessons.ShowTake), Rename: s.nameLesson, Separate: s.sure(work.Lessons.Separate),
		Kinds: work.Lessons.Kinds, RuleOut: func(kind string, out bool) { s.sure(func() { work.Lessons.RuleOut(kind, out) })() },
		StageQuestion: s.command(work.Lessons.StageQuestion), SkipQuestion: s.sure(work.Lessons.SkipQuestion),
		Answer:        func(action string) { s.sure(func() { work.Lessons.Answer(action) })() },
		LearnOpenTake: s.learnOpenTake,
	})
	s.desk = newDesk(s.library.Content, s.noticed.Content, s.lesson.Content, s.lesson.Verdict)
	s.controls = controls.New(controls.Commands{Record: s.record, Stop: s.stop, Play: s.play, HandBack: s.sure(work.HandBack),
		KeyDown: s.keyDown, KeyUp: work.Input.KeyUp, Slide: work.Input.Slide, Signal: work.Input.Signal, Targets: work.Input.Targets,
		Aim: commandOf(s, work.Input.Aim)})
	s.timeline = timeline.New(timeline.Commands{
		Pause: work.Stage.Pause, Resume: s.sure(work.Stage.Resume), Seek: commandOf(s, work.Stage.Seek), StepBy: commandOf(s, work.Stage.StepBy),
		SlowDown: work.Stage.SlowDown,
		Select:   work.TakeEditor.Select,
		Actions: func() []string {
			_, own := work.Takes.ForeignActions()
			return own
		},
		Suspects: work.TakeEditor.Suspects, Repaint: commandOf(s, work.TakeEditor.Repaint), PointAt: commandOf(s, work.TakeEditor.PointAt),
		Exclude: s.command(work.TakeEditor.Exclude), NotHere: s.command(work.TakeEditor.NotHere),
		ClearMarks: s.command(work.TakeEditor.ClearMarks), Trim: s.command(work.TakeEditor.Trim),
		Undo: s.sure(work.Lessons.Undo), Redo: s.sure(work.Lessons.Redo), Retake: s.retake, Remove: s.command(work.Takes.Remove),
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
		work.Recorder.VaryCast(vary.Checked)
		menu.Refresh()
	}
	menu.Items = []*fyne.MenuItem{
		s.item("Record", fyne.KeyR, onTeachPage(s.record)), s.item("Stop", fyne.KeyPeriod, s.stop),
		s.item("Play", fyne.KeyP, unlessDirecting(s.command(work.Director.Perform), s.play)),
		s.item("Pause or resume", fyne.KeyU, unlessDirecting(s.sure(s.pauseOrResume), s.sure(s.pauseOrResume))),
		fyne.NewMenuItemSeparator(), vary,
		s.item("Import a recording…", fyne.KeyI, onTeachPage(s.importTake)),
		fyne.NewMenuItem("Learn again from all takes", onTeachPage(func() { s.settle("before you learn again", s.sure(work.Lessons.Relearn)) })),
		fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Guide me through a lesson", onTeachPage(work.Guide.Start)),
	}
	return menu
}
