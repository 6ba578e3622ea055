// Package yamledit changes one value in a YAML file, and leaves the other lines and the comments as they are.
//
// Each edit is made twice: on the parsed tree, and as a splice in the text. The splice is used only if it
// reads as the edited tree does. Otherwise, as when an alias shares the value, the file is written from the tree.
//
// [Set], [Append] and [Delete] edit, and [Get] reads. [Parse] gives the whole tree, within the limits.
package yamledit
