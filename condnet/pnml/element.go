package pnml

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/net/html/charset"

	"understudy/scene/diag"
)

const deepest = 200

// An element is a part of an XML file, with its line.
type element struct {
	name     string
	line     int
	attrs    []xml.Attr
	text     []byte
	children []*element
}

func (e *element) attr(name string) string {
	for _, a := range e.attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// child returns the first child with the name. Both it and e may be nil.
func (e *element) child(name string) *element {
	for i := 0; e != nil && i < len(e.children); i++ {
		if e.children[i].name == name {
			return e.children[i]
		}
	}
	return nil
}

// label returns the text of an annotation, which the standard puts in <text> and PIPE in <value>.
func (e *element) label(name string) string {
	annotation := e.child(name)
	for _, holder := range []*element{annotation.child("text"), annotation.child("value"), annotation} {
		if holder != nil {
			return strings.TrimSpace(string(holder.text))
		}
	}
	return ""
}

func (e *element) fault(remedy, format string, args ...any) *diag.Error {
	return &diag.Error{Line: e.line, Cause: fmt.Sprintf(format, args...), Remedy: remedy}
}

// readXML returns an element that holds the file's root.
func readXML(data []byte) (*element, *diag.Error) {
	var in io.Reader = bytes.NewReader(data)
	recode := charset.NewReaderLabel
	if encoding, _, marked := charset.DetermineEncoding(data, ""); marked { // a byte order mark outranks the declaration
		in, recode = encoding.NewDecoder().Reader(in), func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	}
	decoder := xml.NewDecoder(in)
	decoder.CharsetReader = recode
	for open := []*element{{line: 1}}; ; {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		top := open[len(open)-1]
		switch t := token.(type) {
		case xml.StartElement:
			e := &element{name: t.Name.Local, line: line, attrs: t.Attr}
			if top.children, open = append(top.children, e), append(open, e); len(open) > deepest {
				return nil, e.fault("Use fewer pages within pages.", "the file is nested more than %d deep", deepest)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			top.text = append(top.text, t...)
		}
		if errors.Is(err, io.EOF) {
			return open[0], nil
		} else if err != nil {
			cause := err.Error()
			if malformed := (*xml.SyntaxError)(nil); errors.As(err, &malformed) {
				cause = malformed.Msg
			}
			return nil, &diag.Error{Line: line, Cause: "this is not well-formed XML: " + cause, Remedy: "Save it again as PNML from the editor that made it."}
		}
	}
}
