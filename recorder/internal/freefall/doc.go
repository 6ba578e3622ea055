// Package freefall tells a body that jumps from one that flies, by its positions alone.
package freefall
