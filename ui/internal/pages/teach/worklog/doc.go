// Package worklog is the panel with the timeline of Brahms: each agent's locations, nested work, interruptions, thoughts and messages.
//
// Start at [Panel].
package worklog
