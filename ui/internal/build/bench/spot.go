package bench

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"understudy/internal/base/disk"
	"understudy/internal/project"
)

// A step is part of an edit. A nil one does nothing.
type step func(*project.Draft) error

func all(steps ...step) step {
	return func(d *project.Draft) error {
		for _, s := range steps {
			if s == nil {
				continue
			}
			if err := s(d); err != nil {
				return err
			}
		}
		return nil
	}
}

// A spot is a place in a YAML file, with what is written there, which may be nothing.
// An opened project has the meaning of its files. Editing needs their wording too.
type spot struct {
	file  string
	path  []any
	value any
}

// read looks at a file with its unsaved edits, through an action that changes nothing.
func (b *Bench) read(file string) (root spot) {
	_ = b.desk.Edit("", func(d *project.Draft) (err error) { // the project has opened, so its files can be read
		root, err = load(d, file)
		return err
	})
	return root
}

func load(d *project.Draft, file string) (spot, error) {
	root := spot{file: file}
	data, err := d.ReadFile(file)
	if err != nil {
		return root, err
	}
	text, err := disk.Decode(file, data)
	if err == nil {
		err = yaml.UnmarshalWithOptions([]byte(text), &root.value, yaml.UseOrderedMap())
	}
	return root, err
}

func (s spot) child(key, value any) spot {
	return spot{s.file, append(slices.Clip(s.path), key), value}
}

func (s spot) entries() (entries []spot) {
	mapping, _ := s.value.(yaml.MapSlice)
	for _, item := range mapping {
		entries = append(entries, s.child(fmt.Sprint(item.Key), item.Value))
	}
	return entries
}

func (s spot) get(key string) spot {
	for _, entry := range s.entries() {
		if entry.name() == key {
			return entry
		}
	}
	return s.child(key, nil)
}

func (s spot) keys() (keys []string) {
	for _, entry := range s.entries() {
		keys = append(keys, entry.name())
	}
	return keys
}

func (s spot) items() (items []spot) {
	list, _ := s.value.([]any)
	for i, item := range list {
		items = append(items, s.child(i, item))
	}
	return items
}

func (s spot) at(i int) spot {
	if list, _ := s.value.([]any); i >= 0 && i < len(list) {
		return s.child(i, list[i])
	}
	return s.child(i, nil)
}

func (s spot) name() string  { return fmt.Sprint(s.path[len(s.path)-1]) }
func (s spot) present() bool { return s.value != nil }

// text joins the items of a list with commas.
func (s spot) text() string {
	switch value := s.value.(type) {
	case nil:
		return ""
	case float64:
		return written(value)
	case []any:
		var words []string
		for _, item := range s.items() {
			words = append(words, item.text())
		}
		return strings.Join(words, ", ")
	}
	return strings.TrimSpace(fmt.Sprint(s.value))
}

func (s spot) number() float64 {
	number, _ := strconv.ParseFloat(s.text(), 64)
	return number
}

func (s spot) flag() bool {
	return slices.Contains([]string{"true", "yes", "on"}, strings.ToLower(s.text()))
}

// set removes the value if it is nil.
func (s spot) set(value any) step {
	if value == nil {
		return s.remove()
	}
	return func(d *project.Draft) error { return d.Set(s.file, value, s.path...) }
}

func (s spot) add(value any) step {
	return func(d *project.Draft) error { return d.Append(s.file, value, s.path...) }
}

func (s spot) remove() step {
	if !s.present() {
		return nil
	}
	return func(d *project.Draft) error { return d.Delete(s.file, s.path...) }
}

// drop removes some of a mapping's keys, and the mapping itself if that leaves it empty.
func (s spot) drop(keys ...string) step {
	if !slices.ContainsFunc(s.keys(), func(key string) bool { return !slices.Contains(keys, key) }) {
		return s.remove()
	}
	return s.clear(keys...)
}

func (s spot) clear(keys ...string) step {
	var steps []step
	for _, key := range keys {
		steps = append(steps, s.get(key).remove())
	}
	return all(steps...)
}

// mapping takes keys and values in turn, and leaves out those whose value is nil.
func mapping(pairs ...any) yaml.MapSlice { return with(nil, pairs...) }

// with copies a mapping, and sets some keys in the copy or, for a nil value, removes them.
func with(original any, pairs ...any) yaml.MapSlice {
	m, _ := original.(yaml.MapSlice)
	m = append(yaml.MapSlice{}, m...)
	for pair := range slices.Chunk(pairs, 2) {
		item := yaml.MapItem{Key: pair[0], Value: pair[1]}
		switch i := slices.IndexFunc(m, func(other yaml.MapItem) bool { return other.Key == item.Key }); {
		case i >= 0 && item.Value == nil:
			m = slices.Delete(m, i, i+1)
		case i >= 0:
			m[i] = item
		case item.Value != nil:
			m = append(m, item)
		}
	}
	return m
}

// unlessZero is nil for what a file need not say.
func unlessZero[T comparable](value T) any {
	if value == *new(T) {
		return nil
	}
	return value
}

func unlessEmpty(m yaml.MapSlice) any {
	if len(m) == 0 {
		return nil
	}
	return m
}

// oneOrMore is items for a value that may also stand alone.
func (s spot) oneOrMore() []spot {
	if _, list := s.value.([]any); list || !s.present() {
		return s.items()
	}
	return []spot{s}
}

// renamed moves a value, as the earlier steps have left it, to another key.
func (s spot) renamed(key string) step {
	return func(d *project.Draft) error {
		now, err := load(d, s.file)
		if err != nil {
			return err
		}
		for _, part := range s.path {
			if i, isIndex := part.(int); isIndex {
				now = now.at(i)
			} else {
				now = now.get(fmt.Sprint(part))
			}
		}
		owner := spot{file: s.file, path: s.path[:len(s.path)-1]}
		return all(owner.child(key, nil).set(now.value), now.remove())(d)
	}
}
