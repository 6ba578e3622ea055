// Package layout places and draws a comb's net in the notation of Del Bimbo, Vicario and Zingoni, for the studio and for exports.
//
// [OfComb] places the nodes, and [Layout.Draw] draws them with a [Pen].
package layout
