package page

import (
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/widgets/dialogs"
)

// A Runner carries out commands, and turns an error or a panic into a dialog, so that the window and an unkept lesson live on.
type Runner struct {
	dialogs     *dialogs.Dialogs
	stage       *stage.Stage
	lessons     *teaching.Lessons
	onceSettled func() // what the designer asked for while a lesson was still being learned
}

// Guard runs work that the designer has not just asked for.
func (r *Runner) Guard(work func() error) {
	defer r.dialogs.Catch("Save, keep your lesson if you have one, and start the program again.", r.stage.Stop)
	if err := work(); err != nil {
		r.dialogs.Complain(err)
	}
}

// Do carries out one of the designer's commands, which replaces any that was waiting.
func (r *Runner) Do(command func() error) {
	r.DropWaiting()
	r.Guard(command)
}

// DropWaiting forgets the command that waits for a lesson to be settled.
func (r *Runner) DropWaiting() { r.onceSettled = nil }

// Try is Do for a panel that shows a refusal in place.
func (r *Runner) Try(command func() error) (refusal error) {
	r.Do(Sure(func() { refusal = command() }))
	return refusal
}

// Then is Do, and goes on if the command succeeds.
func (r *Runner) Then(command func() error, then func()) {
	r.Do(func() error {
		err := command()
		if err == nil {
			then()
		}
		return err
	})
}

// Command makes a button's action of a command.
func (r *Runner) Command(command func() error) func() { return func() { r.Do(command) } }

// Action is Command, for one that has no error to return.
func (r *Runner) Action(command func()) func() { return r.Command(Sure(command)) }

// With is Command, for one with an argument.
func With[T any](r *Runner, command func(T) error) func(T) {
	return func(argument T) { r.Do(func() error { return command(argument) }) }
}

// Sure makes a command of what cannot fail.
func Sure(command func()) func() error {
	return func() error {
		command()
		return nil
	}
}

// Settle asks what to do with an unkept lesson, if there is one, and then goes on unless the designer cancels.
func (r *Runner) Settle(when string, then func()) {
	if r.dialogs.Asking() {
		return
	}
	if r.lessons.Unsettled() {
		r.Do(Sure(r.stage.Stop))
	}
	if !r.lessons.Unsettled() { // a very short take leaves no lesson
		then()
		return
	}
	by := func(label string, command func() error) dialogs.Option {
		return dialogs.Answer(label, func() {
			r.onceSettled = then
			r.Guard(command)
		})
	}
	r.dialogs.Ask("Keep this lesson?", "Your last lesson is not in the project yet. Keep it or discard it "+when+".",
		dialogs.Cancel, by("Discard", r.lessons.Discard), by("Keep", r.lessons.Keep))
}

func (r *Runner) resume() {
	if then := r.onceSettled; then != nil && !r.lessons.Unsettled() {
		r.onceSettled = nil
		then()
	}
}
