package project

import (
	"path"
	"slices"
	"strings"

	"understudy/internal/project/schema"
)

// An Export is a place to which a kind's behaviour is written at each save.
type Export struct {
	Kind, Target string
	Folder       string // with forward slashes, and from the project's folder unless it is absolute
}

// exports lets an unknown target pass, so that a project opens in a release that lacks it.
func (r reader) exports(k *schema.Kind) (exports []Export) {
	for _, e := range k.Exports {
		if strings.TrimSpace(e.Folder) == "" {
			r.At(e).Fail("the export has no folder", "Write it as in: {to: godot, folder: ../my-game/understudy}.")
		}
		exports = append(exports, ExportOf(k, e))
	}
	return exports
}

// ExportOf reads one of a kind's exports.
func ExportOf(k *schema.Kind, e *schema.Export) Export {
	return Export{k.Name, e.To, path.Clean(strings.ReplaceAll(e.Folder, `\`, "/"))}
}

// Exports lists those of all the kinds, each once.
func (p *Project) Exports() (exports []Export) {
	for _, kind := range p.Kinds {
		for _, e := range kind.exports {
			if !slices.Contains(exports, e) {
				exports = append(exports, e)
			}
		}
	}
	return exports
}
