// Package cache asks the processor to bring memory into its cache while it goes on with other work. That changes no value.
package cache

import "unsafe"

// Fetch asks for a value, whose pointer may be nil.
func Fetch[T any](value *T) { FetchFirst(value, unsafe.Sizeof(*value)) }

// FetchFirst asks for the first bytes of a value.
func FetchFirst[T any](value *T, bytes uintptr) {
	if value != nil {
		fetch(unsafe.Pointer(value), bytes) //nolint:gosec // nothing is read through it
	}
}

// FetchItems asks for those of a list.
func FetchItems[T any](items []T) {
	if len(items) > 0 {
		FetchFirst(&items[0], uintptr(len(items))*unsafe.Sizeof(items[0]))
	}
}
