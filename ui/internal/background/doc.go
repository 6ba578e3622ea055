// Package background runs long work off the window's goroutine, which asks in each frame whether the [Job] is done.
package background
