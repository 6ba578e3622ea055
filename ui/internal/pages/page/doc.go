// Package page is what the pages of a project share.
//
// A [Frame] shows one [Page] at a time, around one viewport and one timeline. A [Runner] carries out the designer's commands.
package page
