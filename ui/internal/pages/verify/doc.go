// Package verify is the studio's Verify page: the requirements, a verification in the background, and what it found.
//
// [Start] begins a [Job], and [Panels] show it.
package verify
