package shell

import (
	"bytes"
	"path/filepath"

	"understudy/internal/project"
	"understudy/internal/project/output"
	"understudy/internal/verify"
	verifypage "understudy/ui/internal/pages/verify"
	"understudy/ui/internal/session"
	"understudy/ui/internal/widgets/hint"
)

// verifyParts look for the scene in which a behaviour goes wrong.
type verifyParts struct {
	proof           *verifypage.Panels
	verdict         *hint.Panel
	running, proved *verifypage.Job
}

func (s *Studio) makeVerify() {
	s.verdict = hint.New()
	s.proof = verifypage.New(verifypage.Commands{
		Verify: func(runs int) {
			s.settle("before you verify", func() { s.cancelVerifying(); s.running = verifypage.Start(s.session.Document.Project(), runs) })
		},
		Cancel: s.cancelVerifying, Add: s.askForRequirement, Vary: s.askWhatMayVary, VerifyTake: s.askForTakeToVerify,
		SaveReport: s.command(s.saveReport),
		Remove: commandOf(s, func(name string) error {
			return s.session.Document.Edit("Remove the requirement", func(d *project.Draft) error { return d.RemoveRequirement(name) })
		}),
		Show: commandOf(s, func(c verify.Check) error { return verifypage.ShowFailure(s.session.Stage, c) }),
		TakeOver: commandOf(s, func(c verify.Check) error {
			s.turnTo(teachPage)
			return verifypage.Rehearse(s.session.Stage, s.session.Status, c)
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
			s.proof.ShowReport(job)
		}
	}
	if s.page == verifyPage {
		s.proof.ShowRequirements(s.session.Document.Project())
		s.proof.ShowJob(s.running)
		s.verdict.Show(s.verifyHint())
	}
	return err
}

func (s *Studio) verifyHint() session.Hint {
	switch {
	case s.running != nil && s.running.OfTake:
		return session.Hint{Text: "Checking the requirements on the recording."}
	case s.running != nil:
		return session.Hint{Text: "Looking for a scene in which it goes wrong. You can work on the other pages meanwhile."}
	case s.proved == nil:
		return session.Hint{Text: "Say on the left what must always hold. Then start a check on the right, " +
			"to look for a scene in which it does not."}
	case s.proved.Project != s.session.Document.Project():
		return session.Hint{Text: "The project has changed since this check. Check it again."}
	case s.proved.Report.Count(verify.Failed) > 0 && s.proved.OfTake:
		return session.Hint{Text: s.proved.Report.Verdict() + " Press “Show me” to see the moment in your recording.", Warning: true}
	case s.proved.Report.Count(verify.Failed) > 0:
		return session.Hint{Text: s.proved.Report.Verdict() + " Watch a failure, or take over just before it and show what to do.", Warning: true}
	case s.proved.Report.Status() == verify.NotChecked:
		return session.Hint{Text: s.proved.Report.Verdict() + " The cards on the right say what to do.", Warning: true}
	}
	return session.Hint{Text: s.proved.Report.Verdict()}
}

func (s *Studio) saveReport() error {
	var page bytes.Buffer
	if err := s.proved.Report.WriteHTML(&page); err != nil {
		return err
	}
	file := output.File{Path: filepath.Join(s.session.Document.Project().Dir, "verification.html"), Sort: output.Report}
	said := "Any browser can open " + file.Path
	file.Tell = func(news string) { said += "\n" + news }
	if err := file.Write(page.Bytes()); err != nil {
		return err
	}
	s.ask("The report is saved", said, answer{"OK", nil})
	return nil
}
