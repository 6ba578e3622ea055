package expr

// A condition mixes XSTL with tests of the script's own values. It is cut at each "or" and "and" outside brackets.
// A part that reads as a test is one. The others are XSTL, and neighbours stay together,
// because an XSTL clause goes on over its "and": a car is ahead and near.

import (
	"slices"
	"strings"

	"understudy/internal/base/prose"
	"understudy/playback/script/internal/source"
)

// Condition reads the rest of a line as one.
func (s *Scope) Condition(l *source.Line) Expr { return s.Whole(l).As(Truth) }

// Whole reads the rest of a line as a condition or any other value.
func (s *Scope) Whole(l *source.Line) Expr {
	l = l.Rest()
	defer s.descend(l)()
	if l.Begins("define") || len(cut(l, "implies")) > 1 || len(cut(l, "where")) > 1 {
		return s.formula(l)
	}
	var alternatives []Expr
	for _, span := range cut(l, "or") {
		alternatives = append(alternatives, s.conjunction(l.Part(span[0], span[1])))
	}
	return Some(alternatives...)
}

// cut lists the stretches of tokens between the places where a word stands outside brackets.
// "seen by" takes in all that follows it.
func cut(l *source.Line, word string) (spans [][2]int) {
	from, depth, tokens := 0, 0, l.Tokens()
	for i, token := range tokens {
		depth += bracket(token)
		if depth == 0 && token.Is("seen") && l.Peek(i+1).Is("by") {
			break
		}
		if depth == 0 && token.Is(word) {
			spans, from = append(spans, [2]int{from, i}), i+1
		}
	}
	return append(spans, [2]int{from, len(tokens)})
}

func bracket(token source.Token) int {
	switch {
	case token.Is("("), token.Is("["), token.Is("{"):
		return 1
	case token.Is(")"), token.Is("]"), token.Is("}"):
		return -1
	}
	return 0
}

func (s *Scope) conjunction(l *source.Line) Expr {
	var parts []Expr
	spans, open := cut(l, "and"), -1 // where a formula began
	for _, span := range spans {
		var part Expr
		mentioned := len(s.Mentions)
		fault := source.Try(func() {
			part = s.part(l.Part(span[0], span[1]))
			if open >= 0 {
				part = part.As(Truth)
			}
		})
		switch {
		case fault == nil && open >= 0:
			parts, open = append(parts, s.formula(l.Part(open, span[0]-1)), part), -1
		case fault == nil:
			parts = append(parts, part)
		case open >= 0:
			s.Mentions = s.Mentions[:mentioned]
		case s.mayBeFormula(l.Part(span[0], span[1])):
			s.Mentions, open = s.Mentions[:mentioned], span[0]
		default:
			panic(fault)
		}
	}
	if open >= 0 {
		parts = append(parts, s.formula(l.Part(open, len(l.Tokens()))))
	}
	return All(parts...)
}

func (s *Scope) part(l *source.Line) Expr {
	defer s.descend(l)()
	switch {
	case l.Begins("seen by"):
		return s.formula(l)
	case l.Accept("not"):
		return negation(s.part(l))
	case enclosed(l):
		return s.Whole(l.Part(1, len(l.Tokens())-1))
	}
	e := s.test(l)
	if next := l.Peek(0); !l.Ended() {
		l.Expected("the end of the value", prose.Suggest(next.Text, []string{"and", "or", "in", "is"},
			`Join conditions with "and" or "or". Write decimals with a point, and units as m, s or m/s.`))
	}
	return e
}

// enclosed reports whether one pair of brackets holds all of a line.
func enclosed(l *source.Line) bool {
	depth, tokens := 0, l.Tokens()
	closes := slices.IndexFunc(tokens, func(token source.Token) bool {
		depth += bracket(token)
		return depth == 0
	})
	return l.Begins("(") && closes == len(tokens)-1 && tokens[closes].Is(")")
}

var formulaWords = strings.Fields(
	`is am a an no every it its once historically eventually always since until unless for lately within after |= ⊨ ∃ ∄ ∀ ¬ ∧ ∨ →
	gap speed approach closing contact advance drift rise aside along crossing alignment length width height centre`)

// mayBeFormula tells whether what does not read as a test was meant as XSTL, and so whose error to give.
func (s *Scope) mayBeFormula(l *source.Line) bool {
	if enclosed(l) || l.Begins("seen by") {
		return false // it has been tried as XSTL
	}
	return slices.ContainsFunc(l.Tokens(), func(token source.Token) bool {
		return token.Class == source.Word && s.isThreshold(token.Text) ||
			slices.ContainsFunc(formulaWords, token.Is) && s.find(token.Text) == nil ||
			slices.ContainsFunc(s.Vocabulary.Added(), func(definition string) bool { return token.Is(strings.Fields(definition)[0]) })
	})
}
