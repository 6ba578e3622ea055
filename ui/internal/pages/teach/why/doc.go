// Package why tells why an agent did what it did, and why each other tooth did not fire.
//
// [Explain] gives an [Account], and [Panel] shows it.
package why
