package directeditor

import (
	"fmt"
	"strings"

	"understudy/engines/export"
	"understudy/internal/drawing/chart"
)

// exportFormats begin with the names of their targets.
var exportFormats = []string{"PNML, for Petri net tools", "JSON, for programs", "DOT, for Graphviz", "SVG, a picture"}

// export writes the procedure as it is now, saved or not.
func (b *Board) export(format string) error {
	target, _, _ := strings.Cut(strings.ToLower(format), ",")
	files, err := chart.Files(b.work.Stage.Scene().Procedure, target)
	if err != nil {
		return err
	}
	source := export.Source{File: b.work.Stage.Scene().Procedure.Procedure().File, Project: b.work.Document.Project().Folder.Dir}
	files = export.OfProcedure(source.File, files)
	b.AskFolder(func(dir string) error {
		notes, err := source.Write(dir, files)
		if err != nil {
			return err
		}
		b.work.Stage.Pause()
		b.news = strings.TrimSpace(fmt.Sprintf("Exported %s to %s. %s", files[0].Name, dir, strings.Join(notes, " ")))
		return nil
	})
	return nil
}
