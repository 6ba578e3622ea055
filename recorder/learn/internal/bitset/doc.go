// Package bitset is sets of samples, one bit each, so that a guess is compared with minutes of takes in microseconds.
package bitset
