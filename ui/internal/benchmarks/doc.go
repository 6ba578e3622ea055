// Package benchmarks holds the benchmarks of the whole studio: its frame rate in a real window, and its memory over an hour.
package benchmarks
