package export

// What a behaviour's resource holds beside its program, so that Godot's editor can show it without running anything.

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/disk"
	"understudy/internal/base/spelling"
	"understudy/runtime"
)

// CombPath leads from the export's folder to the comb.
func (s *sheet) CombPath() string {
	if s.folder == "" {
		return filepath.Base(s.combFile)
	}
	return pathTo(disk.Folder(s.folder), wholePath(s.combFile))
}

type toothInWords struct{ ID, Name, Words string }

// TeethInWords tells the teeth, the most urgent first, and then the default.
func (s *sheet) TeethInWords() (teeth []toothInWords) {
	for _, t := range s.Comb.Ranked().Teeth {
		teeth = append(teeth, toothInWords{t.ID, t.Name, "when " + t.Situation() + ", " + t.Reaction()})
	}
	return append(teeth, toothInWords{Name: "otherwise", Words: s.Comb.Default()})
}

// An inspectorField is a threshold, a sense or a parameter. Its Field is never empty.
type inspectorField struct {
	*runtime.Threshold
	Group string
}

// InspectorFields lists what the designer can set on an agent.
func (s *sheet) InspectorFields() (fields []inspectorField) {
	links := s.Links()
	for _, t := range s.Tuning {
		field := inspectorField{&t.Threshold, "Thresholds"}
		field.Field = spelling.Snake(t.Field)
		if t.Field == "" {
			field.Field, links = spelling.Snake(links[0].Field), links[1:]
		}
		if t.Parameter || t.Field == "" {
			field.Group = "Parameters"
		} else if s.HasSenses && t.Row >= s.Program.Senses {
			field.Group = "Senses"
		}
		fields = append(fields, field)
	}
	return fields
}

// godotFloat has a point, without which Godot would read a whole number.
func godotFloat(x float64) string {
	text := strconv.FormatFloat(x, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}

// The first line of a behaviour's resource. Godot may add an id to it, by which scenes then refer to the file.
var resourceHeader = regexp.MustCompile(`^\[gd_resource [^\n]*?script_class="UnderstudyBehaviour"[^\n]*?( uid="uid://\w+")?\]`)

func isBehaviourResource(data []byte) bool {
	return bytes.HasPrefix(data, []byte("[gd_resource ")) && resourceHeader.Match(data)
}

func withoutUID(data []byte) []byte {
	if !isBehaviourResource(data) {
		return data
	}
	return bytes.Replace(data, resourceHeader.FindSubmatch(data)[1], nil, 1)
}

// withUIDOf gives a resource the id of the one that it replaces. Any other file stays as it is.
func withUIDOf(old, data []byte) []byte {
	if !isBehaviourResource(old) || !isBehaviourResource(data) {
		return data
	}
	end := len(resourceHeader.Find(data)) - len("]")
	return slices.Concat(data[:end], resourceHeader.FindSubmatch(old)[1], data[end:])
}
