// Package ask finds the question that best tells a learned comb from its rivals.
//
// It composes many short scenes from the strands of the takes (staging.go, plot.go, strand.go), and lets the comb and each rival
// act in all of them (poll.go). The moment that parts them most evenly is the question. Its scene is cut down to what those combs
// speak of (topics.go), and told in words (wording.go, history.go).
package ask
