package yamlfile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A field is what the tags of a struct's field say. The tag yaml holds its key, and then any of these options:
//
//	key    it holds the key under which the struct stands. A slice of such structs is a mapping.
//	value  it is all that is written under that key.
//	short  it may be written alone, in place of the struct.
//	loose  it is a list whose one item may be written alone.
//	line   it holds the line at which the struct begins, and is not written.
//
// The other tags are need (an example of a key that must be there), most (a limit and its noun), check (one of the checks),
// names (the sort of name that it holds) and comment (written above the key when that is added).
// Two fields share a key if its value can have two shapes. The first that fits is read. A zero value is a key that is absent.
type field struct {
	index                            []int
	key                              string
	isKey, isValue, short, loose     bool
	isLine                           bool
	need, check, names, comment, are string
	most                             int
}

// A layout is the fields of a struct type.
type layout struct {
	fields           []*field // that have keys
	keys             []string
	key, alone, line *field // nil if it has none
}

var layouts sync.Map // by reflect.Type

func layoutOf(t reflect.Type) *layout {
	if known, found := layouts.Load(t); found {
		return known.(*layout)
	}
	l := &layout{}
	for _, declared := range reflect.VisibleFields(t) {
		if declared.Anonymous {
			continue
		}
		f := fieldOf(declared)
		switch {
		case f.isKey:
			l.key = f
		case f.isLine:
			l.line = f
		case f.isValue, f.short:
			l.alone = f
		}
		if f.key != "" {
			l.fields = append(l.fields, f)
			l.keys = append(l.keys, f.key)
		}
	}
	l.keys = slices.Compact(l.keys)
	layouts.Store(t, l)
	return l
}

func fieldOf(declared reflect.StructField) *field {
	tag := declared.Tag
	words := strings.Split(tag.Get("yaml"), ",")
	has := func(option string) bool { return slices.Contains(words[1:], option) }
	f := &field{index: declared.Index, key: words[0],
		isKey: has("key"), isValue: has("value"), short: has("short"), loose: has("loose"), isLine: has("line"),
		need: tag.Get("need"), check: tag.Get("check"), names: tag.Get("names"), comment: tag.Get("comment")}
	_, _ = fmt.Sscan(tag.Get("most"), &f.most, &f.are) // most fields have no limit
	return f
}

// keyedBy gives the key field of the items of a slice type that is written as a mapping, or else nil.
func keyedBy(slice reflect.Type) *field {
	item := slice.Elem()
	if item.Kind() == reflect.Pointer {
		item = item.Elem()
	}
	if item.Kind() != reflect.Struct {
		return nil
	}
	return layoutOf(item).key
}

// KeyOf is the key of one of a struct's fields. Both are given by their addresses.
func KeyOf(owner, address any) string {
	v := reflect.ValueOf(owner).Elem()
	for _, f := range layoutOf(v.Type()).fields {
		if v.FieldByIndex(f.index).Addr().Interface() == address {
			return f.key
		}
	}
	return ""
}

// FieldAt is the address of the field of a struct that has a key, or nil.
func FieldAt(owner any, key string) any {
	v := reflect.ValueOf(owner).Elem()
	for _, f := range layoutOf(v.Type()).fields {
		if f.key == key {
			return v.FieldByIndex(f.index).Addr().Interface()
		}
	}
	return nil
}
