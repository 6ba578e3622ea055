package combs

import (
	"os"
	"reflect"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachFieldOfAToothHasARowAndEachKeyIsInTheSchema(t *testing.T) {
	schema, err := os.ReadFile("../formats/schema.json")
	require.NoError(t, err)
	var tooth Tooth
	covered, places := map[uintptr]bool{}, map[int]bool{}
	for _, attribute := range Attributes {
		assert.False(t, attribute.place != 0 && places[attribute.place], "two attributes have the place %d", attribute.place)
		places[attribute.place] = true
		for _, setting := range attribute.Settings {
			if setting.Field != nil {
				covered[reflect.ValueOf(setting.Field(&tooth)).Pointer()] = true
			}
			if setting.JSON != "" {
				assert.Contains(t, string(schema), strconv.Quote(setting.JSON)+": {")
			}
		}
	}
	for field, value := range reflect.ValueOf(&tooth).Elem().Fields() {
		inTitle := field.Name == "Name" || field.Name == "Workframe"
		assert.True(t, inTitle || covered[value.Addr().Pointer()], "%s has no row", field.Name)
	}
}
