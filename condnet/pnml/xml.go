package pnml

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

const (
	mostBytes       = 64 << 20
	longestTag      = 4 << 20 // with the text after it
	deepest         = 200
	mostElements    = 2_000_000 // that are kept, and as many attributes
	mostPlaces      = 20_000
	mostTransitions = 50_000
	mostArcs        = 500_000

	notPNMLRemedy = "Name a .comb file, or a net that was saved as PNML."
	saveRemedy    = "Save it again as PNML from the editor that made it."
)

// checkTags bounds what the decoder holds at once.
func checkTags(data []byte) *diag.Error {
	at := 0
	for tag := range bytes.SplitSeq(data, []byte("<")) {
		if len(tag) > longestTag {
			cause := fmt.Sprintf("a tag or a text is longer than %d MB, which is the limit", longestTag>>20)
			return &diag.Error{Line: 1 + bytes.Count(data[:at], []byte("\n")), Cause: cause, Remedy: notPNMLRemedy}
		}
		at += len(tag) + 1
	}
	return nil
}

// newDecoder honours a byte order mark, or else the encoding that the file declares. With neither it is UTF-8.
func newDecoder(name string, data []byte) (*xml.Decoder, error) {
	isMark := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	if !slices.ContainsFunc([]string{"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}, isMark) {
		decoder := xml.NewDecoder(bytes.NewReader(data))
		decoder.CharsetReader = declaredReader
		return decoder, nil
	}
	text, err := disk.Decode(name, data)
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	return decoder, err
}

func declaredReader(label string, in io.Reader) (io.Reader, error) {
	if strings.HasPrefix(strings.ToLower(label), "utf-16") {
		return in, nil // were it true, the declaration itself could not have been read
	}
	return charset.NewReaderLabel(label, in)
}

// A tree is the elements of a file, but for the harmless ones.
type tree struct {
	open                 []*element // nil for one that is not kept
	elements, attributes int
}

// readXML returns an element that holds the file's root.
func readXML(decoder *xml.Decoder) (*element, *diag.Error) {
	t := &tree{open: []*element{{line: 1}}}
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return t.open[0], nil
		}
		if err != nil {
			line, _ = decoder.InputPos()
			return nil, malformed(line, err)
		}
		if fault := t.add(token, line); fault != nil {
			return nil, fault
		}
	}
}

func malformed(line int, err error) *diag.Error {
	cause := err.Error()
	if syntax, isSyntax := errors.AsType[*xml.SyntaxError](err); isSyntax {
		cause = syntax.Msg
	}
	if cause == "invalid UTF-8" || cause == "illegal character code U+0000" {
		return &diag.Error{Line: line, Cause: "this line is not text in UTF-8, and the file declares no other encoding that fits it",
			Remedy: `Save it in UTF-8, or name its encoding in the first line, as in <?xml version="1.0" encoding="windows-1251"?>.`}
	}
	return &diag.Error{Line: line, Cause: "this is not well-formed XML: " + cause, Remedy: saveRemedy}
}

func (t *tree) add(token xml.Token, line int) *diag.Error {
	top, here := t.open[len(t.open)-1], &element{line: line}
	switch token := token.(type) {
	case xml.StartElement:
		t.open = append(t.open, t.keep(top, token, line))
	case xml.EndElement:
		t.open = t.open[:len(t.open)-1]
	case xml.CharData:
		if top != nil && (len(top.text) > 0 || len(bytes.TrimSpace(token)) > 0) { // most text is only indentation
			top.text = append(top.text, token...)
		}
	case xml.Directive:
		if bytes.Contains(token, []byte("ATTLIST")) {
			return here.fault(saveRemedy, "the document type can give attributes default values, which are not read")
		}
	}
	switch {
	case len(t.open) > deepest:
		return here.fault("Use fewer pages within pages.", "the file is nested more than %d deep", deepest)
	case t.elements > mostElements:
		return here.tooMany(mostElements, "elements")
	case t.attributes > mostElements:
		return here.tooMany(mostElements, "attributes")
	}
	return nil
}

// keep returns nil for an element that is harmless, or within one.
func (t *tree) keep(parent *element, start xml.StartElement, line int) *element {
	if parent == nil || isHarmless(parent, start.Name.Local) {
		return nil
	}
	e := &element{name: start.Name.Local, line: line}
	if at := slices.IndexFunc(start.Attr, func(a xml.Attr) bool { return a.Name.Local == "tool" }); at >= 0 && e.name == toolspecific {
		e.name += " " + start.Attr[at].Value
	}
	for _, a := range start.Attr {
		if !isAboutXML(a.Name) && !isHarmless(e, a.Name.Local) {
			e.children = append(e.children, &element{name: a.Name.Local, line: line, text: []byte(a.Value), isAttribute: true})
		}
	}
	parent.children = append(parent.children, e)
	t.elements++
	t.attributes += len(e.children)
	return e
}

func isAboutXML(name xml.Name) bool {
	return name.Local == "xmlns" || name.Space == "xmlns" || strings.HasSuffix(name.Local, "chemaLocation") ||
		name.Space == "http://www.w3.org/XML/1998/namespace"
}
