// Package godotscene writes a scene of the studio as a level that plays at once in Godot 4, with a character scene for each kind of agent.
//
// Start at [Level.Files]. The folder scripts has the GDScript that stands in for a game's own: a player, attacks, and the supporting cast.
package godotscene
