// Package inspector shows a form.
//
// Start at [Panel]. row.go has the widgets of one field.
package inspector
