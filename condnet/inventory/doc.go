// Package inventory finds the names in a formula or a comb that a scene does not have, or has as something else.
//
// [Of] makes an [Inventory], and [Inventory.Check] looks a name up in it.
package inventory
