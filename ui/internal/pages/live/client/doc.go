// Package client is the studio's stay in a live world, and knows no widgets.
//
// The window's goroutine notes what the designer wishes, and reads a [Snapshot]. The client's goroutine carries out the wishes,
// and copies each moment of the world. They share only what is under the lock, so no command waits for the network.
package client
