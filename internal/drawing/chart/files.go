package chart

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"understudy/condnet/formats"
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
		header := formats.NewJSONHeader("understudy-procedure", export.Notice, p.Name)
		data, err := flatten(program).json(header)
		return []export.File{{Name: name, Data: data}, {Name: header.Schema, Data: header.FillSchema(schema)}}, err
	case "dot":
		return []export.File{{Name: name, Data: flatten(program).dot()}}, nil
	case "svg":
		return []export.File{{Name: name, Data: formats.SVG(p.Name, export.Notice, posterOf(p))}}, nil
	}
	fault := &diag.Error{File: p.File, Cause: fmt.Sprintf("a procedure cannot be exported to %q", target),
		Remedy: "Its targets are " + TargetNames() + "."}
	if !slices.ContainsFunc(export.Targets(), func(t export.Target) bool { return t.Name == target }) {
		fault.Remedy = strings.TrimSpace(prose.Suggest(target, targets, "") + " " + fault.Remedy)
	}
	return nil, fault
}
