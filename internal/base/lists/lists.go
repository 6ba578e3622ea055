// Package lists treats short slices as sets that keep their order.
package lists

import "slices"

// AppendOnce appends an item unless the list has it.
func AppendOnce[S ~[]T, T comparable](list S, item T) S {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Distinct keeps the first of each item.
func Distinct[T comparable](items []T) (distinct []T) {
	for _, item := range items {
		distinct = AppendOnce(distinct, item)
	}
	return distinct
}
