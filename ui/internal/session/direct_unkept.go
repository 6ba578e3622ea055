package session

// A performance in which the designer has acted is held, and journalled, from its first second until they keep or discard it.
// So anything may replace the stage. A run that is wound back or played again after an edit goes on with the same held
// performance only while it shows the same; once the designer takes another way, that is held beside the first.

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/recorder"
	"understudy/scene"
)

type unkeptPerformance struct {
	take    *scene.Take
	journal *project.Journal
	acts    []prompt           // the designer's, in the take
	record  *recorder.Recorder // that the take is from; nil if it was recovered
	settled bool               // it has been kept or discarded
}

func (r *run) capturePerformance() {
	if r.record != nil {
		r.record.Capture()
		_ = r.record.Overflow() // it then holds what fits
	}
}

// acts lists what the designer has done before the present moment.
func (r *run) acts() []prompt {
	return slices.DeleteFunc(slices.Clone(r.prompts[:r.promptsBefore(r.Frame().Time)]), func(p prompt) bool { return !p.isAct() })
}

// performedSoFar is the take of the run's performance.
func (r *run) performedSoFar() *scene.Take {
	var players []string
	for _, p := range r.prompts[:r.promptsBefore(r.Frame().Time)] {
		if p.deed == takesPart && p.body != "" && !slices.Contains(players, p.body) {
			players = append(players, p.body)
		}
	}
	take := r.record.Take()
	take.Notes[playedNote] = "agents"
	if len(players) > 0 {
		take.Notes[playedNote] = "a person as " + strings.Join(players, ", ")
	}
	return r.project.Stamped(take)
}

// holdWholePerformance is holdPerformance with the present frame, for when the run may go no further.
func (s *Session) holdWholePerformance() {
	s.run.capturePerformance()
	s.holdPerformance()
}

func (s *Session) holdPerformance() {
	r := s.run
	if r.record == nil || r.Frame().Time < shortestTake {
		return
	}
	held, acts := r.unkept, r.acts()
	nothingNew := len(acts) == 0 || held != nil && len(acts) <= len(held.acts) && slices.Equal(acts, held.acts[:len(acts)])
	if nothingNew && (held == nil || held.settled) {
		return
	}
	take := r.performedSoFar()
	switch goesOn := held != nil && !held.settled && (held.record == r.record || showAlike(held.take, take)); {
	case goesOn && take.Duration() <= held.take.Duration(), !goesOn && nothingNew:
		return
	case !goesOn:
		held = &unkeptPerformance{journal: s.editor.NewPerformanceJournal()}
		r.unkept, s.direct.unkept = held, append(s.direct.unkept, held)
	}
	held.take, held.acts, held.record = take, acts, r.record
	s.failed(held.journal.Write(take, project.Annex{}))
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

// KeepPerformance adds to the project what the team has done so far.
func (s *Session) KeepPerformance() error {
	if !s.Direction().CanKeep {
		return nil
	}
	s.Pause()
	r := s.run
	take := r.performedSoFar()
	if r.record.Overflow() != nil {
		return &diag.Error{Cause: fmt.Sprintf("a take has room for only the first %.0f s of this performance", take.Duration().Seconds()),
			Remedy: "Go back to an earlier moment, and keep it from there."}
	}
	if r.unkept != nil && slices.Equal(r.unkept.acts, r.acts()) {
		return s.keepPerformance(take, r.unkept)
	}
	return s.keepPerformance(take, new(unkeptPerformance)) // what the designer did later still waits
}

func (s *Session) keepPerformance(take *scene.Take, held *unkeptPerformance) error {
	number := 0
	for _, kept := range s.performances() {
		number = max(number, numberOf(kept))
	}
	take = noted(take, numberNote, strconv.Itoa(number+1))
	if err := s.Edit("Keep the performance", func(d *project.Draft) error { return d.PutPerformance(take) }); err != nil {
		return err
	}
	if s.unprotected { // its own journal is then all that would outlive a crash
		held.journal.Close()
		held.journal = nil
	}
	s.settlePerformance(held)
	return nil
}

func (s *Session) settlePerformance(held *unkeptPerformance) {
	if s.run.performed && s.run.take == held.take {
		s.failed(s.clearStage())
	}
	held.journal.Clear()
	held.settled, held.take, held.record = true, nil, nil
	s.direct.unkept = slices.DeleteFunc(s.direct.unkept, func(other *unkeptPerformance) bool { return other == held })
	s.revision++
}

// An UnkeptPerformance is one that waits for the designer to keep or discard it.
type UnkeptPerformance struct {
	Entry
	OnStage             bool // it is being played, and not shown again
	Show, Keep, Discard func() error
}

// UnkeptPerformances lists those of every scene, the oldest first.
func (s *Session) UnkeptPerformances() (all []UnkeptPerformance) {
	for _, held := range s.direct.unkept {
		name := "By " + held.take.Notes[playedNote]
		if home := held.take.Notes["scene"]; home != s.scene.Name {
			name += ", in " + home
		}
		whileUnkept := func(command func() error) func() error {
			return func() error {
				s.Pause()
				if held.settled {
					return nil
				}
				return command()
			}
		}
		all = append(all, UnkeptPerformance{
			Entry:   Entry{Name: name, Detail: fmt.Sprintf("%.0f s", held.take.Duration().Seconds()), Selected: s.run.take == held.take},
			OnStage: s.run.unkept == held,
			Show:    whileUnkept(func() error { return s.showPerformance(held.take) }),
			Keep:    whileUnkept(func() error { return s.keepPerformance(held.take, held) }),
			Discard: whileUnkept(func() error {
				s.settlePerformance(held)
				return nil
			}),
		})
	}
	return all
}

// KeepPerformances keeps all that wait.
func (s *Session) KeepPerformances() error {
	for _, unkept := range s.UnkeptPerformances() {
		if err := unkept.Keep(); err != nil {
			return err
		}
	}
	return nil
}

// DiscardPerformances discards all that wait.
func (s *Session) DiscardPerformances() error {
	s.Pause()
	for _, held := range slices.Clone(s.direct.unkept) {
		s.settlePerformance(held)
	}
	return nil
}
