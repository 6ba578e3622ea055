package rename

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml/token"

	"understudy/internal/base/diag"
	"understudy/internal/project"
	"understudy/scene"
)

func namesInYAML(f *file) (found names, err error) {
	scalars, err := scalarsOf(f.text, "")
	for _, s := range scalars {
		found = append(found, s.names()...)
	}
	return found, err
}

func (plan *Plan) editYAML(f *file, p *project.Project) error {
	steps := []func(*file, *project.Project) error{plan.keepIDs, plan.respell}
	if f.name == projectFile {
		steps[0] = plan.record
	}
	for _, step := range steps {
		if err := step(f, p); err != nil {
			return &diag.Error{File: plan.draft.cite(f.name), Cause: fmt.Sprintf("%q cannot be renamed in this file: %v", plan.from, err),
				Remedy: "Write each name and formula on one line, with no escapes in it."}
		}
	}
	return nil
}

func (plan *Plan) respell(f *file, p *project.Project) error {
	scalars, err := scalarsOf(f.text, plan.from)
	if err != nil {
		return err
	}
	var edits []edit
	for _, s := range scalars {
		if !s.names().have(plan.from, plan.sorts...) || targetsBody(f, s, p) {
			continue
		}
		found := plan.wordEdits(s)
		if sortAt(s.path) == formula {
			found = plan.formulaEdits(f, s)
		}
		if found == nil {
			return fmt.Errorf("the way in which %.60q is written hides it", s.text)
		}
		edits = append(edits, found...)
	}
	f.splice(edits...)
	return nil
}

// targetsBody tells a step's target that is a body's id from one that is a kind of the same name.
func targetsBody(f *file, s scalar, p *project.Project) bool {
	return strings.HasSuffix(s.path, "/target") && slices.ContainsFunc(p.Scenes, func(set *project.Scene) bool {
		return set.Procedure != nil && project.ProcedureFile(set.Procedure.Procedure().Name) == f.name && set.Role(s.text) != nil
	})
}

// wordEdits finds the name where it is the whole text, a part between plus signs, or all that follows an owner.
func (plan *Plan) wordEdits(s scalar) (edits []edit) {
	parts := scene.Split(s.tagged)
	if sort := sortAt(s.path); (sort == altered || sort == operand) && s.offsets != nil {
		parts = tagPattern.FindAllString(s.tagged, -1)[len(s.offsets)-1:]
	}
	for _, part := range parts {
		if tagPattern.FindString(part) == part {
			edits = append(edits, edit{offsetsIn(part)[0], len(plan.from), plan.to})
		}
	}
	return edits
}

var escapes = map[token.Type]*strings.Replacer{
	token.SingleQuoteType: strings.NewReplacer(`'`, `''`),
	token.DoubleQuoteType: strings.NewReplacer(`"`, `\"`, `\`, `\\`),
}

// formulaEdits replaces a whole formula, as a name in it may need quotes or another article.
func (plan *Plan) formulaEdits(f *file, s scalar) []edit {
	typed := cmp.Or(escapes[s.style], strings.NewReplacer()).Replace
	old := strings.TrimSpace(s.text)
	comb, err := combOf(old)
	if err != nil || s.offsets == nil {
		return nil
	}
	lines, err := comb.Respelling(plan.from, plan.to, plan.sorts...)
	start := s.offsets[0] - tagPattern.FindStringIndex(typed(strings.TrimSpace(s.tagged)))[0]
	if err != nil || start < 0 || !strings.HasPrefix(f.text[start:], typed(old)) {
		return nil
	}
	return []edit{{start, len(typed(old)), typed(strings.TrimPrefix(lines[2], formulaLead))}}
}

// ahead gives the offset at which to put an entry ahead of a key, and what must follow that entry.
func (f *file) ahead(key scalar) (offset int, separator string) {
	offset = len(strings.TrimRight(f.text[:key.offsets[0]], `"'`))
	if key.inFlow {
		return offset, ", "
	}
	return offset, f.lineEnd() + f.indentAt(offset)
}

func (f *file) indentAt(offset int) string {
	return strings.Repeat(" ", utf8.RuneCountInString(f.text[strings.LastIndexAny(f.text[:offset], "\r\n")+1:offset]))
}

// keepIDs writes out the ids that bodies had from their kind's name. Cues, combs and takes use them, and so do random choices.
func (plan *Plan) keepIDs(f *file, p *project.Project) error {
	kind := p.Kind(plan.from)
	if !plan.renamesKind() || kind == nil || kind.Scenery || !strings.HasPrefix(f.name, scenesFolder+"/") {
		return nil
	}
	s, err := p.Scene(strings.TrimPrefix(f.name[:strings.LastIndex(f.name, ".")], scenesFolder+"/"))
	if err != nil {
		return err
	}
	scalars, err := scalarsOf(f.text, "kind")
	keys := keysOf(scalars)
	var edits []edit
	for i, role := range s.Cast {
		_, hasID := keys[fmt.Sprintf("cast/%d/id", i)]
		if key := keys[fmt.Sprintf("cast/%d/kind", i)]; !hasID && role.Kind.Name == plan.from && key.offsets != nil {
			offset, separator := f.ahead(key)
			edits = append(edits, edit{offset, 0, "id: " + role.ID + separator})
		}
	}
	f.splice(edits...)
	return err
}

func keysOf(scalars []scalar) map[string]scalar {
	keys := map[string]scalar{}
	for _, s := range scalars {
		if path, isKey := strings.CutSuffix(s.path, ":"); isKey {
			keys[path] = s
		}
	}
	return keys
}
