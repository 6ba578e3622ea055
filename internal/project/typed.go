package project

import "encoding/json"

const typedFile = "typed.json" // among the journals

// ProtectTyped journals texts, by their files, that were typed and are not valid, so that no edit holds them.
// They stay until the next call, past closing too.
func (e *Editor) ProtectTyped(texts map[string]string) error {
	if e.lock == nil {
		return nil
	}
	if len(texts) == 0 {
		return e.folder.put(e.folder.journal(typedFile), nil)
	}
	data, err := json.MarshalIndent(texts, "", "  ")
	if err != nil {
		return err
	}
	return e.folder.write(e.folder.journal(typedFile), data)
}

func (e *Editor) recoverTyped() (texts map[string]string) {
	if data, _ := e.folder.readIfThere(e.folder.journal(typedFile)); json.Unmarshal(data, &texts) != nil { // it is only ever replaced whole
		return nil
	}
	return texts
}
