// Package stored has only tests. They hold every format that users store to its promises: the frozen files open whole,
// a later version is refused and left alone, bad input gets a clear message, and cost grows in step with size.
package stored
