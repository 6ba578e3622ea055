// Package document is the open project: its edits with undo, saving, and its safety from crashes and other programs.
package document
