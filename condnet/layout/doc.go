// Package layout places a comb's net in the notation of Del Bimbo, Vicario and Zingoni, for the studio and for exports.
//
// [OfComb] gives a [Layout], whose picture package drawing draws.
package layout
