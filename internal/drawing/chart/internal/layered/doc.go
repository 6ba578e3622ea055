// Package layered lays out a net in rows from the top down, by the method of Sugiyama, Tagawa and Toda.
//
// Arcs that close a loop are turned round, each node gets a row, and an arc that spans rows gets a bend in each.
// The rows are then ordered for few crossings, and the nodes lined up. Within a row an arc runs straight down in room of its own,
// and it moves sideways only in the gaps between rows, so it can cross other arcs but never a node or a label.
//
// Start at [Lay].
package layered
