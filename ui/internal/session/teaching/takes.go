package teaching

import (
	"fmt"
	"slices"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/internal/report"
	"understudy/scene"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
)

// Takes are the kept ones that teach the watched agent's kind, and one from elsewhere that is on the stage.
type Takes struct {
	doc    *document.Document
	status *status.Status
	stage  *stage.Stage

	kept       []*scene.Take
	passedOver []string         // what lies in the project to no effect
	readFrom   *project.Project // with readFor, what those were read from
	readFor    string
	assumed    []Line // about the take that was last imported
}

// NewTakes reads none until they are asked for.
func NewTakes(doc *document.Document, status *status.Status, stage *stage.Stage) *Takes {
	return &Takes{doc: doc, status: status, stage: stage}
}

// Kept reads the takes again whenever the project or the watched kind has changed. A broken one is reported, and stops nothing.
func (t *Takes) Kept() []*scene.Take {
	if p, kind := t.doc.Project(), t.stage.Run().Kind.Name; p != t.readFrom || kind != t.readFor {
		kept, err := p.Takes.Of(kind, nil)
		t.status.Failed(err)
		t.kept, t.passedOver = kept, p.PassedOver()
		t.readFrom, t.readFor = p, kind
	}
	return t.kept
}

// A Library lists the project's scenes, and the takes that teach the watched agent's kind.
type Library struct {
	Scenes, Takes []stage.Entry
	PassedOver    []string // files, takes and columns that have no effect, with what to do
}

// Library describes the scenes and the takes.
func (t *Takes) Library() (library Library) {
	reviewed := indexOf(t.Kept(), t.OnStage())
	library.PassedOver = t.passedOver
	for i, label := range report.TakeLabels(t.Kept()) {
		take, driver := t.Kept()[i], ""
		if by := take.Notes["driver"]; by == "scripted" || by == "answer" || by == "inferred" {
			driver = by + ", "
		}
		library.Takes = append(library.Takes, stage.Entry{Name: label,
			Detail: fmt.Sprintf("%s%.0f s", driver, take.Duration().Seconds()), Selected: i == reviewed})
	}
	for _, listed := range t.doc.Project().Scenes {
		library.Scenes = append(library.Scenes, stage.Entry{Name: listed.Name, Selected: listed.Name == t.stage.Run().Set.Name})
	}
	return library
}

// indexOf goes by name, as the takes are read again after each edit.
func indexOf(takes []*scene.Take, take *scene.Take) int {
	return slices.IndexFunc(takes, func(listed *scene.Take) bool { return take != nil && listed.Name == take.Name })
}

// OnStage is the kept take that is being shown, or nil.
func (t *Takes) OnStage() *scene.Take {
	if t.stage.Run().Imported || indexOf(t.Kept(), t.stage.Run().Take) < 0 {
		return nil
	}
	return t.stage.Run().Take
}

// Review shows a kept take again, by its place in the Library, beside what the behaviour would have done.
func (t *Takes) Review(index int) error {
	if index < 0 || index >= len(t.Kept()) {
		return nil
	}
	return t.stage.Play(stage.Production{Activity: stage.Reviewing, Take: t.Kept()[index]})
}

// Remove takes the kept take on the stage out of the project. The behaviour stays until it is learned again.
func (t *Takes) Remove() error {
	take := t.OnStage()
	if take == nil {
		return nil
	}
	if err := t.doc.Edit("Remove the take", func(d *editing.Draft) error { return d.RemoveTake(take) }); err != nil {
		return err
	}
	t.status.Tell("The take is removed, and its teeth stay until you choose “Learn again from all takes” in the Teach menu.")
	return nil
}

// Open shows a take from elsewhere, such as the designer's own game, beside what the behaviour would have done.
// It is not in the project until it has been made a lesson and kept. The assumptions are the importer's.
func (t *Takes) Open(take *scene.Take, assumptions []string) error {
	if len(take.Frames) == 0 {
		return fmt.Errorf("%s has no frames", take.Name)
	}
	t.stage.Stop()
	t.assumed = nil
	for _, assumption := range assumptions {
		t.assumed = append(t.assumed, Line{Note, assumption})
	}
	whole := stage.Footage{Take: take}.Excerpt(take.Frames[0].Time, take.Frames[len(take.Frames)-1].Time)
	return t.stage.Show(stage.Production{Activity: stage.Reviewing, Take: whole.Take, Imported: true})
}

// ForeignActions lists the actions in the take on the stage that the agent's kind lacks, and those that it has.
func (t *Takes) ForeignActions() (foreign, own []string) {
	for _, action := range t.stage.Run().Kind.Actions {
		own = append(own, action.Name)
	}
	for _, span := range t.stage.Run().Shown {
		for _, action := range scene.Split(span.Action) {
			if !slices.Contains(own, action) && !slices.Contains(foreign, action) {
				foreign = append(foreign, action)
			}
		}
	}
	return foreign, own
}
