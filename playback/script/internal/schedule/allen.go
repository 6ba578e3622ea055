package schedule

import "slices"

// Before says that one instant comes at least a step before another.
func Before(a, b Instant) []Rule { return []Rule{{From: a, To: b, Steps: 1}} }

// Between says that an instant comes from least to most steps after another.
func Between(a, b Instant, least, most int64) []Rule {
	return []Rule{{From: a, To: b, Steps: least}, {From: b, To: a, Steps: -most}}
}

// Together says that two instants are one.
func Together(a, b Instant) []Rule { return Between(a, b, 0, 0) }

// Allen's relations, each with its inverse.
var relations = []struct {
	name, inverse string
	rules         func(a, b int) []Rule
}{
	{"before", "after", func(a, b int) []Rule { return Before(End(a), Start(b)) }},
	{"meets", "met by", func(a, b int) []Rule { return Together(End(a), Start(b)) }},
	{"overlaps", "overlapped by", func(a, b int) []Rule {
		return slices.Concat(Before(Start(a), Start(b)), Before(Start(b), End(a)), Before(End(a), End(b)))
	}},
	{"during", "contains", func(a, b int) []Rule { return append(Before(Start(b), Start(a)), Before(End(a), End(b))...) }},
	{"starts", "started by", func(a, b int) []Rule { return append(Together(Start(a), Start(b)), Before(End(a), End(b))...) }},
	{"finishes", "finished by", func(a, b int) []Rule { return append(Before(Start(b), Start(a)), Together(End(a), End(b))...) }},
	{"equals", "equals", func(a, b int) []Rule { return append(Together(Start(a), Start(b)), Together(End(a), End(b))...) }},
}

// Relations names all thirteen.
func Relations() (names []string) {
	for _, r := range relations {
		names = append(names, r.name, r.inverse)
	}
	return slices.Compact(names)
}

// Relation says that two scenarios stand in one of them.
func Relation(a int, name string, b int) []Rule {
	for _, r := range relations {
		switch name {
		case r.name:
			return r.rules(a, b)
		case r.inverse:
			return r.rules(b, a)
		}
	}
	return nil
}
