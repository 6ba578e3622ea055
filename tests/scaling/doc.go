// Package scaling holds the benchmarks that tell how much more ten times the usual input costs, in time and in memory.
package scaling
