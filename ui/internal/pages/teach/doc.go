// Package teach is the Teach page. Start at [Page].
//
// On its left is the desk, with the scenes, what is noticed, and the lesson. On its right is the [Behaviour], in five tabs.
// Each panel has a package below this one.
package teach
