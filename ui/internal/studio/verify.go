package studio

import (
	"bytes"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"understudy/internal/project"
	"understudy/internal/verification"
	"understudy/ui/internal/hint"
	"understudy/ui/internal/proof"
	"understudy/ui/internal/session"
)

// verifyParts look for the scene in which a behaviour goes wrong.
type verifyParts struct {
	proof           *proof.Panels
	verdict         *hint.Panel
	running, proved *proof.Job
}

func (s *Studio) makeVerify() {
	s.verdict = hint.New()
	s.proof = proof.New(proof.Commands{
		Verify: func(runs int) {
			s.settle("before you verify", func() { s.cancelVerifying(); s.running = proof.Start(s.session.Project(), runs) })
		},
		Cancel: s.cancelVerifying, Add: s.askForRequirement, SaveReport: s.command(s.saveReport),
		Remove: commandOf(s, func(name string) error {
			return s.session.Edit("Remove the requirement", func(d *project.Draft) error { return d.RemoveRequirement(name) })
		}),
		Show: commandOf(s, s.session.ShowFailure),
		TakeOver: commandOf(s, func(c verification.Check) error {
			s.turnTo(teachPage)
			return s.session.Rehearse(c)
		}),
	})
}

func (s *Studio) verifySides() sides {
	return sides{top: s.verdict.Content, left: s.proof.Left, right: s.proof.Right, bottom: s.timeline.Content}
}

func (s *Studio) cancelVerifying() {
	if s.running != nil {
		s.running.Cancel()
		s.running = nil
	}
}

// tickVerify runs in every frame, as a verification goes on while the session stands still.
func (s *Studio) tickVerify() (err error) {
	if job := s.running; job != nil && job.Done() {
		if s.running, err = nil, job.Err; err == nil {
			s.proved = job
			s.proof.ShowReport(job.Report)
		}
	}
	if s.page == verifyPage {
		s.proof.ShowRequirements(s.session.Project())
		s.proof.ShowJob(s.running)
		s.verdict.Show(s.verifyHint())
	}
	return err
}

func (s *Studio) verifyHint() session.Hint {
	switch {
	case s.running != nil:
		return session.Hint{Text: "Looking for a scene in which it goes wrong. You can work on the other pages meanwhile."}
	case s.proved == nil:
		return session.Hint{Text: "Say on the left what must always hold. Then start a check on the right, to look for a scene in which it does not."}
	case s.proved.Project != s.session.Project():
		return session.Hint{Text: "The project has changed since this check. Check it again."}
	case s.proved.Report.Count(verification.Failed) > 0:
		return session.Hint{Text: s.proved.Report.Verdict() + " Watch a failure, or take over just before it and show what to do.", Warning: true}
	}
	return session.Hint{Text: s.proved.Report.Verdict()}
}

func (s *Studio) askForRequirement() {
	p := s.session.Project()
	kind, form := p.TraineeKind(s.session.Scene()).Name, proof.NewForm(p)
	box := dialog.NewCustomWithoutButtons("A requirement for every "+kind, form.Content, s.window)
	box.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", box.Hide), &widget.Button{Text: "Add", Importance: widget.HighImportance, OnTapped: s.command(func() error {
		err := s.session.Edit("Add a requirement", func(d *project.Draft) error { return p.AddRequirement(d, form.Requirement(kind)) })
		if err == nil {
			box.Hide()
		}
		return err
	})}})
	box.SetOnClosed(s.shell.holdShortcuts())
	s.open(box)
}

func (s *Studio) saveReport() error {
	var page bytes.Buffer
	path := filepath.Join(s.session.Project().Dir, "verification.html")
	if err := s.proved.Report.WriteHTML(&page); err != nil {
		return err
	}
	if err := project.WriteFile(path, page.Bytes()); err != nil {
		return err
	}
	s.ask("The report is saved", "Any browser can open "+path, answer{"OK", nil})
	return nil
}
