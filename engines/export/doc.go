// Package export turns a comb into code for a game engine, or into a file that other tools read.
//
// [Files] makes a target's files, and [Source.Write] puts them in a folder. [InstallAddon] gives a Godot game the editor's tools.
// docs/export.md describes each target.
package export
