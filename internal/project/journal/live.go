package journal

// A live take may belong to no project, so its journal lies in a folder of the user's, which all their windows share.
// A lock beside each journal tells one that is in use from one that a crash has left.

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"strings"

	"understudy/internal/base/disk"
	"understudy/internal/project/store"
)

const lockEnding = ".lock"

// NewLive starts a journal in such a folder.
func NewLive(folder disk.Folder) (*Journal, error) {
	j := &Journal{folder: folder, stem: store.LiveJournal + "-" + rand.Text()}
	err := os.MkdirAll(string(folder), 0o700) // it is the user's, and no project's
	if err == nil {
		_, err = j.tryLock()
	}
	if err != nil {
		return nil, errors.Join(errors.New("a take of this world will not outlive a crash until it is kept"), err)
	}
	return j, nil
}

// RecoverLive gives the takes in such a folder that no window has, and a sentence for each that it could not bring back whole.
// Their journals must be closed.
func RecoverLive(folder disk.Folder) (takes []Unkept, losses []string) {
	entries, _ := fs.ReadDir(folder, ".") // what cannot be read holds none
	for _, entry := range entries {
		stem, isLock := strings.CutSuffix(entry.Name(), lockEnding)
		if !isLock {
			continue
		}
		owner := &Journal{folder: folder, stem: stem}
		if held, _ := owner.tryLock(); !held { // one that cannot be locked waits for the next time
			continue
		}
		left := journalsOf(folder, stem)
		if len(left) == 0 {
			owner.Close()
			continue
		}
		left[0].lock = owner.lock // there is a second only after a crash in a recovery, and it waits too
		found, lost := recoverAll(left[:1])
		takes, losses = append(takes, found...), append(losses, lost...)
	}
	return takes, losses
}

func (j *Journal) tryLock() (held bool, err error) {
	if j.lock, err = j.folder.NewLock(j.stem + lockEnding); err != nil {
		return false, err
	}
	return j.lock.TryLock()
}

func (j *Journal) unlock() {
	if j.lock == nil {
		return
	}
	_ = j.lock.Close() // the lock ends with the program at the latest
	j.lock = nil
	if len(journalsOf(j.folder, j.stem)) == 0 {
		_ = j.folder.Remove(j.stem + lockEnding) // one that stays is removed the next time
	}
}
