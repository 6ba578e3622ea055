package disk

import (
	"bytes"
	"cmp"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"understudy/internal/base/diag"
)

const resaveRemedy = "Open it in the program that wrote it, or in an editor that shows its letters rightly, and save it as UTF-8."

// Decode reads UTF-8, or UTF-16 with a byte order mark, and refuses anything else with its line.
// The text has plain line ends, and its accents are composed.
func Decode(file string, data []byte) (string, error) {
	return Encoding{Remedy: resaveRemedy}.Decode(file, data)
}

// DecodeExactly is Decode for text that must keep its line ends and accents, such as a secret.
func DecodeExactly(file string, data []byte) (string, error) {
	return Encoding{Remedy: resaveRemedy, KeepLineEnds: true}.read(file, data)
}

// DecodeLoosely is Decode for a format whose keywords and numbers are all that count, such as a model.
// Bytes that are not UTF-8 stay as they are, so that names which differ in the file still differ.
func DecodeLoosely(file string, data []byte) (string, error) {
	text, _ := transcribe(data, unicode.BOMOverride(transform.Nop), lineFeeds{}) // neither can fail
	if fault := findNUL(file, text); fault != nil {
		return "", fault
	}
	return Composed(text), nil
}

// Decode is the function Decode for a file in this encoding. A byte order mark outranks it.
func (e Encoding) Decode(file string, data []byte) (string, error) {
	text, err := e.read(file, data)
	return Composed(text), err
}

func (e Encoding) read(file string, data []byte) (string, error) {
	var unmarked, lineEnds transform.Transformer = transform.Nop, lineFeeds{}
	if e.legacy != nil {
		unmarked = e.legacy.NewDecoder()
	}
	if e.KeepLineEnds {
		lineEnds = transform.Nop
	}
	text, err := transcribe(data, unicode.BOMOverride(unmarked), encoding.UTF8Validator, lineEnds)
	// The library's decoders put U+FFFD for what they cannot read. Only UTF-8 can be seen to have held one already.
	if at := strings.Index(text, "\ufffd"); at >= 0 && err == nil && (e.legacy != nil || !utf8.Valid(data)) {
		text, err = text[:at], encoding.ErrInvalidUTF8
	}
	if fault := findNUL(file, text); fault != nil {
		return "", fault
	}
	if err != nil {
		return "", e.unreadable(file, data, text)
	}
	return text, nil
}

// transcribe makes just one copy, as a file may be large. With an error comes the text before the fault.
func transcribe(data []byte, steps ...transform.Transformer) (string, error) {
	var text strings.Builder
	text.Grow(len(data))
	_, err := io.Copy(&text, transform.NewReader(bytes.NewReader(data), transform.Chain(steps...)))
	return text.String(), err
}

// unreadable reports the place at which the readable text ends.
func (e Encoding) unreadable(file string, data []byte, readable string) *diag.Error {
	fault := &diag.Error{File: file, Remedy: e.Remedy,
		Cause: "the text here is not " + cmp.Or(e.name, "UTF-8") + ", so the file has another encoding or is damaged"}
	if markedEncoding(data) != nil { // naming another encoding would not help
		fault.Cause = "the text here is not in the encoding that the file's byte order mark gives, so it is damaged"
		fault.Remedy = "Type this line again, and save the file as UTF-8."
	}
	fault.Line, fault.Column = endOf(readable)
	return fault
}

func findNUL(file, text string) *diag.Error {
	before, _, found := strings.Cut(text, "\x00")
	if !found {
		return nil
	}
	if line, _ := endOf(before); line > 1 {
		return &diag.Error{File: file, Line: line, Cause: "this line holds a NUL character, which is not text",
			Remedy: "Remove it, and save the file as plain text in UTF-8."}
	}
	return &diag.Error{File: file, Line: 1, Cause: "this is not a text file, or its encoding is UTF-32, or UTF-16 with no byte order mark",
		Remedy: "Save it as plain text in UTF-8."}
}

// endOf gives the place that follows a text, whatever its line ends.
func endOf(text string) (line, column int) {
	line = 1 + strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
	return line, 1 + utf8.RuneCountInString(text[strings.LastIndexAny(text, "\r\n")+1:])
}

// lineFeeds turns CR LF and CR into LF.
type lineFeeds struct{ transform.NopResetter }

func (lineFeeds) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		line, rest, found := bytes.Cut(src[read:], []byte("\r"))
		copied := copy(dst[written:], line)
		written, read = written+copied, read+copied
		switch {
		case read == len(src):
		case written == len(dst):
			return written, read, transform.ErrShortDst
		case found && len(rest) == 0 && !atEOF: // a line feed may follow
			return written, read, transform.ErrShortSrc
		case bytes.HasPrefix(rest, []byte("\n")):
			read++
		default:
			dst[written] = '\n'
			written, read = written+1, read+1
		}
	}
	return written, read, nil
}
