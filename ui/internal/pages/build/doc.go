// Package build is the Build page, which puts the scene editor's shelf and forms around the viewport. Start at [Page].
package build
