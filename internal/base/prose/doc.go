// Package prose puts names and numbers into English sentences, so that every message words them alike.
//
// For "a" or "an", call [Article]. For "a, b and c", call [List], and shorten a long list with [AtMost].
// For names that are no sentence, call [FirstFew].
// For "2 teeth", call [Count]. To begin a sentence, call [Capital].
package prose
