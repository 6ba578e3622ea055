// Package house has only tests, which hold the source to the rules of docs/architecture.md.
package house
