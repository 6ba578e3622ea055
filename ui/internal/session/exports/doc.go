// Package exports writes a project's exports in the background, and tells how each stands. Start at [Exporter].
package exports
