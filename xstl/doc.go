// Package xstl is the spatio-temporal logic in which agents perceive a scene.
//
// To read a formula, call [Parse], or [Vocabulary.Parse] with phrases of your own.
// To print one, call [Formula.String], [Formula.Symbols] or [Formula.Words].
// To evaluate formulas frame by frame, add them to [Stimuli] with the agent's
// [Thresholds], and make a [Monitor] for each agent.
// To judge any formula on a finished take, and to ask why, call [Formula.Over].
//
// docs/xstl.md gives the grammar, the meaning and the vocabulary.
package xstl
