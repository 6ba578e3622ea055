package yamledit

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	goccy "github.com/goccy/go-yaml"
	"go.yaml.in/yaml/v3"
)

// Fields are keys and values that are written in their order. Those of a Go map are sorted.
type Fields []Field

// A Field is a key and its value.
type Field struct {
	Key   string
	Value any
}

func word(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

func nodeOf(value any) (*yaml.Node, error) {
	switch value := value.(type) {
	case Fields:
		return mappingOf(value)
	case goccy.MapSlice:
		var fields Fields
		for _, item := range value {
			fields = append(fields, Field{fmt.Sprint(item.Key), item.Value})
		}
		return mappingOf(fields)
	case *yaml.Node:
		return value, nil
	}
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.String:
		return word(v.String()), nil
	case reflect.Float32, reflect.Float64:
		const precision = 1e6                                   // hides the noise of arithmetic
		number := math.Round(v.Float()*precision)/precision + 0 // and the sum makes -0 into 0
		return &yaml.Node{Kind: yaml.ScalarNode, Value: strconv.FormatFloat(number, 'f', -1, 64)}, nil
	case reflect.Map:
		var fields Fields
		for key, item := range v.Seq2() {
			fields = append(fields, Field{fmt.Sprint(key), item.Interface()})
		}
		slices.SortFunc(fields, func(a, b Field) int { return strings.Compare(a.Key, b.Key) })
		return mappingOf(fields)
	case reflect.Slice, reflect.Array:
		list := &yaml.Node{Kind: yaml.SequenceNode}
		for i := range v.Len() {
			item, err := nodeOf(v.Index(i).Interface())
			if err != nil {
				return nil, err
			}
			list.Content = append(list.Content, item)
		}
		return list, nil
	}
	n := &yaml.Node{}
	return n, n.Encode(value)
}

func mappingOf(fields Fields) (*yaml.Node, error) {
	mapping := &yaml.Node{Kind: yaml.MappingNode}
	for _, field := range fields {
		value, err := nodeOf(field.Value)
		if err != nil {
			return nil, err
		}
		mapping.Content = append(mapping.Content, word(field.Key), value)
	}
	return mapping, nil
}
