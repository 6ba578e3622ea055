// Package drawing is the picture of a net, as data. Combs and procedures are each laid out as a [Net],
// and the studio and the exports to SVG and dot show that.
//
//   - A [Net] has nodes, arcs, captions and panels. [Net.Draw] draws them with a [Pen].
//   - A [Label] is text that has been wrapped and measured. [Wrap], [Shorten] and [Width] do that for all pictures.
package drawing
