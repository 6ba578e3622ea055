package directing

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/project/editing"
	"understudy/internal/project/journal"
	"understudy/recorder"
	"understudy/scene"
	"understudy/ui/internal/session/stage"
)

// A performance in which the designer has acted is held, and journalled, from its first second until they keep or discard it.
// So anything may replace the stage. A run that is wound back or played again after an edit goes on with the same held
// performance only while it shows the same; once the designer takes another way, that is held beside the first.

type held struct {
	take    *scene.Take
	journal *journal.Journal
	acts    []stage.Prompt     // the designer's, in the take
	record  *recorder.Recorder // that the take is from; nil if it was recovered
	settled bool               // it has been kept or discarded
}

// onStage is what was last held of the production on the stage. It is nil until the designer has acted in that.
func (ps *Performances) onStage() *held { return ps.latest[ps.stage.Run().ID] }

func canKeep(r *stage.Run) bool { return r.TeamTape != nil && r.Frame().Time >= stage.ShortestTake }

// soFar is the take of the run's performance.
func (ps *Performances) soFar() *scene.Take {
	r := ps.stage.Run()
	take := r.TeamTape.Take()
	take.Notes[playedNote] = "agents"
	if players := r.Players(); players != nil {
		take.Notes[playedNote] = "a person as " + strings.Join(players, ", ")
	}
	return ps.doc.Project().Takes.Stamped(take)
}

// HoldIfDue is Hold, as often as a journal should be written.
func (ps *Performances) HoldIfDue() {
	if h := ps.onStage(); h == nil || h.settled || h.journal.Due(ps.now()) {
		ps.Hold()
	}
}

// Hold keeps safe what has been performed on the stage so far.
func (ps *Performances) Hold() {
	r := ps.stage.Run()
	if !canKeep(r) {
		return
	}
	h, acts := ps.onStage(), r.Acts()
	nothingNew := len(acts) == 0 || h != nil && len(acts) <= len(h.acts) && slices.Equal(acts, h.acts[:len(acts)])
	if nothingNew && (h == nil || h.settled) {
		return
	}
	take := ps.soFar()
	switch goesOn := h != nil && !h.settled && (h.record == r.TeamTape || showAlike(h.take, take)); {
	case goesOn && take.Duration() <= h.take.Duration(), !goesOn && nothingNew:
		return
	case !goesOn:
		h = &held{journal: ps.doc.NewPerformanceJournal()}
		ps.latest[r.ID] = h
		ps.unkept = append(ps.unkept, h)
	}
	h.take, h.acts, h.record = take, acts, r.TeamTape
	ps.status.Failed(h.journal.Write(take, journal.Annex{}))
}

// showAlike reports whether two takes agree at the moments that both have. A last frame lacks what was done in it, and is left out.
func showAlike(a, b *scene.Take) bool {
	for i := range len(a.Frames) - 1 {
		one, at := &a.Frames[i], b.FrameAt(a.Frames[i].Time)
		if at+1 < len(b.Frames) && b.Frames[at].Time == one.Time && !reflect.DeepEqual(one, &b.Frames[at]) {
			return false
		}
	}
	return true
}

// Keep adds to the project what the team has done so far.
func (ps *Performances) Keep() error {
	if !canKeep(ps.stage.Run()) {
		return nil
	}
	ps.stage.Pause()
	r := ps.stage.Run()
	take := ps.soFar()
	if r.TeamTape.Overflow() != nil {
		return &diag.Error{Cause: fmt.Sprintf("a take has room for only the first %.0f s of this performance", take.Duration().Seconds()),
			Remedy: "Go back to an earlier moment, and keep it from there."}
	}
	if h := ps.onStage(); h != nil && slices.Equal(h.acts, r.Acts()) {
		return ps.keep(take, h)
	}
	return ps.keep(take, new(held)) // what the designer did later still waits
}

func (ps *Performances) keep(take *scene.Take, h *held) error {
	number := 0
	for _, kept := range ps.Takes() {
		number = max(number, numberOf(kept))
	}
	take = stage.Noted(take, numberNote, strconv.Itoa(number+1))
	if err := ps.doc.Edit("Keep the performance", func(d *editing.Draft) error { return d.PutPerformance(take) }); err != nil {
		return err
	}
	if !ps.doc.Protected() { // its own journal is then all that would outlive a crash
		h.journal.Close()
		h.journal = nil
	}
	ps.settle(h)
	return nil
}

func (ps *Performances) settle(h *held) {
	if ps.stage.Run().Performed && ps.stage.Run().Take == h.take {
		ps.status.Failed(ps.stage.Clear())
	}
	h.journal.Clear()
	h.settled, h.take, h.record = true, nil, nil
	ps.unkept = slices.DeleteFunc(ps.unkept, func(other *held) bool { return other == h })
	ps.status.Touch()
}

// An Unkept is one that waits for the designer to keep or discard it.
type Unkept struct {
	stage.Entry
	OnStage             bool // it is being played, and not shown again
	Show, Keep, Discard func() error
}

// Unkept lists those of every scene, the oldest first.
func (ps *Performances) Unkept() (all []Unkept) {
	for _, h := range ps.unkept {
		name := "By " + h.take.Notes[playedNote]
		if home := h.take.Notes["scene"]; home != ps.stage.Scene().Name {
			name += ", in " + home
		}
		whileUnkept := func(command func() error) func() error {
			return func() error {
				ps.stage.Pause()
				if h.settled {
					return nil
				}
				return command()
			}
		}
		all = append(all, Unkept{
			Entry:   stage.Entry{Name: name, Detail: fmt.Sprintf("%.0f s", h.take.Duration().Seconds()), Selected: ps.stage.Run().Take == h.take},
			OnStage: ps.onStage() == h,
			Show:    whileUnkept(func() error { return ps.show(h.take) }),
			Keep:    whileUnkept(func() error { return ps.keep(h.take, h) }),
			Discard: whileUnkept(func() error {
				ps.settle(h)
				return nil
			}),
		})
	}
	return all
}

// KeepAll keeps all that wait.
func (ps *Performances) KeepAll() error {
	for _, unkept := range ps.Unkept() {
		if err := unkept.Keep(); err != nil {
			return err
		}
	}
	return nil
}

// DiscardAll discards all that wait.
func (ps *Performances) DiscardAll() error {
	ps.stage.Pause()
	for _, h := range slices.Clone(ps.unkept) {
		ps.settle(h)
	}
	return nil
}

// Recover brings back those that a crash left unkept.
func (ps *Performances) Recover(recovered []journal.Unkept) {
	for _, unkept := range recovered {
		ps.unkept = append(ps.unkept, &held{take: unkept.Take, journal: unkept.Journal})
	}
}

// Close leaves those that wait in their journals.
func (ps *Performances) Close() {
	for _, h := range ps.unkept {
		h.journal.Close()
	}
}
