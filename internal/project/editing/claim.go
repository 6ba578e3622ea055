package editing

import (
	"slices"

	"errors"

	"github.com/gofrs/flock"

	"understudy/internal/project/journal"
	"understudy/internal/project/store"
	"understudy/scene"
)

// A claim makes one editor the keeper of a folder's journals. The system ends it when the program ends, however it does.
type claim struct {
	lock    *flock.Flock
	journal *journal.Journal // the lesson's
	unsaved *unsavedLog
}

// A Recovery is what an editor that ended without closing left behind.
type Recovery struct {
	Edited       []string          // the files whose unsaved edits are back, as one action that can be undone
	Overtook     []string          // those of them that were changed on disk in the meantime
	Take         *scene.Take       // of a lesson that was not kept; nil if there is none
	Annex        journal.Annex     // of that lesson
	Typed        map[string]string // by file, the texts that were typed and are not valid
	Performances []journal.Unkept  // that were not kept
	Runs         []journal.Unkept  // the designer's as the player, that were not kept
	Losses       []string          // a sentence for each journal that could not be brought back whole
	Trouble      error             // why edits could not be brought back, or why new ones will not be journalled
}

// Claim locks the folder against a second editor, starts its journals, and recovers what they hold.
// It fails only if another editor has the folder.
func (e *Editor) Claim() (Recovery, error) {
	lock, held, err := e.folder.LockWindow()
	if err != nil {
		return Recovery{Trouble: unprotected(err)}, nil
	}
	if !held {
		return Recovery{}, e.folder.OpenElsewhere()
	}
	e.claim = claim{
		lock:    lock,
		journal: journal.New(e.folder, store.LessonJournal),
		unsaved: &unsavedLog{home: e.folder, folder: e.folder.JournalPath(store.UnsavedFolder)},
	}
	recovery := e.recoverEdits()
	e.recoverTakes(&recovery)
	e.recoverTyped(&recovery)
	return recovery, nil
}

func (e *Editor) recoverTakes(recovery *Recovery) {
	lessons, losses := journal.Recover(e.folder, store.LessonJournal)
	if last := len(lessons) - 1; last >= 0 { // only one can wait, so any other comes back the next time
		recovery.Take, recovery.Annex, e.journal = lessons[last].Take, lessons[last].Annex, lessons[last].Journal
		for _, other := range lessons[:last] {
			other.Journal.Close()
		}
	}
	recovery.Performances, recovery.Losses = journal.Recover(e.folder, store.PerformanceJournal)
	runs, lostRuns := journal.Recover(e.folder, store.RunJournal)
	recovery.Runs, recovery.Losses = runs, slices.Concat(recovery.Losses, losses, lostRuns)
}

// Journal is that of the lesson. It is nil until the folder is claimed.
func (e *Editor) Journal() *journal.Journal { return e.journal }

// NewJournal gives one of a sort, such as store.RunJournal, for the caller to close, or nil until the folder is claimed.
func (e *Editor) NewJournal(sort string) *journal.Journal {
	if e.lock == nil {
		return nil
	}
	return journal.New(e.folder, sort)
}

// Protect journals the unsaved edits of a claimed folder. It is for after each action, undo and save.
func (e *Editor) Protect() error {
	if e.unsaved == nil {
		return nil
	}
	return unprotected(e.unsaved.write(e.saved, e.present.Only(e.present.Differences(e.saved))))
}

func unprotected(why error) error {
	if why == nil {
		return nil
	}
	return errors.Join(errors.New("unsaved work in this project will not outlive a crash"), why)
}

// Abandon empties the journal of edits, so that they are not recovered.
func (e *Editor) Abandon() error {
	if e.unsaved == nil {
		return nil
	}
	return e.unsaved.write(nil, nil)
}

// Close ends the claim. What is in the journals stays for the next editor.
func (e *Editor) Close() {
	if e.lock != nil {
		e.journal.Close()
		_ = e.lock.Close() // the lock ends with the program at the latest
	}
	e.claim = claim{}
}
