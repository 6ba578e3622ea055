package page

import (
	"slices"

	"fyne.io/fyne/v2"

	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/controls"
	"understudy/ui/internal/widgets/dialogs"
	"understudy/ui/internal/widgets/timeline"
)

const stepsOfAKey = 5

// KeyDown gives a key to the agent, if it has a use for it, and otherwise to the stage.
func (f *Frame) KeyDown(key string) {
	switch work, name := f.work, fyne.KeyName(key); {
	case name == fyne.KeyEscape:
		f.Run.Do(Sure(work.Stage.Stop))
	case work.Input.Uses(key):
		work.Input.KeyDown(key)
	case name == fyne.KeyReturn && f.current == Teach:
		f.SwapControls()
	case name == fyne.KeyLeft:
		With(f.Run, work.Stage.StepBy)(-stepsOfAKey)
	case name == fyne.KeyRight:
		With(f.Run, work.Stage.StepBy)(stepsOfAKey)
	}
}

// SwapControls takes the watched agent's controls for a correction, once no other lesson waits, or else hands them back.
func (f *Frame) SwapControls() {
	work, r := f.work, f.work.Stage.Run()
	switch {
	case !work.Input.CanTakeOver():
		f.Run.Do(Sure(work.HandBack))
	case r.Taping:
		f.Run.Do(Sure(work.Input.TakeOver))
	default:
		f.Run.Settle("before you correct it", f.Run.Command(func() (err error) {
			if work.Stage.Run().Activity == stage.Ready { // the lesson was discarded
				err = work.Stage.Replay(r.Production, r.Frame().Time)
			}
			work.Input.TakeOver()
			return err
		}))
	}
}

// ClickBody aims at a body while the designer has the controls or plays a part, and otherwise watches it.
func (f *Frame) ClickBody(id string) error {
	st, input := f.work.Stage, f.work.Input
	if !input.AtTheControls() && (!st.Directing() || st.Run().Player() == "") {
		return st.Watch(id)
	}
	if !slices.Contains(input.Targets(), id) {
		id = ""
	}
	return input.Aim(id)
}

// Retake records a take again, and first asks if that would drop more than the take.
func (f *Frame) Retake() {
	if !f.work.Recorder.RetakeLoses() {
		f.Run.Do(f.work.Recorder.Retake)
		return
	}
	f.Dialogs.Ask("Record it again?", "A new take replaces this one. Your answers, and your edits to its teeth, are then dropped.",
		dialogs.Cancel, dialogs.Answer("Retake", f.Run.Command(f.work.Recorder.Retake)))
}

// InputCommands are those of a panel that has only the keys and the prompts.
func (f *Frame) InputCommands() controls.Commands {
	input := f.work.Input
	return controls.Commands{KeyDown: f.KeyDown, KeyUp: input.KeyUp, Slide: input.Slide, Signal: input.Signal,
		Targets: input.Targets, Aim: With(f.Run, input.Aim), SetSteering: f.work.Stage.SetSteering}
}

func (f *Frame) timelineCommands() timeline.Commands {
	run, st, editor, lessons := f.Run, f.work.Stage, f.work.TakeEditor, f.work.Lessons
	return timeline.Commands{
		Pause: st.Pause, Resume: run.Action(st.Resume), Seek: With(run, st.Seek), StepBy: With(run, st.StepBy), SlowDown: st.SlowDown,
		Actions: func() []string {
			_, own := f.work.Takes.ForeignActions()
			return own
		},
		Select: editor.Select, Suspects: editor.Suspects, Repaint: With(run, editor.Repaint), PointAt: With(run, editor.PointAt),
		Exclude: run.Command(editor.Exclude), NotHere: run.Command(editor.NotHere), ClearMarks: run.Command(editor.ClearMarks),
		Trim: run.Command(editor.Trim), Undo: run.Action(lessons.Undo), Redo: run.Action(lessons.Redo),
		Relabel: With(run, editor.Relabel), Retake: f.Retake, Remove: run.Command(f.work.Takes.Remove),
	}
}
