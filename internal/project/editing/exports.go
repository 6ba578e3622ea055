package editing

import (
	"slices"

	"understudy/internal/project"
	"understudy/internal/project/schema"
)

// AddExport has the project remember an export, unless it does already.
func (d *Draft) AddExport(e project.Export) error {
	if slices.Contains(d.project.Exports(), e) {
		return nil
	}
	return d.EditKind(e.Kind, func(k *schema.Kind) { k.Exports = append(k.Exports, &schema.Export{To: e.Target, Folder: e.Folder}) })
}

// RemoveExport has the project forget an export. The exported files stay.
func (d *Draft) RemoveExport(e project.Export) error {
	if d.project.Kind(e.Kind) == nil {
		return nil
	}
	return d.EditKind(e.Kind, func(k *schema.Kind) {
		k.Exports = slices.DeleteFunc(k.Exports, func(listed *schema.Export) bool { return project.ExportOf(k, listed) == e })
	})
}
