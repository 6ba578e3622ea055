package runtime_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/runtime"
)

var update = flag.Bool("update", false, "write the generated files again")

// A table is one of the types of program.go, with the fields that a program's text has.
type table struct {
	name, about string
	columns     []column
}

type column struct{ field, key, goType, about string }

func tablesOfProgram(t *testing.T) (tables []table) {
	file, err := parser.ParseFile(token.NewFileSet(), "program.go", nil, parser.ParseComments)
	require.NoError(t, err)
	for _, declaration := range file.Decls {
		declared, is := declaration.(*ast.GenDecl)
		if !is || declared.Tok != token.TYPE {
			continue
		}
		spec := declared.Specs[0].(*ast.TypeSpec)
		found := table{name: spec.Name.Name, about: strings.TrimSpace(declared.Doc.Text())}
		for _, field := range spec.Type.(*ast.StructType).Fields.List {
			if field.Tag != nil {
				key := reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("json")
				about := strings.TrimSpace(field.Comment.Text())
				found.columns = append(found.columns, column{field.Names[0].Name, key, types.ExprString(field.Type), about})
			}
		}
		tables = append(tables, found)
	}
	return tables
}

var readers = map[string]string{"string": "quoted", "word": "quoted", "int": "whole", "float64": "number", "bool": "truth"}

func readingOf(c column) string {
	item, isList := strings.CutPrefix(c.goType, "[]")
	text := "row.FIELD.read(r)"
	switch {
	case isList && readers[item] != "":
		text = "for r.item() {\nrow.FIELD = append(row.FIELD, r.READER())\n}"
	case isList:
		text = "for r.item() {\nrow.FIELD = append(row.FIELD, ITEM{})\nrow.FIELD[len(row.FIELD)-1].read(r)\n}"
	case readers[item] != "":
		text = "row.FIELD = r.READER()"
	}
	return strings.NewReplacer("FIELD", c.field, "READER", readers[item], "ITEM", item).Replace(text)
}

func readerOf(t *testing.T, tables []table) []byte {
	text := []byte("// Code generated from program.go by \"go test ./runtime -update\". DO NOT EDIT.\n\npackage runtime\n")
	for _, table := range tables {
		text = fmt.Appendf(text, "\nfunc (row *%s) read(r *jsonReader) {\nfor r.field() {\nswitch r.key {\n", table.name)
		for _, c := range table.columns {
			text = fmt.Appendf(text, "case %q:\n%s\n", c.key, readingOf(c))
		}
		text = append(text, "default:\nr.fail()\n}\n}\n}\n"...)
	}
	text, err := format.Source(text)
	require.NoError(t, err)
	return text
}

type object = map[string]any

func schemaOfType(goType string) object {
	if item, isList := strings.CutPrefix(goType, "[]"); isList {
		return object{"type": "array", "items": schemaOfType(item)}
	}
	if plain := map[string]string{"string": "string", "word": "string", "int": "integer", "bool": "boolean"}[goType]; plain != "" {
		return object{"type": plain}
	}
	return object{"$ref": "#/$defs/" + goType}
}

func schemaOf(t *testing.T, tables []table) []byte {
	definitions := object{"float64": object{
		"description": "A decimal of at most 15 digits, or [m, e] for m times 2 to the power e. Every engine reads both exactly.",
		"type":        []string{"number", "array"}, "items": object{"type": "integer"}, "minItems": 2, "maxItems": 2,
	}}
	for _, table := range tables {
		properties := object{}
		for _, c := range table.columns {
			property := schemaOfType(c.goType)
			if c.about != "" {
				property["description"] = c.about
			}
			properties[c.key] = property
		}
		definitions[table.name] = object{"type": "object", "description": table.about, "properties": properties, "additionalProperties": false}
	}
	text, err := json.MarshalIndent(object{
		"$schema":     "https://json-schema.org/draft/2020-12/schema",
		"title":       "An Understudy program",
		"description": "A property that is left out is 0, false or empty.",
		"$ref":        "#/$defs/Program",
		"required":    []string{"format", "version"},
		"properties":  object{"format": object{"const": runtime.ProgramFormat}, "version": object{"const": runtime.ProgramVersion}},
		"$defs":       definitions,
	}, "", " ")
	require.NoError(t, err)
	return append(text, '\n')
}

func TestTheReaderAndTheSchemaFollowTheTables(t *testing.T) {
	tables := tablesOfProgram(t)
	for name, text := range map[string][]byte{"program_read.go": readerOf(t, tables), "program.schema.json": schemaOf(t, tables)} {
		if *update {
			require.NoError(t, os.WriteFile(name, text, 0o600))
		}
		stored, err := os.ReadFile(name)
		require.NoError(t, err)
		assert.True(t, string(text) == string(stored), "%s is out of date: run go test ./runtime -update", name)
	}
}
