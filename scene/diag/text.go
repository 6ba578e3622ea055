package diag

import (
	"bytes"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
)

// Decode turns a text file as people save it into UTF-8 with plain line ends.
// It reads UTF-8, UTF-16 with a byte order mark, and Windows-1252, and refuses binary files.
func Decode(file string, data []byte) (string, error) {
	encoding, _, marked := charset.DetermineEncoding(data, "text/plain")
	if !marked && bytes.Equal(data, bytes.ToValidUTF8(data, nil)) {
		encoding = unicode.UTF8
	} else if !marked {
		encoding, _ = charset.Lookup("windows-1252")
	}
	decoded, err := encoding.NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", &Error{File: file, Line: 1, Cause: "this is not a text file", Remedy: "Save it as plain text in UTF-8."}
	}
	text := strings.TrimPrefix(string(decoded), "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), nil
}
