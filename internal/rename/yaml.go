package rename

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"understudy/internal/project"
	"understudy/scene"
	"understudy/scene/diag"
	"understudy/xstl"
)

func namesInYAML(f *file) (found names, err error) {
	scalars, err := scalarsOf(f.text, "")
	for _, s := range scalars {
		if sort := sortAt(s.path); sort != "" {
			for _, word := range scene.Split(s.text) {
				found = append(found, xstl.Name{Sort: sort, Text: word})
			}
		}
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
				Remedy: "Write each name on one line, with no escapes in it."}
		}
	}
	return nil
}

func (plan *Plan) respell(f *file, _ *project.Project) error {
	scalars, err := scalarsOf(f.text, plan.from)
	if err != nil {
		return err
	}
	edits := map[int]string{}
	for _, s := range scalars {
		if !slices.Contains(plan.sorts, sortAt(s.path)) {
			continue
		}
		if len(s.offsets) == 0 && slices.Contains(scene.Split(s.text), plan.from) {
			return fmt.Errorf("it is spelt in another way at %s", s.path)
		}
		for _, offset := range s.offsets {
			edits[offset] = plan.to
		}
	}
	f.splice(edits, len(plan.from))
	return nil
}

// splice puts each text in place of so many bytes at its offset.
func (f *file) splice(edits map[int]string, size int) {
	var out strings.Builder
	done := 0
	for _, offset := range slices.Sorted(maps.Keys(edits)) {
		out.WriteString(f.text[done:offset] + edits[offset])
		done = offset + size
	}
	f.text = out.String() + f.text[done:]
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
	if !plan.renamesKind() || kind == nil || kind.Scenery {
		return nil
	}
	s, err := p.Scene(strings.TrimPrefix(f.name[:strings.LastIndex(f.name, ".")], scenesFolder+"/"))
	if err != nil {
		return err
	}
	scalars, err := scalarsOf(f.text, "kind")
	keys, edits := keysOf(scalars), map[int]string{}
	for i, role := range s.Cast {
		_, hasID := keys[fmt.Sprintf("cast/%d/id", i)]
		if key := keys[fmt.Sprintf("cast/%d/kind", i)]; !hasID && role.Kind.Name == plan.from && key.offsets != nil {
			offset, separator := f.ahead(key)
			edits[offset] = "id: " + role.ID + separator
		}
	}
	f.splice(edits, 0)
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
