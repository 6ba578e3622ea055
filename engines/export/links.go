package export

import "understudy/internal/base/spelling"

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
