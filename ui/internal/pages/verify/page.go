package verify

import (
	"bytes"
	"context"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2/dialog"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/project/output"
	"understudy/internal/verify"
	"understudy/scene"
	"understudy/ui/internal/background"
	"understudy/ui/internal/pages/page"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/widgets/hint"
	"understudy/ui/internal/widgets/importform"
)

// A Page looks for the scene in which a behaviour goes wrong.
type Page struct {
	frame  *page.Frame
	doc    *document.Document
	status *status.Status
	stage  *stage.Stage
	takes  *teaching.Takes
	panels *panels
	hint   *hint.Panel

	running, finished *verification
}

// A verification is of one version of the project.
type verification struct {
	job         *background.Job[*verify.Report]
	report      *verify.Report // once it has finished
	project     *project.Project
	ofTake      bool     // it checks a take from elsewhere
	assumptions []string // the importer's, about that take
}

// New makes the page.
func New(frame *page.Frame, doc *document.Document, status *status.Status, st *stage.Stage, takes *teaching.Takes) *Page {
	p := &Page{frame: frame, doc: doc, status: status, stage: st, takes: takes, hint: hint.New()}
	p.panels = newPanels(p)
	return p
}

// Open ends what is running on the stage.
func (p *Page) Open() page.Sides {
	p.stage.Stop()
	return page.Sides{Top: p.hint.Content, Left: p.panels.left, Right: p.panels.right, Bottom: p.frame.Timeline.Content,
		Main: page.RightSide}
}

// Show has nothing to do, as Tick does it all.
func (p *Page) Show(session.Snapshot) {}

// Tick follows the verification, which goes on while the session stands still.
func (p *Page) Tick(time.Time) (err error) {
	if v := p.running; v != nil && v.job.Done() {
		p.running = nil
		v.report, err = v.job.Result()
		if err == nil {
			p.finished = v
			p.panels.showReport(v)
		}
	}
	if p.frame.Current() == page.Verify {
		p.panels.showRequirements(p.doc.Project())
		p.panels.showProgress(p.running)
		p.hint.Show(p.advice())
	}
	return err
}

// Cancel abandons the verification that is under way.
func (p *Page) Cancel() {
	if p.running != nil {
		p.running.job.Cancel()
		p.running = nil
	}
}

func (p *Page) start(v *verification, work func(context.Context, func(float64)) (*verify.Report, error)) {
	p.Cancel()
	v.job = background.Start("verification", work)
	p.running = v
}

func (p *Page) verifyProject(runs int) {
	p.frame.Run.Settle("before you verify", func() {
		v := &verification{project: p.doc.Project()}
		p.start(v, func(ctx context.Context, progress func(float64)) (*verify.Report, error) {
			return verify.Project(ctx, v.project, verify.Options{Runs: runs, Progress: progress})
		})
	})
}

func (p *Page) verifyTake() {
	p.frame.Run.Settle("before you check a recording", func() {
		importform.Ask(p.frame.Dialogs, "Check a recording from your game", "Check", func(take *scene.Take, assumptions []string) error {
			if err := p.takes.Open(take, assumptions); err != nil {
				return err
			}
			v := &verification{project: p.doc.Project(), ofTake: true, assumptions: assumptions}
			shown, agent := p.stage.Run().Take, p.stage.Run().Agent // with the times that the timeline gives it
			p.start(v, func(ctx context.Context, _ func(float64)) (*verify.Report, error) {
				return verify.Take(ctx, v.project, shown, agent)
			})
			return nil
		})
	})
}

func (p *Page) advice() session.Hint {
	switch {
	case p.running != nil && p.running.ofTake:
		return session.Hint{Text: "Checking the requirements on the recording."}
	case p.running != nil:
		return session.Hint{Text: "Looking for a scene in which it goes wrong. You can work on the other pages meanwhile."}
	case p.finished == nil:
		return session.Hint{Text: "Say on the left what must always hold. Then start a check on the right, " +
			"to look for a scene in which it does not."}
	case p.finished.project != p.doc.Project():
		return session.Hint{Text: "The project has changed since this check. Check it again."}
	}
	report, next := p.finished.report, ""
	switch failed := report.Count(verify.Failed) > 0; {
	case failed && p.finished.ofTake:
		next = " Press “Show me” to see the moment in your recording."
	case failed:
		next = " Watch a failure, or take over just before it and show what to do."
	case report.Status() == verify.NotChecked:
		next = " The cards on the right say what to do."
	}
	return session.Hint{Text: report.Verdict() + next, Warning: next != ""}
}

func (p *Page) saveReport() error {
	var html bytes.Buffer
	if err := p.finished.report.WriteHTML(&html); err != nil {
		return err
	}
	file := output.File{Path: filepath.Join(p.doc.Project().Folder.Dir, "verification.html"), Sort: output.Report}
	said := "Any browser can open " + file.Path
	file.Tell = func(news string) { said += "\n" + news }
	if err := file.Write(html.Bytes()); err != nil {
		return err
	}
	p.frame.Dialogs.Tell("The report is saved", said)
	return nil
}

func (p *Page) askForRequirement() {
	of := p.doc.Project()
	kind := of.TraineeKind(p.stage.Scene()).Name
	form := NewForm(of, kind)
	add := func() error {
		return p.doc.Edit("Add a requirement", func(d *editing.Draft) error { return d.AddRequirement(form.Requirement()) })
	}
	var box dialog.Dialog
	box = p.frame.Dialogs.Form("A requirement for every "+kind, form.Content, "Add", func() { p.frame.Run.Then(add, box.Hide) })
}

func (p *Page) removeRequirement(name string) error {
	return p.doc.Edit("Remove the requirement", func(d *editing.Draft) error { return d.RemoveRequirement(name) })
}

func (p *Page) askWhatMayVary() {
	form := NewVaryForm(p.doc.Project(), p.stage.Scene().Name)
	var box dialog.Dialog
	box = p.frame.Dialogs.Form("What may vary", form.Content, "Apply", p.frame.Run.Action(func() {
		if err := p.doc.Edit("Change what may vary", form.Apply); err != nil {
			form.Fail(err)
		} else {
			box.Hide()
		}
	}))
}
