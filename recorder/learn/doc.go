// Package learn finds the smallest comb that explains some takes, or the smallest change to a comb.
//
// [Learn] learns, [Result.Question] asks where other combs fit as well, and [Weigh] sets any comb beside its takes.
//
// It works in stages, each a package under internal:
//
//	measure    samples the takes, as the trainee perceived them
//	stretches  parts them into presses, and allows for the designer's reaction time
//	clauses    lists what a stimulus could be
//	model      prices a guess: its disagreement with the takes, plus its size
//	search     finds guards, steps and phases
//	fit        fits the numbers
//	write      words the comb
//	ask        stages a scene that tells the comb from its rivals
//
// Last it rehearses the best few combs, and chooses (rehearsal.go).
package learn
