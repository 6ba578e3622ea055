package chart

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"understudy/engines/export"
	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/playback/procedure"
)

var targets = []string{"pnml", "json", "dot", "svg"}

// TargetNames lists what a procedure can be exported to, for a sentence.
func TargetNames() string { return prose.List(targets, "and") }

// Files exports a procedure, for [export.Write]. It need not pass its check.
func Files(program *procedure.Program, target string) ([]export.File, error) {
	p := program.Procedure()
	name := filepath.Base(cmp.Or(p.Name, "procedure")) + "." + target
	switch target {
	case "pnml":
		data, err := flatten(program).pnml(program)
		return []export.File{{Name: name, Data: data}}, err
	case "json":
		data, err := flatten(program).json()
		return []export.File{{Name: name, Data: data}, {Name: schemaName, Data: []byte(strings.Replace(schema, "NOTICE", export.Notice, 1))}}, err
	case "dot":
		return []export.File{{Name: name, Data: flatten(program).dot()}}, nil
	case "svg":
		poster := posterOf(p)
		return []export.File{{Name: name, Data: export.SVG(p.Name, poster.size, poster.draw)}}, nil
	}
	fault := &diag.Error{File: p.File, Cause: fmt.Sprintf("a procedure cannot be exported to %q", target),
		Remedy: "Its targets are " + TargetNames() + "."}
	if !slices.ContainsFunc(export.Targets(), func(t export.Target) bool { return t.Name == target }) {
		fault.Remedy = strings.TrimSpace(prose.Suggest(target, targets, "") + " " + fault.Remedy)
	}
	return nil, fault
}

// escaped is text for XML, in which U+FFFD stands for a character that XML cannot hold.
func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a builder never fails
	return out.String()
}
