package shell

import (
	"understudy/internal/project"
	"understudy/scene"
	verifypage "understudy/ui/internal/pages/verify"
	"understudy/ui/internal/widgets/importform"
)

func (s *Studio) askForRequirement() {
	p := s.session.Document.Project()
	kind := p.TraineeKind(s.session.Stage.Scene()).Name
	form := verifypage.NewForm(p, kind)
	s.form("A requirement for every "+kind, form.Content, "Add", commandOf(s, func(hide func()) error {
		err := s.session.Document.Edit("Add a requirement", func(d *project.Draft) error { return d.AddRequirement(form.Requirement()) })
		if err == nil {
			hide()
		}
		return err
	}), func() {})
}

func (s *Studio) askWhatMayVary() {
	form := verifypage.NewVaryForm(s.session.Document.Project(), s.session.Stage.Scene().Name)
	s.form("What may vary", form.Content, "Apply", commandOf(s, func(hide func()) error {
		if err := s.session.Document.Edit("Change what may vary", form.Apply); err != nil {
			form.Fail(err)
		} else {
			hide()
		}
		return nil
	}), func() {})
}

func (s *Studio) askForTakeToVerify() {
	s.settle("before you check a recording", func() {
		var form *importform.Form
		form = importform.New(func() { s.browseForRecording(form.File) })
		s.form("Check a recording from your game", form.Content, "Check", func(hide func()) {
			form.Import(func(take *scene.Take, assumptions []string) error {
				err := s.session.Takes.Open(take, assumptions)
				if err == nil {
					hide()
					s.cancelVerifying()
					s.running = verifypage.StartOnTake(s.session.Document.Project(), s.session.Stage.Run().Take, s.session.Stage.Run().Agent, assumptions)
				}
				return err
			})
		}, form.Cancel)
		s.window.Canvas().Focus(form.File)
	})
}
