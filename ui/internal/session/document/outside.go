package document

import (
	"errors"
	"fmt"
	"path"

	"understudy/internal/project/editing"
)

// NoticeOutside loads what other programs have changed, if that loses nothing. Otherwise it returns,
// once, the changes that the designer must be asked about. It is cheap enough for each frame.
func (doc *Document) NoticeOutside() (ask *editing.Outside, err error) {
	if doc.watcher == nil || !doc.watcher.Stirred() {
		return nil, nil
	}
	ask, err = doc.CheckOutside()
	if ask == nil && err == nil {
		return nil, doc.reloadLooks()
	} else if ask == nil || ask.Same(doc.putOff) {
		return nil, err
	}
	doc.putOff = *ask
	return ask, nil
}

func (doc *Document) reloadLooks() error {
	doc.watcher.Cover(doc.project) // a folder may have been replaced
	changed, err := doc.editor.ReloadLooks()
	if err != nil {
		return errors.Join(fmt.Errorf("another program has changed %s, and the window keeps the last version that it could read", changed[0]),
			err)
	} else if changed != nil {
		err = doc.edited(nil)
		doc.status.Tell("“" + path.Base(changed[0]) + "” was changed outside this window, and has been loaded again.")
	}
	return err
}

// CheckOutside is NoticeOutside at once, and returns changes that were put off too.
func (doc *Document) CheckOutside() (ask *editing.Outside, err error) {
	outside, err := doc.editor.LookOutside()
	switch {
	case err != nil:
		return nil, err
	case len(outside.Files) == 0:
		doc.putOff = outside
		return nil, nil
	case outside.Fault == nil && !doc.editor.Dirty():
		return nil, doc.Reload(outside)
	}
	return &outside, nil
}

// Reload takes the files as another program left them, in place of any unsaved edits. It can be undone.
func (doc *Document) Reload(outside editing.Outside) error {
	err := doc.edited(doc.editor.Reload(outside))
	if err == nil {
		doc.status.Tell("The project was changed outside this window, and has been loaded again.")
	}
	return err
}

// KeepEdits takes what another program changed, except in files that have unsaved edits.
func (doc *Document) KeepEdits(outside editing.Outside) error {
	return doc.edited(doc.editor.KeepEdits(outside))
}
