// Package stretches is the learner's second stage. It parts the takes into the designer's presses on each channel, drops the slips,
// and moves the rest back to the moments that called for them.
//
// Start at [ChannelsOf] and [ShownOn].
package stretches
