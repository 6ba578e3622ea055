package disk

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Composed puts text in the one form in which names compare, Unicode's NFC.
// An "ä" may also be written as an "a" and its accent, as macOS does in the names of files.
func Composed(text string) string { return norm.NFC.String(text) }

var (
	jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	// An escaped backslash and a whole pair are matched so that they are passed over.
	surrogate = regexp.MustCompile(`(?i)\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f])`)
)

// ComposedJSON composes the strings of a message, whether or not their letters are escaped.
// It refuses what encoding/json would turn into U+FFFD, and leaves other faults to that package.
func ComposedJSON(message []byte) ([]byte, error) {
	if !utf8.Valid(message) {
		return nil, errors.New("the text is not UTF-8; send it in that encoding")
	}
	if !bytes.Contains(message, []byte(`\u`)) && norm.NFC.IsNormal(message) {
		return message, nil
	}
	for _, found := range surrogate.FindAllSubmatch(message, -1) {
		if found[1] != nil {
			return nil, errors.New(`a \u escape is half of a character; send whole characters, in UTF-8`)
		}
	}
	return jsonString.ReplaceAllFunc(message, func(literal []byte) []byte {
		var text string
		if json.Unmarshal(literal, &text) != nil || norm.NFC.IsNormalString(text) {
			return literal
		}
		composed, _ := json.Marshal(Composed(text)) // any string can be written
		return composed
	}), nil
}

// StoredName gives the spelling under which files holds a slashed name, whichever form the accents of either have.
// Linux and Windows tell the forms apart. Parts of the name that are not there stay as they are.
func StoredName(files fs.FS, name string) string {
	if !hasForms(name) {
		return name
	}
	folder, base := path.Split(name)
	if folder != "" {
		folder = StoredName(files, strings.TrimSuffix(folder, "/")) + "/"
	}
	entries, _ := fs.ReadDir(files, path.Clean(folder)) // what cannot be listed is reported when it is opened
	return folder + storedAmong(entries, base)
}

// StoredPath is StoredName for a path of the system's.
func StoredPath(name string) string {
	if _, err := os.Lstat(name); err == nil || !hasForms(name) {
		return name
	}
	folder, base := filepath.Split(filepath.Clean(name))
	if base == "" { // a volume
		return name
	}
	folder = StoredPath(filepath.Clean(folder))
	entries, _ := os.ReadDir(folder) // as above
	return filepath.Join(folder, storedAmong(entries, base))
}

// hasForms is false of most names, which are ASCII and can be written in only one way.
func hasForms(name string) bool {
	return strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf })
}

// storedAmong prefers the very spelling.
func storedAmong(entries []fs.DirEntry, name string) string {
	stored := name
	for _, entry := range entries {
		if entry.Name() == name {
			return name
		}
		if Composed(entry.Name()) == Composed(name) {
			stored = entry.Name()
		}
	}
	return stored
}
