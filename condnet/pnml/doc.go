// Package pnml reads and writes place/transition nets in the Petri Net Markup Language. It reads the dialects that editors write too.
//
// [Load] reads a file and [Parse] its text. Each gives a net that package check explores. [Page.Text] writes one.
//
// A verdict on a net that was only partly read would be worthless. So each element and attribute is either known to have
// no bearing on what can fire (harmless.go), or is taken by the reader. Whatever is left over refuses the file (unread.go).
package pnml
