// Package editing changes a project by named actions that can be undone, and saves them together.
//
// [New] gives an [Editor]. Each action fills a [Draft], whose YAML files are changed as the types of package schema.
// [Change] saves one action at once. [Editor.Claim] starts the journals of unsaved work, and [Watch] notices other programs.
package editing
