// Package character adds an enemy, a companion or an animal to a project in one edit, ready to be taught.
//
// Each has a folder under files, of templates: the kinds that it needs, its part of a scene, and the script that makes
// the player a sparring partner. A file named for a setting, such as stealth.script, takes the place of the usual one.
//
// Start at [Add].
package character
