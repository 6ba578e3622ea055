// Package journal keeps on disk the takes that are not yet kept, so that they outlive a crash.
//
// [New] and [NewLive] start a [Journal]. [Recover] and [RecoverLive] bring back what a crash has left.
package journal
