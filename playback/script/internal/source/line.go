package source

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Line is what is left to read of a line, or of a part of one. A copy reads on by itself.
type Line struct {
	file, text string
	number     int
	tokens     []Token
	end        int // the byte after its last token
}

// Tokens lists what is left.
func (l *Line) Tokens() []Token { return l.tokens }

// Ended reports whether nothing is left.
func (l *Line) Ended() bool { return len(l.tokens) == 0 }

// Peek looks ahead.
func (l *Line) Peek(ahead int) Token {
	if ahead < len(l.tokens) {
		return l.tokens[ahead]
	}
	return Token{from: l.end, to: l.end}
}

// Next takes one token.
func (l *Line) Next() Token {
	token := l.Peek(0)
	l.tokens = l.tokens[min(1, len(l.tokens)):]
	return token
}

// Begins reports whether some words or signs, with spaces between them, come next.
func (l *Line) Begins(phrase string) bool {
	ahead := 0
	for word := range strings.SplitSeq(phrase, " ") {
		if !l.Peek(ahead).Is(word) {
			return false
		}
		ahead++
	}
	return true
}

// Accept takes a phrase if it comes next.
func (l *Line) Accept(phrase string) bool {
	begins := l.Begins(phrase)
	if begins {
		l.tokens = l.tokens[strings.Count(phrase, " ")+1:]
	}
	return begins
}

// AcceptLast takes a phrase if the line ends with it.
func (l *Line) AcceptLast(phrase string) bool {
	kept := len(l.tokens) - strings.Count(phrase, " ") - 1
	if kept < 0 || !l.Part(kept, len(l.tokens)).Begins(phrase) {
		return false
	}
	*l = *l.Part(0, kept)
	return true
}

// Expect takes a phrase that must come next.
func (l *Line) Expect(phrase, remedy string) {
	if !l.Accept(phrase) {
		l.Expected(fmt.Sprintf("%q", phrase), remedy)
	}
}

// Expected fails at the next token.
func (l *Line) Expected(what, remedy string) {
	found := "nothing more"
	if next := l.Peek(0); next.Class == Quoted {
		found = fmt.Sprintf("%.40q", next.Text)
	} else if next.Class != End {
		found = fmt.Sprintf("%.40q", l.text[next.from:next.to])
	}
	l.Spot().Fail(fmt.Sprintf("expected %s, but found %s", what, found), remedy)
}

// Finish fails if anything is left.
func (l *Line) Finish(remedy string) {
	if !l.Ended() {
		l.Expected("the end of the line", remedy)
	}
}

// Name reads a word of the user's own, which may be in quotes.
func (l *Line) Name(what string) string {
	if next := l.Peek(0); next.Class != Word && next.Class != Quoted || next.Text == "" {
		l.Expected(what, "Put a name in double quotes if it is more than one plain word.")
	}
	return l.Next().Text
}

// Part is some of the tokens that are left, as a line of their own.
func (l *Line) Part(from, to int) *Line {
	part := *l
	part.tokens, part.end = l.tokens[from:to], l.Peek(from).from
	if to > from {
		part.end = l.tokens[to-1].to
	}
	return &part
}

// Rest takes all that is left.
func (l *Line) Rest() *Line {
	rest := *l
	l.tokens = nil
	return &rest
}

// Text is what is left, as it was typed.
func (l *Line) Text() string { return l.text[l.Peek(0).from:l.end] }

// Spot is the place of the next token.
func (l *Line) Spot() Spot { return l.spotAt(l.Peek(0).from) }

// SpotOf is the place of the first token with some text, or else of the next.
func (l *Line) SpotOf(text string) Spot {
	return l.spotAt(l.Peek(max(0, slices.IndexFunc(l.tokens, func(t Token) bool { return t.Text == text }))).from)
}

func (l *Line) spotAt(offset int) Spot {
	return Spot{File: l.file, Line: l.number, Column: utf8.RuneCountInString(l.text[:offset]) + 1, Text: l.text}
}
