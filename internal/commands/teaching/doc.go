// Package teaching does the work behind "trainer teach", with which a game's editor teaches one kind of character.
//
// All that belongs to the kind is in one [Folder], which is named after it:
//
//	NAME.comb, NAME.tres   the behaviour, and the resource that the game runs
//	requirements.txt       one in each line
//	takes/                 those that were kept
//	takes/new/             those that wait for Keep or Discard, and in proposed/ what they teach
//	takes/discarded/       so that none is ever lost
//	takes/watched.csv      the agent's last run by itself, which teaches nothing
//	takes/former/          the combs that Keep has replaced
//
// [Folder.Learn] makes a proposal, and [Folder.Keep] or [Folder.Discard] settles it. [Folder.Check] judges the takes.
package teaching
