package report

import (
	"slices"

	"understudy/condnet/combs"
	"understudy/xstl"
)

// likenesses are the grounds for taking two teeth to be one, from the surest.
var likenesses = []func(*combs.Tooth) string{
	func(t *combs.Tooth) string { return t.ID },
	func(t *combs.Tooth) string { return t.When.String() + "\n" + t.Situation() + "\n" + t.Reaction() },
	func(t *combs.Tooth) string {
		return t.When.String() + "\n" + combs.ModesInWords(t.Do, (*xstl.Formula).String)
	},
	func(t *combs.Tooth) string { return t.Name },
	func(t *combs.Tooth) string { return t.When.String() + "\n" + t.Situation() },
	func(t *combs.Tooth) string {
		if kind, has := t.When.Subject(); has {
			return kind + "\n" + combs.ModesInWords(t.Do, (*xstl.Formula).String)
		}
		return ""
	},
}

// matchTeeth gives each tooth of after its index in before, or -1.
func matchTeeth(before, after []combs.Tooth) []int {
	former, matched := slices.Repeat([]int{-1}, len(after)), make([]bool, len(before))
	for _, likeness := range likenesses {
		free := map[string][]int{}
		for i := range before {
			if key := likeness(&before[i]); !matched[i] && key != "" {
				free[key] = append(free[key], i)
			}
		}
		for i := range after {
			if key := likeness(&after[i]); former[i] < 0 && len(free[key]) > 0 {
				former[i], free[key] = free[key][0], free[key][1:]
				matched[former[i]] = true
			}
		}
	}
	return former
}

// unmoved marks the most teeth that have kept their order, so that the fewest are said to have moved.
func unmoved(former []int) []bool {
	longest := make([]int, len(former)) // of the rising runs that end at each tooth
	length := 0
	for i, was := range former {
		if was < 0 {
			continue
		}
		longest[i] = 1
		for j, earlier := range former[:i] {
			if earlier < was {
				longest[i] = max(longest[i], longest[j]+1)
			}
		}
		length = max(length, longest[i])
	}
	kept := make([]bool, len(former))
	for i := len(former) - 1; i >= 0 && length > 0; i-- {
		if longest[i] == length {
			kept[i], length = true, length-1
		}
	}
	return kept
}
