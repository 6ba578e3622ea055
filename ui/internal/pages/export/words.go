package export

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"understudy/ui/internal/session"
	"understudy/ui/internal/session/exports"
)

// advice names each target as a designer knows it, and says what to do with its files.
var advice = map[string]struct {
	title, next string
	records     bool
}{
	"godot": {"Godot", "The folder must lie inside your Godot project. Below your character add the behaviour’s Agent node, " +
		"and an UnderstudyAction for each action. " +
		"Put each thing that it should notice in a group named after its kind. README.md has each step.", true},
	"csharp": {"Unity, C#",
		"The folder must lie under Assets in your Unity project. From the Understudy components, give your character the behaviour’s Agent " +
			"and an Action for each action, and give each thing that it should notice a Body. README.md has each step.", true},
	"c": {"Unreal, C",
		"This one needs a programmer, who adds the files to the game's source. README.md has a first program, and the steps for Unreal.", false},
	"js": {"three.js",
		"The .html file is a page that shows the behaviour at work. It needs three.js and a web server: README.md has the two commands, " +
			"and the few lines that put the behaviour in your own scene.", true},
	"lua": {"LÖVE, Lua", "Drop the folder on LÖVE to watch the behaviour at work. " +
		"main.lua is yours to change, and README.md shows how to use it in any Lua game.", false},
	"go": {"Go", "This one needs a programmer, who copies the package into the game's module. README.md has a first program.", false},
	"godot-resource": {"Godot resource", "The folder must lie inside your Godot 4 project, which needs the addon. " +
		"Below your character add an UnderstudyAgent, and drop the file on its Behaviour.", true},
	"program": {"Program", "This one needs a programmer, whose running game loads the file into its agents.", false},
	"json":    {"JSON", "Give the file to a programmer who reads the net with a tool of their own.", false},
	"pnml":    {"PNML", "Open the file in a Petri net editor or model checker.", false},
	"scxml":   {"SCXML", "Open the file in a statechart tool, such as Qt's. Your game must tell it what the agent perceives.", false},
	"promela": {"Promela", "Give the file to the SPIN model checker.", false},
	"dot":     {"Graphviz", "Draw the file with Graphviz.", false},
	"svg":     {"SVG picture", "Open the picture in a browser, or put it in a design document.", false},
}

func title(target string) string { return cmp.Or(advice[target].title, target) }

// nextSteps names the behaviour's own guide, since README.md may be that of another in the folder.
func nextSteps(e exports.Export) string {
	guide := "README.md"
	for _, file := range e.Files {
		if strings.HasPrefix(file, "README-") {
			guide = file
		}
	}
	return strings.ReplaceAll(adviceFor(e), "README.md", guide)
}

func adviceFor(e exports.Export) string {
	switch a := advice[e.Target]; {
	case e.Untaught && a.records:
		return "Next: It does nothing until you teach it. Add the recorder to your game as README.md shows, act out a lesson there, " +
			"and import that recording on the Teach page."
	case e.Untaught:
		return "Next: Teach it on the Teach page. Until then this export does nothing."
	default:
		return "Next: " + cmp.Or(a.next, "Open the folder.")
	}
}

// summary gives the page's hint, and an icon that its tab shows on every page. That is nil if there is nothing to tell.
func summary(listed []exports.Export, unsaved bool) (session.Hint, fyne.Resource) {
	count := map[exports.State]int{}
	for _, e := range listed {
		count[e.State]++
	}
	switch {
	case len(listed) == 0:
		return session.Hint{Text: "Choose a behaviour, an engine and a folder, and press “Export now”."}, nil
	case count[exports.Exporting] > 0:
		return session.Hint{Text: "Exporting. You can work on meanwhile."}, theme.ViewRefreshIcon()
	case count[exports.Failed] > 0:
		return session.Hint{Text: "An export failed, and its card says why. That does not keep the project from being saved.",
			Warning: true}, theme.ErrorIcon()
	case count[exports.Unallowed] > 0:
		return session.Hint{Text: "This project asks to write to a folder that you have not chosen. Allow it if you know that folder.",
			Warning: true}, theme.WarningIcon()
	case slices.ContainsFunc(listed, func(e exports.Export) bool { return len(e.Notes) > 0 }):
		return session.Hint{Text: "An export met files that you should look at. Its card names them.", Warning: true}, theme.WarningIcon()
	case count[exports.Exported] < len(listed):
		return session.Hint{Text: "Save, and each of these is exported again."}, nil
	case unsaved:
		return session.Hint{Text: "Exported. Each card says what to do next. Save, and the project remembers its exports."}, theme.ConfirmIcon()
	}
	return session.Hint{Text: "Everything is exported. Each card says what to do next."}, theme.ConfirmIcon()
}
