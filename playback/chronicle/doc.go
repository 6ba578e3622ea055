// Package chronicle keeps the timeline of Brahms for a world: where each agent is, its nested work, and who tells whom.
//
// Call [Chronicle.Note] in each step of the world. [Chronicle.OWorld] writes the timeline as a file.
package chronicle
