// Package importform is the form that reads another program's recording, in the background.
//
// Start at [Form].
package importform
