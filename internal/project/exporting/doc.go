// Package exporting writes a kind's behaviour to the folders that its project names, with the user's consent.
package exporting
