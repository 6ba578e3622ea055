package export

import (
	"strings"

	"understudy/internal/base/spelling"
)

// godotWords lets one template give typed GDScript for both major versions of Godot.
type godotWords struct {
	Major                               string
	Four                                bool
	Export, Spatial, Reference, Strings string
	Any, GivesAny                       string // Godot 3 has no name for the type of any value
}

func godotsFor(path string) []godotWords {
	if !strings.Contains(path, "MAJOR") {
		return []godotWords{{}}
	}
	return []godotWords{
		{Major: "3", Export: "export", Spatial: "Spatial", Reference: "Reference", Strings: "PoolStringArray"},
		{Major: "4", Four: true, Export: "@export", Spatial: "Node3D", Reference: "RefCounted", Strings: "PackedStringArray",
			Any: ": Variant", GivesAny: " -> Variant"},
	}
}

// A link is a parameter that names a body or a route, which an inspector shows as a slot for one of the game's objects.
type link struct{ Name, Unit, Field string }

// Links lists those parameters.
func (s *sheet) Links() (links []link) {
	var names []string
	for _, t := range s.Tuning {
		names = append(names, t.Name)
	}
	var fields spelling.Scope
	if s.target == "godot" {
		fields.Claim("own body") // the node has a method of that name
	}
	for _, t := range s.Tuning {
		if t.Field == "" {
			links = append(links, link{t.Name, t.Unit, fields.Claim(spelling.Among(names, t.Name, "parameter") + " " + t.Unit)})
		}
	}
	return links
}
