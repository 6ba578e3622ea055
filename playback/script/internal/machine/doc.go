// Package machine runs the nets that a script compiles to.
//
// Each scenario at work, each loop of an eachtime, every or handler, each of their bodies, and each schedule is a Run:
// an instance of a net. Runs form a tree, and none outlives the one that started it. In each step of the world
// they fire from the root down, again and again until none can. That is the paper's superstep.
//
// Start at [New].
package machine
