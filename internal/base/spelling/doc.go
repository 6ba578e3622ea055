// Package spelling makes identifiers and comments that are safe in every target from any text.
//
// [Snake], [Pascal] and the like spell a name, [Own] and a [Scope] keep names apart, and [Line] makes a comment.
package spelling
