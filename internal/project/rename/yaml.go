package rename

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/internal/project/schema"
	"understudy/internal/project/store"
	"understudy/internal/project/yamlfile"
	"understudy/scene"
	"understudy/xstl"
)

// The fields of package schema say by their tag names what sort of name they hold. Most tags are sorts of xstl. These are not.
const (
	world   = "world"   // a variable of the world
	target  = "target"  // a kind, or else a body
	formula = "formula" // whatever it mentions
	altered = "altered" // a variable, with or without its owner
	operand = "operand" // a variable if it has an owner
)

// decoded reads a file into a new value of the type that its place calls for. A file that no scene uses may have faults.
func (f *file) decoded() (*yamlfile.Document, any, error) {
	var value any = new(schema.Requirements)
	switch {
	case f.name == store.ProjectFile:
		value = new(schema.Project)
	case path.Dir(f.name) == store.ScenesFolder:
		value = new(schema.Scene)
	case path.Dir(f.name) == store.ProceduresFolder:
		value = new(schema.Procedure)
	}
	doc, err := project.Decode(f.cited, []byte(f.text), value)
	return doc, value, err
}

// readDocuments brings the YAML files into the draft, and remembers their names.
func (plan *Plan) readDocuments() ([]*file, error) {
	files, err := plan.draft.documents()
	if err != nil {
		return nil, err
	}
	for _, f := range files {
		doc, _, err := f.decoded()
		if err != nil {
			return nil, err
		}
		for _, written := range doc.Names {
			plan.remember(plan.mentionsIn(written, f))
		}
	}
	return files, nil
}

func (plan *Plan) mentionsIn(written yamlfile.Name, f *file) (found []mention) {
	var seen viewpoint
	places := plan.placesIn(written)
	if slices.ContainsFunc(places, func(place xstl.Place) bool { return isOwned(place.Sort) }) {
		seen = plan.viewpointOf(written, f)
	}
	for _, place := range places {
		found = append(found, mention{place, seen, f.cited, written.Line()})
	}
	return found
}

var ownerPattern = regexp.MustCompile(`^(?:(my|its)|#?(.+?)['’]s) +`)

// placesIn lists the names in a key or a value.
func (plan *Plan) placesIn(written yamlfile.Name) (found []xstl.Place) {
	sort := xstl.Sort(written.Sort)
	switch written.Sort {
	case formula:
		if parsed, err := plan.vocabularyOf(written).Parse(written.Text); err == nil { // reading it tells of a fault
			return parsed.Places()
		}
		return nil
	case altered, operand:
		return variableIn(written)
	case world:
		sort = xstl.WorldName
	case target:
		sort = xstl.KindName
	}
	if varied := yamlfile.Within[schema.Variation](written); varied != nil && varied.Body == "" {
		sort = xstl.WorldName
	}
	altering := yamlfile.Within[schema.Alter](written) != nil
	owner := xstl.Owner{Subject: altering, Agent: !altering && yamlfile.Within[schema.StepEffect](written) == nil}
	for _, word := range scene.Split(written.Text) {
		found = append(found, xstl.Place{Name: xstl.Name{Sort: sort, Text: word}, Of: owner})
	}
	return found
}

func variableIn(written yamlfile.Name) []xstl.Place {
	place := xstl.Place{Name: xstl.Name{Sort: xstl.VariableName, Text: written.Text}, Of: xstl.Owner{Agent: true}}
	if owner := ownerPattern.FindStringSubmatch(written.Text); owner != nil {
		place.Text = written.Text[len(owner[0]):]
		place.Of = xstl.Owner{Agent: owner[1] == "my", Subject: owner[1] == "its", ID: owner[2]}
	} else if written.Sort == operand {
		return nil
	}
	if place.Of.ID == "world" {
		place.Sort = xstl.WorldName
	}
	return []xstl.Place{place}
}

func (plan *Plan) editYAML(f *file) error {
	for _, step := range []func(*file) (string, error){plan.amended, plan.respelt} {
		text, err := step(f)
		if errors.Is(err, errAliased) {
			return &diag.Error{File: f.cited, Cause: fmt.Sprintf("nothing was renamed, as %q %v", plan.from, err),
				Remedy: "Write it out for each in place of the alias, or rename it in every kind."}
		} else if err != nil {
			return &diag.Error{File: f.cited, Cause: fmt.Sprintf("%q cannot be renamed in this file: %v", plan.from, err),
				Remedy: "Write each name and formula on one line, with no escapes in it."}
		}
		f.text = text
	}
	return nil
}

var errAliased = errors.New("is written once for several owners")

// amended puts the renames at the head of the list in project.yaml, and keeps the ids of a scene's bodies.
func (plan *Plan) amended(f *file) (string, error) {
	_, value, err := f.decoded()
	if err != nil {
		return "", err
	}
	before := yamlfile.Snapshot(value)
	switch written := value.(type) {
	case *schema.Project:
		for _, r := range plan.renames {
			item := &schema.Rename{To: r.To, Of: r.Of}
			if r.Of == project.TheWorld {
				item.Of, item.OfWorld = "", true
			}
			*item.From(r.Sort) = r.From
			written.Renamed = slices.Insert(written.Renamed, 0, item)
		}
	case *schema.Scene:
		s, err := plan.project.Scene(strings.TrimSuffix(path.Base(f.name), path.Ext(f.name)))
		if err != nil {
			return "", err
		}
		for i, role := range s.Cast { // an id may come from the kind's name. Cues, combs, takes and random choices use it
			if plan.renamesKind() && role.Kind.Name == plan.from && !role.Kind.Scenery {
				written.Cast[i].ID = role.ID
			}
		}
	}
	return before.Amend(f.text, value)
}

func (plan *Plan) respelt(f *file) (string, error) {
	doc, _, err := f.decoded()
	if err != nil {
		return "", err
	}
	words := map[yamlfile.Name]string{}
	var left []yamlfile.Name
	for _, written := range doc.Names {
		if !strings.Contains(written.Text, plan.from) || written.Sort == target && plan.isBody(written.Text, f) {
			continue
		}
		if !slices.ContainsFunc(plan.mentionsIn(written, f), plan.changes) {
			left = append(left, written)
		} else if words[written], err = plan.respelling(written, f); err != nil {
			return "", err
		}
	}
	for written := range words {
		if plan.of != "" && slices.ContainsFunc(left, written.Shares) {
			return "", errAliased
		}
	}
	return doc.Respell(words)
}

func (plan *Plan) changes(m mention) bool {
	return m.Text == plan.from && m.Through == "" && slices.Contains(plan.sorts, m.Sort) && plan.reaches(m.Place, m.seen)
}

// isBody tells a step's target that is a body's id from one that is a kind of the same name.
func (plan *Plan) isBody(id string, f *file) bool {
	return slices.ContainsFunc(plan.project.Scenes, func(s *project.Scene) bool { return hasProcedure(s, f) && s.Role(id) != nil })
}

// respelling replaces the name where it is all that follows an owner, or a part between plus signs.
// It replaces a whole formula, as a name in one may need quotes or another article.
func (plan *Plan) respelling(written yamlfile.Name, f *file) (string, error) {
	text := strings.TrimSpace(written.Text)
	switch written.Sort {
	case altered, operand:
		return ownerPattern.FindString(text) + plan.to, nil
	case formula:
		respelt, err := plan.renaming(plan.viewpointOf(written, f)).Formula(text, plan.vocabularyOf(written))
		if err != nil {
			return "", fmt.Errorf("the way in which %.60q is written hides it", text)
		}
		return respelt, nil
	}
	parts := strings.Split(text, "+")
	for i, part := range parts {
		if strings.TrimSpace(part) == plan.from {
			parts[i] = strings.Replace(part, plan.from, plan.to, 1)
		}
	}
	return strings.Join(parts, "+"), nil
}
