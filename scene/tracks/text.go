package tracks

import (
	"bytes"
	"fmt"
	"regexp"
	"unicode/utf8"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
	"understudy/scene/takefile"
)

const encodingExamples = "windows-1252 (Western), windows-1250 (Central European), windows-1251 (Cyrillic), shift_jis, gbk, big5 or euc-kr"

var declaredEncoding = regexp.MustCompile(`^\s*<\?xml\s[^>]*encoding\s*=\s*["']([\w.:-]+)["']`)

// decode turns a file into text, once it is seen to be within the limits.
func (f *file) decode(name string, data []byte) (string, error) {
	lines := max(bytes.Count(data, []byte("\n")), bytes.Count(data, []byte("\r")))
	if fault := (takefile.Size{Bytes: len(data), Rows: lines - mostPreambleLines}).Check(); fault != nil {
		fault.File = name
		return "", fault
	}
	encoding, fault := f.encodingOf(data)
	if fault != nil {
		fault.File = name
		return "", fault
	}
	encoding.Remedy = "Save it as UTF-8, or run trainer import with --encoding, such as " + encodingExamples + "."
	// In a file that is as we wrote it, a carriage return by itself is part of a name, and ends no line.
	encoding.KeepLineEnds = bytes.HasPrefix(data, []byte(versionLine)) && !bytes.Contains(data, []byte("\r\n"))
	text, err := encoding.Decode(name, data)
	if err == nil && encoding.IsLegacy() && isUnmarkedUTF8(data) {
		f.tell("read as %s, though it is good UTF-8; if its names look wrong, leave out --encoding", f.Encoding)
	}
	return text, err
}

// isUnmarkedUTF8 is false of plain ASCII, which every encoding reads alike.
func isUnmarkedUTF8(data []byte) bool {
	return utf8.Valid(data) && utf8.RuneCount(data) < len(data) && !bytes.HasPrefix(data, []byte("\ufeff"))
}

// encodingOf gives the encoding that the flag names, or else the one that XML declares.
func (f *file) encodingOf(data []byte) (disk.Encoding, *diag.Error) {
	name := f.Encoding
	// An editor that saves a file as UTF-8 leaves its declaration as it was.
	if declared := declaredEncoding.FindSubmatch(data); name == "" && declared != nil && !utf8.Valid(data) {
		name = string(declared[1])
	}
	encoding, known := disk.EncodingNamed(name)
	if name != "" && !known {
		return encoding, &diag.Error{Line: 1, Cause: fmt.Sprintf("the XML declares the encoding %.40q, which cannot be read", name),
			Remedy: "Save it as UTF-8."}
	}
	return encoding, nil
}
