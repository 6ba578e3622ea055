// Package shell joins a session and the panels in a window.
//
// Begin at [Start]. pages.go switches between the pages, and menu.go lists the commands.
package shell
