package sceneeditor

import (
	"slices"

	"understudy/internal/project/setting"
	"understudy/ui/internal/widgets/form"
)

// roadTools are only for a setting that has roads.
var roadTools = []Tool{Road, Crossing}

// tools lists those of the Toolbar that belong in the project's setting.
func (e *Editor) tools() []Tool {
	if e.project.IsSideOn() {
		return []Tool{Select, Platform, Zone}
	}
	return slices.DeleteFunc(slices.Clone(Toolbar), func(tool Tool) bool {
		return tool == Platform || slices.Contains(roadTools, tool) && !e.project.Setting.Info().Roads
	})
}

// settingSection changes the setting of the whole project.
func (e *Editor) settingSection() form.Section {
	settings := append(setting.All(), "")
	var titles []string
	for _, s := range settings {
		titles = append(titles, s.Info().Title)
	}
	choice := form.Choice("Setting", e.project.Setting.Info().Title, titles, func(title string) error {
		e.settings.Setting = string(settings[slices.Index(titles, title)])
		return e.commit("Change the setting")
	})
	return form.Group("The whole project", choice, form.Note("It decides which tools and views are offered. Side-on also has gravity."))
}
