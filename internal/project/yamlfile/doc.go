// Package yamlfile reads a YAML file into tagged Go structs, and writes changes to those back with the comments and the layout kept.
//
// [Read] parses a file within the limits, and [Node.Decode] fills a struct. [Document.At] then finds where any of its fields was
// written, to report a fault there. To edit, take a [Snapshot] of the struct, change it, and call [Baseline.Amend].
// [Format] writes a new file, and [Document.Respell] replaces names in place. field.go lists the tags.
package yamlfile
