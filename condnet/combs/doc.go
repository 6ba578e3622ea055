// Package combs is what a behaviour says: its teeth, modes and mind, and their text. It knows nothing of nets.
//
//   - [Comb], [Tooth], [Mode] and [Rule] are the model, and [Attributes] is the table of all that a tooth can have.
//   - [Read] and [Comb.Format] are the file, whose comments last through an edit. Most callers want condnet.Parse, which also compiles.
//   - [Tooth.Situation] and [Tooth.Reaction] are the plain words.
//   - [Comb.Names] and [Comb.Respelling] find and change the names that a comb takes from a scene.
//
// docs/combs.md gives the file format.
package combs
