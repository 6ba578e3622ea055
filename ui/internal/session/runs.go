package session

import (
	"maps"
	"slices"

	"understudy/internal/project"
	"understudy/internal/project/journal"
	"understudy/scene"
	"understudy/ui/internal/session/document"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/status"
)

// Runs journals the designer's last run as the player of each scene, until it is kept as a scene or discarded.
type Runs struct {
	doc    *document.Document
	status *status.Status
	fights *stage.Fights
	held   map[string]*heldRun // by scene
}

type heldRun struct {
	ghost   *stage.Ghost
	written scene.Time // how much of it the journal has
	journal *journal.Journal
	settled bool     // it has been kept or discarded
	former  []string // the names that its scene had, as a rename may never be saved
}

// journalStep is the most of a run that a crash can lose.
const journalStep = scene.Second / 4

const formerNote = "former scenes"

// hold journals a scene's last run, if it is new or has grown by more than some time.
func (rs *Runs) hold(home string, grown scene.Time) {
	ghost, h := rs.fights.Latest(home), rs.held[home]
	switch {
	case ghost == nil, h != nil && h.ghost == ghost && ghost.Duration()-h.written <= grown:
		return
	case h == nil:
		h = &heldRun{journal: rs.doc.NewRunJournal()}
		rs.held[home] = h
	case h.ghost != ghost:
		h.journal.Close() // so that a new file replaces the old
	}
	h.ghost, h.settled = ghost, false
	rs.write(home, h)
}

func (rs *Runs) write(home string, h *heldRun) {
	take := h.ghost.AsTake(home)
	if h.former != nil {
		take.Notes[formerNote] = scene.Join(h.former...)
	}
	h.written = h.ghost.Duration()
	rs.status.Failed(h.journal.Write(take, journal.Annex{}))
}

// followRename keeps a run with its scene when that is renamed, or when a rename is undone.
func (rs *Runs) followRename(before *project.Project) {
	gone, come := scenesOnlyIn(before, rs.doc.Project()), scenesOnlyIn(rs.doc.Project(), before)
	if len(gone) != 1 || len(come) != 1 {
		return
	}
	from, to := gone[0].Name, come[0].Name
	rs.fights.Move(from, come[0])
	if stale := rs.held[to]; stale != nil { // of a deleted scene that had the name
		stale.journal.Clear()
		delete(rs.held, to)
	}
	h := rs.held[from]
	if h == nil {
		return
	}
	delete(rs.held, from)
	rs.held[to], h.former = h, append(h.former, from)
	if !h.settled {
		h.journal.Close() // so that a new file, with the new name, replaces the old
		rs.write(to, h)
	}
}

func scenesOnlyIn(p, other *project.Project) []*project.Scene {
	names := other.SceneNames()
	return slices.DeleteFunc(slices.Clone(p.Scenes), func(s *project.Scene) bool { return slices.Contains(names, s.Name) })
}

// Unkept lists the scenes whose last run has not been kept.
func (rs *Runs) Unkept() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(rs.held)), func(home string) bool {
		_, err := rs.doc.Project().Scene(home)
		return rs.held[home].settled || err != nil
	})
}

// Discard has none of them come back when the project is next opened.
func (rs *Runs) Discard() {
	for _, h := range rs.held {
		rs.settle(h.ghost)
	}
}

func (rs *Runs) settle(ghost *stage.Ghost) {
	for _, h := range rs.held {
		if h.ghost == ghost {
			h.journal.Clear()
			h.settled = true
		}
	}
}

// restore brings back those that were left, unless their scene or its player has gone.
func (rs *Runs) restore(left []journal.Unkept) {
	for _, unkept := range slices.Backward(left) {
		names, home := rs.doc.Project().SceneNames(), unkept.Take.Notes["scene"]
		former := scene.Split(unkept.Take.Notes[formerNote])
		for _, name := range former {
			if !slices.Contains(names, home) {
				home = name
			}
		}
		var ghost *stage.Ghost
		if set, err := rs.doc.Project().Scene(home); err == nil && rs.held[home] == nil {
			ghost = stage.GhostFromTake(unkept.Take, set.PlayerRole())
		}
		if ghost == nil {
			unkept.Journal.Clear()
			continue
		}
		rs.held[home] = &heldRun{ghost: ghost, written: ghost.Duration(), journal: unkept.Journal, former: former}
		rs.fights.Restore(home, ghost)
	}
}

func (rs *Runs) close() {
	for _, h := range rs.held {
		h.journal.Close()
	}
}
