// Package export is the studio's Export page: a form that adds an export, and a card for each that the project remembers.
//
// Start at [Form] for the one, and [List] for the cards.
package export
