// Package live is the form that names a live world, and the page that shows one.
//
// Start at [Form] for the one, and [Page] for the other.
package live
