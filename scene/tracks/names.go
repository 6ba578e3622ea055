package tracks

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const (
	varPrefix   = "var."
	worldPrefix = "world."
)

// synonyms lists every column with its other names, squeezed. Those after a bar count only if no better one is there.
var synonyms = map[string]string{
	"t":     "time seconds secs elapsed elapsedtime simtime gametime timestep_time | timestamp stamp datetime utc gpstime",
	"frame": "frameid frameno framenumber frameindex frameidx | tick step timestep",
	"id": "trackid objectid agentid vehicleid vehid personid pedid pedestrianid entityid actorid bodyid trackerid | name track " +
		"object agent entity actor body vehicle",
	"kind": "type class label category agenttype objecttype vehicletype classname | classid tag",
	"x":    "posx positionx xpos xposition locationx locx xcenter xcentre centerx centrex worldx vehiclex | px cx easting east",
	"y":    "posy positiony ypos yposition locationy locy ycenter ycentre centery centrey worldy vehicley | py cy northing north",
	"z": "posz positionz zpos zposition locationz locz zcenter zcentre centerz centrez worldz vehiclez | pz cz altitude alt " +
		"elevation ele",
	"longitude": "lon lng long",
	"latitude":  "lat",
	"heading":   "yaw psi yawangle headingangle | theta angle orientation rotation rot bearing course azimuth roty rotationy rotz rotationz",
	"length":    "", "width": "", "height": "", "state": "states", "action": "actions", "events": "event",
	"event_to": "", "event_value": "", "target": "", "done": "", "failed": "", "path": "",
	"controls": "", "phase": "", "tooth": "", "mark": "", "why": "", "hidden_from": "", "arrived_as": "",
}

// How sure it is that a name stands for a column.
const (
	possible = iota + 1
	usual
	ours
	chosen
)

type meaning struct {
	column string
	rank   int
}

var meanings = func() map[string]meaning {
	all := map[string]meaning{}
	for column, names := range synonyms {
		all[squeeze(column)] = meaning{column, ours}
		rank := usual
		for name := range strings.FieldsSeq(names) {
			if name == "|" {
				rank = possible
			} else {
				all[squeeze(name)] = meaning{column, rank}
			}
		}
	}
	return all
}()

// squeeze keeps only letters and digits, in lower case.
func squeeze(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// variableColumn returns the name of a column that holds a variable, with its prefix in lower case, or else "".
func variableColumn(label string) string {
	for _, prefix := range []string{varPrefix, worldPrefix} {
		if len(label) >= len(prefix) && strings.EqualFold(label[:len(prefix)], prefix) {
			return prefix + label[len(prefix):]
		}
	}
	return ""
}

var (
	bracketedUnit = regexp.MustCompile(`^(.+?)\s*[(\[/]\s*([^()\[\]/]+?)\s*[)\]]?$`)      // x (m), x[m], x/m
	suffixedUnit  = regexp.MustCompile(`^(.+)[_ .-]([^_ .-]+)$|^(.*[a-z])([A-Z][a-z]+)$`) // time_ms, timeMs
)

// cutUnit parts a column's label into a name and a unit, if it has one.
func cutUnit(label string) (name, unit string) {
	if parts := bracketedUnit.FindStringSubmatch(width.Fold.String(label)); parts != nil {
		return parts[1], strings.ToLower(parts[2])
	}
	if parts := suffixedUnit.FindStringSubmatch(label); parts != nil {
		name, unit = parts[1]+parts[3], strings.ToLower(parts[2]+parts[4])
		if isUnit(unit) && unit != "min" && unit != "in" { // x_min is no time
			return name, unit
		}
	}
	return label, ""
}

func isUnit(word string) bool {
	return duration.units[word]+distance.units[word]+angle.units[word] > 0 || word == "px" || word == "pixels"
}

// meaningOf says which of our columns a label stands for. Its rank is 0 if none.
func meaningOf(label string) meaning {
	if name := variableColumn(label); name != "" {
		return meaning{name, ours}
	}
	if m, known := meanings[squeeze(label)]; known {
		return m
	}
	name, unit := cutUnit(label)
	m := meanings[squeeze(name)]
	if q := quantityIn(m.column); q == nil && m.column != "frame" || q != nil && isUnit(unit) && q.units[unit] == 0 && q != distance {
		return meaning{}
	}
	m.rank = min(m.rank, usual)
	return m
}

func quantityIn(column string) *quantity {
	switch column {
	case "t":
		return duration
	case "x", "y", "z", "length", "width", "height", "path":
		return distance
	case "heading", "longitude", "latitude":
		return angle
	}
	return nil
}

func (f *file) recognises(label string) bool {
	for _, theirs := range f.Columns {
		if theirs != "" && strings.EqualFold(theirs, label) {
			return true
		}
	}
	return meaningOf(label).rank > 0
}
