// Package project reads a project folder, and gives its files their meaning: kinds, scenes, behaviours, requirements and takes.
//
// [Create] makes one and [Open] reads it. [Project.World] plays a scene, and [TakeLibrary] has its takes.
//
// The packages below it:
//
//	schema     what the YAML files can hold, as Go types
//	yamlfile   reading those types with positions, and writing changes to them in place
//	store      the folder on disk, its limits, and saving several files at once
//	journal    takes that are not yet kept
//	editing    changes that can be undone
//	rename     changing a name in every file
//	learning   teaching a kind from the takes
//	explain    showing why agents act
//	exporting  writing behaviours to a game's folder
//	output     the files that a user names on the command line
package project
