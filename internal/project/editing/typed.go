package editing

import (
	"encoding/json"

	"understudy/internal/project/journal"
	"understudy/internal/project/store"
)

// ProtectTyped journals texts, by their files, that were typed and are not valid, so that no edit holds them.
// They stay until the next call, past closing too.
func (e *Editor) ProtectTyped(texts map[string]string) error {
	if e.lock == nil {
		return nil
	}
	if len(texts) == 0 {
		return e.folder.Put(e.folder.JournalPath(store.TypedFile), nil)
	}
	data, err := json.MarshalIndent(texts, "", "  ")
	if err != nil {
		return err
	}
	return e.folder.Write(e.folder.JournalPath(store.TypedFile), data)
}

func (e *Editor) recoverTyped(recovery *Recovery) {
	file := e.folder.JournalPath(store.TypedFile)
	data, err := e.folder.ReadIfThere(file)
	if data != nil {
		err = json.Unmarshal(data, &recovery.Typed)
	}
	if err != nil {
		aside := journal.SetAside(e.folder.Root(), file)
		recovery.Losses = append(recovery.Losses, "The journal of text that you typed is damaged. It is in "+aside+".")
	}
}
