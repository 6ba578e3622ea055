// Package falsify looks for the scene in which a behaviour goes wrong.
//
// A [Trial] is a scene, what may vary in it, and what is required of its agents. [Trial.Run] plays
// it many times, first at random and then steered towards failure, and shrinks each failure that it finds.
// [Recording.Judge] checks requirements on a take from elsewhere.
// Both tell what they could not check: a requirement that did not fail has held only as far as its [Coverage] goes.
package falsify
