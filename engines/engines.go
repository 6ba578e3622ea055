// Package engines has a folder for each engine, with the files that an export to it is made of.
//
// A file named *.tmpl is a template, and any other is copied as it is. In a path, NAME, CLASS and PACKAGE stand for the behaviour's
// name as snake_case, as PascalCase and as a Go package; a file with none of them is shared by all the behaviours of a game.
// One with ".starter" in its name is the user's to change.
// The folder godot-addon has the tools of Godot's editor, which are installed as they are.
// The folder unity-package has what Unity's package adds to the shared classes of an export.
// The templates in this folder itself are parts of the others.
//
// Package export fills them in, with the runtime as internal/transpile prints it.
package engines

import "embed"

// Files has those folders.
//
//go:embed c go godot godot-addon godot-native lua unity unity-package web *.tmpl
var Files embed.FS
