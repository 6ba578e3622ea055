package directing

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/playback/procedure"
	"understudy/scene"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
)

// The notes of a performance.
const (
	playedNote = "played by"
	numberNote = "performance"
)

// Performances are takes of a whole team: those in the project, and those that wait to be kept or discarded.
type Performances struct {
	doc    *document.Document
	status *status.Status
	stage  *stage.Stage
	now    func() time.Time

	kept   []*scene.Take
	keptOf *project.Scene
	unkept []*held       // the oldest first
	latest map[int]*held // by the ID of a production, what was last held of it
}

// NewPerformances holds what is performed on a stage.
func NewPerformances(doc *document.Document, status *status.Status, stage *stage.Stage, now func() time.Time) *Performances {
	return &Performances{doc: doc, status: status, stage: stage, now: now, latest: map[int]*held{}}
}

func numberOf(performance *scene.Take) int {
	number, _ := strconv.Atoi(performance.Notes[numberNote]) // one from elsewhere comes first
	return number
}

// Takes lists those that are kept for the selected scene, the oldest first.
func (ps *Performances) Takes() []*scene.Take {
	if set := ps.stage.Scene(); set != ps.keptOf {
		takes, err := ps.doc.Project().Takes.Performances(set)
		slices.SortStableFunc(takes, func(a, b *scene.Take) int { return numberOf(a) - numberOf(b) })
		ps.kept, ps.keptOf = takes, set
		ps.status.Failed(err)
	}
	return ps.kept
}

// List describes those takes.
func (ps *Performances) List() (entries []stage.Entry) {
	for i, take := range ps.Takes() {
		entries = append(entries, stage.Entry{Name: fmt.Sprintf("%d. By %s", i+1, cmp.Or(take.Notes[playedNote], "someone")),
			Detail: fmt.Sprintf("%.0f s", take.Duration().Seconds()), Selected: ps.stage.Run().Shows(take)})
	}
	return entries
}

// Show plays one again, by its place in the list.
func (ps *Performances) Show(index int) error { return ps.show(ps.Takes()[index]) }

func (ps *Performances) show(take *scene.Take) error {
	return ps.stage.Play(stage.Production{Activity: stage.Reviewing, Take: take, Imported: true, Performed: true})
}

// Remove takes one out of the project.
func (ps *Performances) Remove(index int) error {
	take := ps.Takes()[index]
	if ps.stage.Run().Shows(take) {
		ps.status.Failed(ps.stage.Clear())
	}
	return ps.doc.Edit("Delete the performance", func(d *editing.Draft) error { return d.RemovePerformance(take) })
}

// LearnProcedure returns what the scene's performances show, and changes nothing.
func (ps *Performances) LearnProcedure(name string) (*procedure.Procedure, error) {
	counts := map[string]bool{}
	for _, kind := range ps.doc.Project().Kinds {
		for _, action := range kind.Actions {
			counts[action.Name] = counts[action.Name] || !project.OnlyMoves(&action)
		}
	}
	var takes []*scene.Take
	for i, take := range ps.Takes() {
		takes = append(takes, &scene.Take{Name: fmt.Sprint("Performance ", i+1), Notes: take.Notes, Frames: take.Frames})
	}
	return procedure.Learn(name, takes, func(action string) bool { return !counts[action] })
}
