// Package welcome is the page that the studio starts on, and the form for a new project.
//
// Start at [New] for the page, and [Form] for the form.
package welcome
