package stored

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project/store"
	"understudy/playback"
	"understudy/xstl"
)

var update = flag.Bool("update", false, "rewrite what is expected of the frozen files; no value may go missing from it")

func assertAsRecorded(t *testing.T, name, text string) {
	t.Helper()
	file := filepath.Join("testdata", name+".txt")
	if *update {
		require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
	}
	assert.Equal(t, string(read(t, file)), text)
}

func read(t *testing.T, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.FromSlash(file))
	require.NoError(t, err)
	return data
}

// undescribed are the fields that hold no stored value. What they read or do is compared.
var undescribed = []string{"Directors", "Takes", "LookFiles"}

// describe prints every exported field that is set, so a field that a later release adds changes nothing.
func describe(value any) string { return describeValue(reflect.ValueOf(value), "") + "\n" }

func describeValue(v reflect.Value, indent string) string {
	var parts []string
	inner := indent + "  "
	switch value := v.Interface().(type) {
	case *xstl.Formula:
		return "«" + value.String() + "»"
	case xstl.Vocabulary:
		return fmt.Sprintf("%q", value.Added())
	case *playback.Kind:
		return value.Name
	case playback.Verb:
		return value.Info().Key
	case float64:
		return fmt.Sprintf("%.6g", value)
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return describeValue(v.Elem(), indent)
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && !value.IsZero() && field.Type != reflect.TypeFor[store.Folder]() && !slices.Contains(undescribed, field.Name) {
				parts = append(parts, field.Name+": "+describeValue(value, inner))
			}
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			parts = append(parts, fmt.Sprintf("%q: %s", key, describeValue(value, inner)))
		}
		slices.Sort(parts)
	case reflect.Slice:
		for _, item := range v.Seq2() {
			parts = append(parts, describeValue(item, inner))
		}
	case reflect.String:
		return fmt.Sprintf("%q", filepath.ToSlash(v.String()))
	default:
		return fmt.Sprint(v.Interface())
	}
	if line := strings.Join(parts, ", "); len(line) < 140 && !strings.Contains(line, "\n") {
		return "{" + line + "}"
	}
	return "{\n" + inner + strings.Join(parts, "\n"+inner) + "\n" + indent + "}"
}
