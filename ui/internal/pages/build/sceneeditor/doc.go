// Package sceneeditor is the Build page without its widgets: what is selected, what the pointer does, and the edit that each
// gesture makes.
//
// The pointer calls [Editor.Down], [Editor.Drag], [Editor.Up] and [Editor.Hover]. The window has [Editor.Decorate] draw over the
// scene, and shows [Editor.Form] beside it and [Editor.Hint] above it. A gesture changes the project once, as it ends.
//
// An edit changes the typed values of the working copy (files.go), and then calls commit. Each thing that can be edited has a type
// with its edits and its form: body, group, line, route, kind, action, variables, behaviour and scenePanel.
package sceneeditor
