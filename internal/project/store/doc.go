// Package store is a project's folder on disk: where its files lie, how large they may be, and how several are saved at once.
//
// [Folder] reads and writes. [Folder.Commit] saves wholly or not at all (save.go), and private.go keeps apart the journals of
// different users. It knows nothing of what the files mean.
package store
