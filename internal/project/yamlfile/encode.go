package yamlfile

import (
	"reflect"
	"strconv"

	"go.yaml.in/yaml/v3"
)

// A Numeral is text that is written without quotes if it is a number.
type Numeral interface{ IsNumber() bool }

// Format writes the struct at an address as a new file.
func Format(value any) []byte { return []byte(block(Snapshot(value).root, 0) + "\n") }

// A Baseline is a struct as it was at one moment, in its canonical form.
type Baseline struct {
	root   *yaml.Node
	owners map[*yaml.Node]any // of the items of lists of pointers, by which they are known again after a change
}

// Snapshot notes the struct at an address, before it is changed.
func Snapshot(value any) Baseline {
	b := Baseline{owners: map[*yaml.Node]any{}}
	b.root = b.encode(reflect.ValueOf(value), &field{})
	return b
}

func word(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

func bare(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func (b Baseline) encode(v reflect.Value, f *field) *yaml.Node {
	switch v.Kind() {
	case reflect.Pointer:
		n := b.encode(v.Elem(), f)
		b.owners[n] = v.Interface()
		return n
	case reflect.Struct:
		return b.encodeStruct(v)
	case reflect.Slice:
		return b.encodeSlice(v, f)
	case reflect.Bool:
		return bare(strconv.FormatBool(v.Bool()))
	case reflect.Float64:
		return bare(FormatNumber(v.Float()))
	}
	if numeral, is := v.Interface().(Numeral); is && numeral.IsNumber() {
		return bare(v.String())
	}
	return word(v.String())
}

func (b Baseline) encodeSlice(v reflect.Value, f *field) *yaml.Node {
	n, key := &yaml.Node{Kind: yaml.SequenceNode}, keyedBy(v.Type())
	if key != nil {
		n.Kind = yaml.MappingNode
	}
	for _, item := range v.Seq2() {
		if key != nil {
			n.Content = append(n.Content, word(reflect.Indirect(item).FieldByIndex(key.index).String()))
		}
		n.Content = append(n.Content, b.encode(item, &field{}))
	}
	if f.loose && !f.isValue && len(n.Content) == 1 && n.Content[0].Kind == yaml.ScalarNode {
		return n.Content[0]
	}
	return n
}

func (b Baseline) encodeStruct(v reflect.Value) *yaml.Node {
	n, l := &yaml.Node{Kind: yaml.MappingNode}, layoutOf(v.Type())
	if l.alone != nil && l.alone.isValue {
		return b.encode(v.FieldByIndex(l.alone.index), l.alone)
	}
	for _, f := range l.fields {
		value := v.FieldByIndex(f.index)
		absent := value.IsZero()
		if value.Kind() == reflect.Slice {
			absent = value.Len() == 0 && f.need == ""
		}
		if !absent {
			child := b.encode(value, f)
			child.HeadComment = f.comment
			n.Content = append(n.Content, word(f.key), child)
		}
	}
	if l.alone != nil && len(n.Content) == 2 && n.Content[0].Value == l.alone.key {
		return n.Content[1]
	}
	return n
}
