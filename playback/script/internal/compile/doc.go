// Package compile turns a script into nested condition-event nets, in one pass.
//
// An instruction is given the condition that is true when its turn comes. It adds events, and returns the condition that is
// true when it is over. So a sequence is a chain, and one token runs through each routine. The nets follow the paper's figures 3 to 12.
//
// Start at [Script].
package compile
