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

func (e *Editor) recoverTyped(recovery *Recovery) {
	file := e.folder.journal(typedFile)
	data, err := e.folder.readIfThere(file)
	if data != nil {
		err = json.Unmarshal(data, &recovery.Typed)
	}
	if err != nil {
		aside := setAside(e.folder.root(), file)
		recovery.Losses = append(recovery.Losses, "The journal of text that you typed is damaged. It is in "+aside+".")
	}
}
