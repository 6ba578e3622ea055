// Package export is the Export page: a form that adds an export, and a card for each that the project remembers. Start at [Page].
package export
