//go:build amd64 || arm64

package cache

import "unsafe"

//go:noescape
func fetch(from unsafe.Pointer, bytes uintptr)
