package disk

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
)

// An Encoding says how to read a file that has no byte order mark. Unless [EncodingNamed] made it, it is UTF-8.
type Encoding struct {
	Remedy       string // for a file that is not in it
	KeepLineEnds bool

	name   string
	legacy encoding.Encoding
}

// EncodingNamed finds an encoding by a name that the web or IANA gives it, such as windows-1251 or cp850.
func EncodingNamed(name string) (e Encoding, known bool) {
	// The web's names come first, as they take latin1 and the like for the wider Windows encodings that people mean by them.
	// They do so with ASCII too, which would be a guess.
	found, err := htmlindex.Get(name)
	if strings.HasSuffix(strings.ToLower(name), "ascii") && err == nil {
		found = unicode.UTF8
	}
	if err != nil {
		found, _ = ianaindex.IANA.Encoding(name) // it gives nil for what it does not know, or cannot read
	}
	switch found {
	case nil, encoding.Replacement:
		return Encoding{}, false
	case unicode.UTF8:
		return Encoding{}, true
	}
	return Encoding{name: name, legacy: found}, true
}

// IsLegacy is false of UTF-8.
func (e Encoding) IsLegacy() bool { return e.legacy != nil }

// markedEncoding gives the encoding that writes the byte order mark which data begins with, or nil.
func markedEncoding(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8BOM
	}
	return nil
}

var lineContent = regexp.MustCompile(`[^\r\n]+`)

// EncodeLike saves the edited text of a file as the original was saved: with its encoding and byte order mark,
// and with the accents of the lines that did not change. Line ends are the caller's.
func EncodeLike(original []byte, edited string) []byte {
	before, _ := DecodeExactly("", original) // it has been read to be edited
	if Composed(before) != before {
		saved := map[string]string{}
		for _, line := range lineContent.FindAllString(before, -1) {
			saved[Composed(line)] = line
		}
		edited = lineContent.ReplaceAllStringFunc(edited, func(line string) string { return cmp.Or(saved[line], line) })
	}
	if marked := markedEncoding(original); marked != nil {
		edited, _ = marked.NewEncoder().String(edited) // Unicode has every letter
	}
	return []byte(edited)
}
