// Package shell is the one window. It shows the welcome page, the pages of a project, or a live world.
//
// Begin at [Start]. studio.go joins a session and its pages, and menu.go lists the commands.
package shell
