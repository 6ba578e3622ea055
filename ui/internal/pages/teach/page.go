package teach

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"understudy/recorder/learn"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/pages/teach/lesson"
	"understudy/ui/internal/pages/teach/library"
	"understudy/ui/internal/pages/teach/noticed"
	"understudy/ui/internal/session"
	"understudy/ui/internal/widgets/characters"
	"understudy/ui/internal/widgets/controls"
	"understudy/ui/internal/widgets/hint"
)

// A Page records lessons and plays scenes.
type Page struct {
	Behaviour *Behaviour

	frame    *page.Frame
	work     *session.Session
	hint     *hint.Panel
	library  *library.Panel
	noticed  *noticed.Panel
	cast     *characters.Panel
	lesson   *lesson.Panel
	desk     *desk
	controls *controls.Panel
	workLog  *workLog
	asks     bool // a question is on the stage, and its body is highlighted
}

// New makes the page.
func New(frame *page.Frame, work *session.Session) *Page {
	p := &Page{frame: frame, work: work, hint: hint.New(), noticed: noticed.New(), workLog: newWorkLog(frame, work)}
	run, lessons := frame.Run, work.Lessons
	p.hint.OnEndGuide(work.Guide.End)
	frame.Viewport.Content = container.NewStack(frame.Viewport.Content, p.noticed.Countdown)
	p.library = library.New(page.With(run, work.Stage.SelectScene), page.With(run, work.Takes.Review), p.importTake, p.keepRun)
	p.lesson = lesson.New(lesson.Commands{
		Keep: run.Command(lessons.Keep), Discard: run.Command(lessons.Discard), Retake: frame.Retake, Cancel: run.Action(lessons.CancelLearning),
		NextReading: run.Action(lessons.NextReading),
		ShowTake:    run.Command(lessons.ShowTake), Rename: p.nameLesson, Separate: run.Action(lessons.Separate), Kinds: lessons.Kinds,
		StageQuestion: run.Command(lessons.StageQuestion), SkipQuestion: run.Action(lessons.SkipQuestion), LearnOpenTake: p.learnImported,
		Choose:        func(change learn.Change) { run.Do(page.Sure(func() { lessons.Choose(change) })) },
		RuleOut:       func(kind string, out bool) { run.Do(page.Sure(func() { lessons.RuleOut(kind, out) })) },
		LearnMovement: func(on bool) { run.Do(page.Sure(func() { lessons.LearnMovement(on) })) },
		Answer:        func(action string) { run.Do(page.Sure(func() { lessons.Answer(action) })) },
	})
	p.cast = characters.New(frame.AddCharacter)
	scenes := container.NewBorder(nil, p.cast.Content, nil, nil, p.library.Content)
	p.desk = newDesk(scenes, p.noticed.Content, p.lesson.Content, p.lesson.Verdict)
	commands := frame.InputCommands()
	commands.Record, commands.Stop = p.record, run.Action(work.Stage.Stop)
	commands.Play, commands.SwapControls = run.Command(work.Play), frame.SwapControls
	commands.Fight, commands.ShowGhost = run.Command(work.Fight), page.With(run, work.Fights.ShowGhost)
	p.controls = controls.New(commands)
	p.Behaviour = newBehaviour(frame, work, p.desk.content, p.workLog.toggle)
	return p
}

// Open surrounds the viewport.
func (p *Page) Open() page.Sides {
	return p.workLog.among(page.Sides{Top: p.hint.Content, Left: p.desk.content, Right: p.Behaviour.content, Under: p.controls.Content,
		Bottom: p.frame.Timeline.Content, Main: page.RightSide})
}

// Show brings the page up to date.
func (p *Page) Show(now session.Snapshot) {
	p.hint.Show(now.Hint)
	p.library.Show(now.Library, now.Controls.Fight.CanKeep)
	p.noticed.Show(now.Noticed)
	p.lesson.Show(now.Proposal)
	p.desk.show(now)
	if p.cast.Show(p.work.Document.Project(), p.work.Stage.Scene()) {
		p.desk.content.Refresh()
	}
	p.controls.Show(now.Controls)
	if question := now.Proposal.Question; question.Staged && !p.asks {
		p.frame.Viewport.Highlight([]string{question.Body})
	} else if p.asks && !question.Staged {
		p.frame.Viewport.Highlight(nil)
	}
	p.asks = now.Proposal.Question.Staged
	if p.frame.Current() != page.Teach {
		p.Behaviour.dropHighlight()
		p.Behaviour.movements.Hide()
		return
	}
	p.Behaviour.show(now)
	p.workLog.show(now)
}

// Tick follows what goes on while the session stands still: evidence arrives, tokens travel and typing stops.
func (p *Page) Tick(now time.Time) error {
	if p.frame.Current() == page.Teach {
		p.workLog.tick(now)
		p.Behaviour.tick(now)
	}
	return nil
}

func (p *Page) record() {
	if !p.work.Stage.Run().Taping {
		p.frame.Run.Settle("before you record another", p.frame.Run.Command(p.work.Recorder.CountIn))
	}
}

// WorkLogItem goes into the View menu.
func (p *Page) WorkLogItem() *fyne.MenuItem { return p.workLog.item }

// Menu is the Teach menu.
func (p *Page) Menu() *fyne.Menu {
	work, run, item, menu := p.work, p.frame.Run, p.frame.Dialogs.Item, fyne.NewMenu("Teach")
	here := func(command func()) func() {
		return func() {
			if p.frame.Current() != page.Teach {
				p.frame.TurnTo(page.Teach)
			}
			command()
		}
	}
	orOnDirect := func(command, directed func()) func() {
		return func() {
			if p.frame.Current() == page.Direct {
				directed()
			} else {
				here(command)()
			}
		}
	}
	vary := &fyne.MenuItem{Label: "Vary the cast from take to take", Checked: true}
	vary.Action = func() {
		vary.Checked = !vary.Checked
		work.Recorder.VaryCast(vary.Checked)
		menu.Refresh()
	}
	pause := run.Action(work.PauseOrResume)
	menu.Items = []*fyne.MenuItem{
		item("Record", fyne.KeyR, here(p.record)), item("Stop", fyne.KeyPeriod, run.Action(work.Stage.Stop)),
		item("Play", fyne.KeyP, orOnDirect(run.Command(work.Play), run.Command(work.Director.Perform))),
		item("Pause or resume", fyne.KeyU, orOnDirect(pause, pause)),
		fyne.NewMenuItemSeparator(), item("Play as player", fyne.KeyF, here(run.Command(work.Fight))),
		item("Take over or hand back", fyne.KeyE, here(p.frame.SwapControls)), fyne.NewMenuItem("Keep this run as a scene…", here(p.keepRun)),
		fyne.NewMenuItemSeparator(), vary,
		item("Import a recording…", fyne.KeyI, here(p.importTake)),
		fyne.NewMenuItem("Learn again from all takes", here(func() { run.Settle("before you learn again", run.Action(work.Lessons.Relearn)) })),
		fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Guide me through a lesson", here(work.Guide.Start)),
	}
	return menu
}
