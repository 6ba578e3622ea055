// Package schema declares what a project's YAML files can hold: [Project], [Scene], [Requirements] and [Procedure].
//
// These types are the one list of the files' keys. Reading, writing, editing and renaming all go by their tags, which
// yamlfile/field.go explains. They hold what is written, with no defaults filled in: package project gives them their meaning.
// To add a key, add a field here, and use it where its owner is read.
package schema
