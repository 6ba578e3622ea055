package disk

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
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
