package live

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"

	"github.com/golang/geo/r3"

	"understudy/internal/base/disk"
	"understudy/scene"
)

func (v value) MarshalJSON() ([]byte, error) {
	if v.Word != "" {
		return json.Marshal(v.Word)
	}
	return json.Marshal(v.Number)
}

func (v *value) UnmarshalJSON(data []byte) error {
	*v = (value{})
	if data[0] == '"' {
		return json.Unmarshal(data, &v.Word)
	}
	return json.Unmarshal(data, &v.Number)
}

// numbers are most of an update, and slow to read by reflection.
type numbers []int64

func (n *numbers) UnmarshalJSON(data []byte) error {
	*n = make(numbers, 0, bytes.Count(data, []byte(","))+1)
	for word := range bytes.SplitSeq(bytes.TrimSuffix(bytes.TrimPrefix(data, []byte("[")), []byte("]")), []byte(",")) {
		number, err := strconv.Atoi(string(word))
		if err != nil || data[0] != '[' {
			return json.Unmarshal(data, (*[]int64)(n)) // it is empty, spaced out or wrong
		}
		*n = append(*n, int64(number))
	}
	return nil
}

func valuesOf(vars map[string]scene.Value) map[string]value {
	if len(vars) == 0 {
		return nil
	}
	values := make(map[string]value, len(vars))
	for name, v := range vars {
		values[name] = sendable(v)
	}
	return values
}

// sendable keeps a number within what JSON can hold, and drops the sign of a zero.
func sendable(v scene.Value) value {
	if math.IsNaN(v.Number) || v.Word != "" {
		return value{Word: v.Word}
	}
	return value{Number: max(-math.MaxFloat64, min(math.MaxFloat64, v.Number)) + 0}
}

func sameValues(sent map[string]value, vars map[string]scene.Value) bool {
	for name, v := range vars {
		if old, has := sent[name]; !has || old != sendable(v) {
			return false
		}
	}
	return len(sent) == len(vars)
}

func varsOf(values map[string]value) map[string]scene.Value {
	if len(values) == 0 {
		return nil
	}
	vars := make(map[string]scene.Value, len(values))
	for name, v := range values {
		vars[name] = scene.Value(v)
	}
	return vars
}

func millimetres(v r3.Vector) [3]int64 {
	return [3]int64{int64(math.Round(1000 * v.X)), int64(math.Round(1000 * v.Y)), int64(math.Round(1000 * v.Z))}
}

func metres(v [3]int64) r3.Vector {
	return r3.Vector{X: float64(v[0]) / 1000, Y: float64(v[1]) / 1000, Z: float64(v[2]) / 1000}
}

func poseOf(b *scene.Body) [4]int64 {
	at := millimetres(b.Position)
	return [4]int64{at[0], at[1], at[2], int64(math.Round(100 * b.Heading))}
}

func encoded(message any) []byte {
	data, _ := json.Marshal(message) // messages hold only text and finite numbers
	return data
}

// decode reads a message from a client, which may write the accents of names in either form.
func decode(message []byte, into any) error {
	composed, err := disk.ComposedJSON(message)
	if err != nil {
		return err
	}
	return json.Unmarshal(composed, into)
}
