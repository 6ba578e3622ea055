package yamlfile

import (
	"fmt"
	"reflect"
)

// A Checker is a type that refuses some of the values that could be decoded into it.
type Checker interface{ Check(Node) }

// checks are those that a field's tag can ask for.
var checks = map[string]func(Node){
	"name":        func(n Node) { n.Word() },
	"label":       Node.checkLabel,
	"positive":    func(n Node) { n.Positive() },
	"notnegative": func(n Node) { n.NotNegative() },
}

// Decode fills the struct at an address. After a fault it goes on, and leaves out what it cannot read.
func (n Node) Decode(into any) { n.decode(reflect.ValueOf(into).Elem(), &field{}) }

func (n Node) decode(v reflect.Value, f *field) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		n.decode(v.Elem(), f)
		return
	case reflect.Float64:
		v.SetFloat(n.Number())
		return
	}
	address := v.Addr().Interface()
	n.doc.places[address] = n
	if checker, is := address.(Checker); is {
		checker.Check(n)
	}
	switch v.Kind() {
	case reflect.Struct:
		n.decodeStruct(v, f)
	case reflect.Slice:
		n.decodeSlice(v, f)
	case reflect.Bool:
		v.SetBool(n.flag())
	default:
		v.SetString(n.Text())
		if f.check != "" {
			checks[f.check](n)
		}
		if f.names != "" {
			n.doc.Names = append(n.doc.Names, Name{Sort: f.names, Text: v.String(), node: n.value, within: n.doc.within})
		}
	}
}

func (n Node) decodeSlice(v reflect.Value, f *field) {
	var items []Node
	switch {
	case keyedBy(v.Type()) != nil:
		items = n.entries()
	case f.loose && !n.isList() && (!n.Blank() || f.check != "label"): // a list of labels may be left blank
		items = []Node{n}
	default:
		items = n.Items()
	}
	if f.most > 0 && len(items) > f.most {
		n.Fail(fmt.Sprintf("there are more than %d %s", f.most, f.are), "Remove some, or split them over several files or projects.")
		return
	}
	v.Grow(len(items))
	v.SetLen(len(items))
	for i, item := range items {
		item.decode(v.Index(i), &field{check: f.check, names: f.names})
	}
}

// decodeStruct is given the field of the mapping that the struct is an entry of, whose tags are about the keys.
func (n Node) decodeStruct(v reflect.Value, mapping *field) {
	l, start := layoutOf(v.Type()), n
	n.doc.within = &holder{v.Addr().Interface(), n.doc.within}
	defer func() { n.doc.within = n.doc.within.outer }()
	if l.key != nil {
		start = n.Key()
		start.decode(v.FieldByIndex(l.key.index), mapping)
	}
	if l.line != nil && start.place != nil {
		v.FieldByIndex(l.line.index).SetInt(int64(start.place.Line))
	}
	if f := l.alone; f != nil && (f.isValue || !n.isMapping() && !n.Blank()) {
		n.decode(v.FieldByIndex(f.index), f)
		return
	}
	n.only(l.keys)
	for i, f := range l.fields {
		value, into := n.Get(f.key), v.FieldByIndex(f.index)
		switch {
		case !value.Present():
			if f.need != "" {
				n.failMissing(f.key, f.need)
			}
		case i+1 < len(l.fields) && l.fields[i+1].key == f.key && !value.fits(into.Type()):
		case i > 0 && l.fields[i-1].key == f.key && value.fits(v.FieldByIndex(l.fields[i-1].index).Type()):
		default:
			value.decode(into, f)
		}
	}
}

// fits reports whether a value has the shape of a type, as far as its first item shows.
func (n Node) fits(t reflect.Type) bool {
	switch {
	case t.Kind() != reflect.Slice:
		return !n.isList() && !n.isMapping()
	case keyedBy(t) != nil:
		return n.isMapping()
	}
	return n.isList() && (len(n.value.Content) == 0 || n.Items()[0].fits(t.Elem()))
}

// At finds where a decoded field or item was written, by its address. The node is absent if it was not.
func (d *Document) At(address any) Node {
	n := d.places[address]
	n.doc = d
	return n
}

// Need refuses a decoded struct that lacks one of its fields.
func (d *Document) Need(owner, field any, example string) {
	if key := KeyOf(owner, field); !d.At(owner).Get(key).Present() {
		d.At(owner).failMissing(key, example)
	}
}

// Only refuses every key of a decoded struct but those of some fields.
func (d *Document) Only(owner any, fields ...any) {
	var keys []string
	for _, field := range fields {
		keys = append(keys, KeyOf(owner, field))
	}
	d.At(owner).only(keys)
}
