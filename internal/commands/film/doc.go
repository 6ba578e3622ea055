// Package film plays a project's scene with no window, into a take, an animation or a picture.
//
// Start at [Shoot.Save]. [Demo] is the whole of trainer demo.
package film
