package rename

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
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

func namesInYAML(f *file) (found names, err error) {
	doc, _, err := f.decoded()
	if err != nil {
		return nil, err
	}
	for _, written := range doc.Names {
		found = append(found, namesIn(written)...)
	}
	return found, nil
}

var ownerPattern = regexp.MustCompile(`^(my|its|#?.+?['’]s) +`)

// namesIn lists those in a key or a value.
func namesIn(written yamlfile.Name) (found names) {
	sort, owner := xstl.Sort(written.Sort), ownerPattern.FindString(written.Text)
	switch written.Sort {
	case formula:
		if comb, err := combOf(written.Text); err == nil { // the project has read it
			return comb.Mentions()
		}
		return nil
	case altered, operand:
		switch {
		case written.Sort == operand && owner == "":
			return nil
		case strings.HasPrefix(owner, "world'") || strings.HasPrefix(owner, "world’"):
			return names{{Sort: xstl.WorldName, Text: written.Text[len(owner):]}}
		}
		return names{{Sort: xstl.VariableName, Text: written.Text[len(owner):]}}
	case world:
		sort = xstl.WorldName
	case target:
		sort = xstl.KindName
	}
	for _, word := range scene.Split(written.Text) {
		found = append(found, xstl.Name{Sort: sort, Text: word})
	}
	return found
}

const formulaLead = "when "

// combOf makes a formula the second line of a comb, which knows how to respell it.
func combOf(formula string) (*combs.Comb, error) {
	return condnet.Parse("", []byte("tooth cue\n"+formulaLead+strings.ReplaceAll(formula, "\n", " ")+"\ndo halt\notherwise halt"))
}

func (plan *Plan) editYAML(f *file, p *project.Project) error {
	for _, step := range []func(*file, *project.Project) (string, error){plan.amended, plan.respelt} {
		text, err := step(f, p)
		if err != nil {
			return &diag.Error{File: f.cited, Cause: fmt.Sprintf("%q cannot be renamed in this file: %v", plan.from, err),
				Remedy: "Write each name and formula on one line, with no escapes in it."}
		}
		f.text = text
	}
	return nil
}

// amended puts the renames at the head of the list in project.yaml, and keeps the ids of a scene's bodies.
func (plan *Plan) amended(f *file, p *project.Project) (string, error) {
	_, value, err := f.decoded()
	if err != nil {
		return "", err
	}
	before := yamlfile.Snapshot(value)
	switch written := value.(type) {
	case *schema.Project:
		for _, r := range plan.renames {
			item := &schema.Rename{To: r.To, Of: r.Of}
			*item.From(r.Sort) = r.From
			written.Renamed = slices.Insert(written.Renamed, 0, item)
		}
	case *schema.Scene:
		s, err := p.Scene(strings.TrimSuffix(path.Base(f.name), path.Ext(f.name)))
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

func (plan *Plan) respelt(f *file, p *project.Project) (string, error) {
	doc, _, err := f.decoded()
	if err != nil {
		return "", err
	}
	words := map[yamlfile.Name]string{}
	for _, written := range doc.Names {
		if !namesIn(written).have(plan.from, plan.sorts...) || written.Sort == target && isBody(written.Text, f, p) {
			continue
		}
		if words[written], err = plan.respelling(written); err != nil {
			return "", err
		}
	}
	return doc.Respell(words)
}

// isBody tells a step's target that is a body's id from one that is a kind of the same name.
func isBody(id string, f *file, p *project.Project) bool {
	return slices.ContainsFunc(p.Scenes, func(s *project.Scene) bool {
		return s.Procedure != nil && project.ProcedureFile(s.Procedure.Procedure().Name) == f.name && s.Role(id) != nil
	})
}

// respelling replaces the name where it is all that follows an owner, or a part between plus signs.
// It replaces a whole formula, as a name in one may need quotes or another article.
func (plan *Plan) respelling(written yamlfile.Name) (string, error) {
	text := strings.TrimSpace(written.Text)
	switch written.Sort {
	case altered, operand:
		return ownerPattern.FindString(text) + plan.to, nil
	case formula:
		comb, _ := combOf(text) // it has been read before
		lines, err := comb.Respelling(plan.from, plan.to, plan.sorts...)
		if err != nil {
			return "", fmt.Errorf("the way in which %.60q is written hides it", text)
		}
		return strings.TrimPrefix(lines[2], formulaLead), nil
	}
	parts := strings.Split(text, "+")
	for i, part := range parts {
		if strings.TrimSpace(part) == plan.from {
			parts[i] = strings.Replace(part, plan.from, plan.to, 1)
		}
	}
	return strings.Join(parts, "+"), nil
}
