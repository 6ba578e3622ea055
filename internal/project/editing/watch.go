package editing

import (
	"path"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"

	"understudy/internal/project"
	"understudy/internal/project/store"
)

const (
	// quiet lets an editor, or git, finish writing before the files are read.
	quiet = 250 * time.Millisecond
	// pollEvery is for when the system cannot watch a folder.
	pollEvery = 3 * time.Second
)

// A Watcher notices that a project's files may have changed.
type Watcher struct {
	stirred atomic.Bool
	stop    chan struct{}
	dir     string
	notices *fsnotify.Watcher // nil if the system has none
}

// Watch starts to watch a project's folder. It begins stirred, as the files were read before.
func Watch(dir string) *Watcher {
	w := &Watcher{stop: make(chan struct{}), dir: dir}
	w.stirred.Store(true)
	notices, err := fsnotify.NewWatcher()
	if err != nil {
		go w.poll()
		return w
	}
	w.notices = notices
	watched := watchFolders(notices, dir)
	go func() {
		defer func() { _ = notices.Close() }() // nothing was written
		if !watched || !w.listen(notices, dir) {
			w.poll()
		}
	}()
	return w
}

// Stirred reports, once, that something has happened in the folder and that it is quiet again.
func (w *Watcher) Stirred() bool { return w.stirred.Swap(false) }

// Cover has it watch the folders of a project's models and pictures too.
func (w *Watcher) Cover(p *project.Project) {
	for _, file := range p.LookFiles {
		for folder := path.Dir(file); folder != "." && w.notices != nil; folder = path.Dir(folder) {
			_ = w.notices.Add(filepath.Join(w.dir, folder)) // that of an import is not there until it is saved
		}
	}
}

// Close ends the watch.
func (w *Watcher) Close() { close(w.stop) }

func watchFolders(notices *fsnotify.Watcher, dir string) bool {
	all := notices.Add(dir) == nil
	for folder := range store.DocumentFolders {
		if err := notices.Add(filepath.Join(dir, folder)); err != nil && !store.IsAbsent(err) {
			all = false
		}
	}
	return all
}

// listen returns false if the folder can no longer be watched.
func (w *Watcher) listen(notices *fsnotify.Watcher, dir string) bool {
	var settled <-chan time.Time
	for {
		select {
		case <-w.stop:
			return true
		case <-notices.Events:
			settled = time.After(quiet)
		case <-notices.Errors: // events were lost
			settled = time.After(quiet)
		case <-settled:
			watched := watchFolders(notices, dir) // one may be new
			w.stirred.Store(true)
			if !watched {
				return false
			}
		}
	}
}

func (w *Watcher) poll() {
	for {
		select {
		case <-w.stop:
			return
		case <-time.After(pollEvery):
			w.stirred.Store(true)
		}
	}
}
