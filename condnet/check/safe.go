package check

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
)

// largestTable is in words. A net whose table would be larger has few of its transitions near any token, and is quicker without.
const largestTable = 1 << 18

// A safeNet is a Net whose markings are sets.
type safeNet struct {
	*Net
	width, fireWidth int
	rules            []rule // by transition
	ranks            []set  // the transitions of each priority, from the highest down
	overflow         struct{ transition, place int }

	// A small net has, for each byte of a marking and each value of it, the transitions that those eight places let fire.
	allowed []uint64
	// A large one has, for each place, the transitions that are tried when it has a token, and those that need no token.
	woken [][]int
	awake []int
}

// A rule is a transition, by the words of a marking that it concerns.
type rule struct {
	parts   []rulePart
	doubles int // a place that it gives two tokens at once, or -1
}

type rulePart struct {
	word        int
	full, empty uint64 // the places that must be so. One that is in both never lets the transition fire
	takes, sets uint64
}

// A bond is all the arcs between a transition and one place.
type bond struct {
	place, taken, given int
	bar                 int // so many tokens keep the transition from firing
	resets              bool
}

func bondsOf(t *Transition) (bonds []bond) {
	const never = 2
	for _, arc := range t.Pre {
		bonds = append(bonds, bond{place: arc.Place, taken: arc.Weight, bar: never})
	}
	for _, arc := range t.Post {
		bonds = append(bonds, bond{place: arc.Place, given: arc.Weight, bar: never})
	}
	for _, arc := range t.Unless {
		bonds = append(bonds, bond{place: arc.Place, bar: arc.Weight})
	}
	for _, place := range t.Resets {
		bonds = append(bonds, bond{place: place, bar: never, resets: true})
	}
	slices.SortFunc(bonds, func(a, b bond) int { return cmp.Compare(a.place, b.place) })
	merged := bonds[:0]
	for _, b := range bonds {
		if last := len(merged) - 1; last >= 0 && merged[last].place == b.place {
			old := merged[last]
			merged[last] = bond{b.place, old.taken + b.taken, old.given + b.given, min(old.bar, b.bar), old.resets || b.resets}
		} else {
			merged = append(merged, b)
		}
	}
	return merged
}

// lets reports whether a transition may fire, as far as one place with so many tokens is concerned.
func (n *Net) lets(b bond, tokens int) bool {
	capacity, left := n.Places[b.place].Capacity, tokens-b.taken
	if b.resets {
		left = 0
	}
	return tokens >= b.taken && tokens < b.bar && (capacity == 0 || left+b.given <= capacity)
}

func (n *Net) ruleOf(t *Transition) rule {
	r := rule{doubles: -1}
	for _, b := range bondsOf(t) {
		if len(r.parts) == 0 || r.parts[len(r.parts)-1].word != b.place/64 {
			r.parts = append(r.parts, rulePart{word: b.place / 64})
		}
		part := &r.parts[len(r.parts)-1]
		mark := func(places *uint64, so bool) {
			if so {
				*places |= 1 << (b.place % 64)
			}
		}
		mark(&part.full, !n.lets(b, 0))
		mark(&part.empty, !n.lets(b, 1))
		mark(&part.takes, b.taken > 0 || b.resets)
		mark(&part.sets, b.given > 0)
		if b.given > 1 {
			r.doubles = b.place
		}
	}
	return r
}

func (r *rule) allows(marking set) bool {
	for _, part := range r.parts {
		if tokens := marking[part.word]; part.full&^tokens|part.empty&tokens != 0 {
			return false
		}
	}
	return true
}

func (n *Net) compile() *safeNet {
	s := &safeNet{Net: n, width: len(newSet(len(n.Places))), fireWidth: len(newSet(len(n.Transitions)))}
	s.overflow.place = -1
	for i := range n.Transitions {
		s.rules = append(s.rules, n.ruleOf(&n.Transitions[i]))
	}
	s.rank()
	if bytes := max(1, (len(n.Places)+7)/8); 256*bytes*s.fireWidth <= largestTable {
		s.tabulate(bytes)
	} else {
		s.fileByPlace()
	}
	return s
}

func (s *safeNet) rank() {
	byPriority := map[int]set{}
	for i, t := range s.Transitions {
		if byPriority[t.Priority] == nil {
			byPriority[t.Priority] = newSet(len(s.Transitions))
		}
		byPriority[t.Priority].add(i)
	}
	for _, priority := range slices.Backward(slices.Sorted(maps.Keys(byPriority))) {
		s.ranks = append(s.ranks, byPriority[priority])
	}
}

// keepHighest leaves, of the transitions that could fire, those of the highest priority.
func (s *safeNet) keepHighest(fired set) {
	if at := slices.IndexFunc(s.ranks, fired.meets); at >= 0 {
		for w := range fired {
			fired[w] &= s.ranks[at][w]
		}
	}
}

func (s *safeNet) tabulate(bytes int) {
	all := newSet(len(s.rules))
	for t := range s.rules {
		all.add(t)
	}
	s.allowed = slices.Repeat(all, 256*bytes)
	for t, r := range s.rules {
		for _, part := range r.parts {
			for b := range 8 {
				full, empty := uint8(part.full>>(8*b)), uint8(part.empty>>(8*b))
				for value := 0; value < 256 && full|empty != 0; value++ {
					if full&^uint8(value)|empty&uint8(value) != 0 {
						set(s.allowed[((8*part.word+b)<<8|value)*s.fireWidth:]).drop(t)
					}
				}
			}
		}
	}
}

// fileByPlace gives each transition to one of the places that it needs: that which has the fewest so far.
func (s *safeNet) fileByPlace() {
	s.woken = make([][]int, len(s.Places))
	for t, r := range s.rules {
		list := &s.awake
		for _, part := range r.parts {
			for needed := part.full; needed != 0; needed &= needed - 1 {
				if other := &s.woken[part.word<<6+bits.TrailingZeros64(needed)]; list == &s.awake || len(*other) < len(*list) {
					list = other
				}
			}
		}
		*list = append(*list, t)
	}
}

func (s *safeNet) enabled(marking, fired set) {
	if s.allowed == nil {
		s.tryWoken(marking, fired)
		return
	}
	bytes := len(s.allowed) / (256 * s.fireWidth)
	for w := range fired {
		word := ^uint64(0)
		for b := range bytes {
			word &= s.allowed[(b<<8|int(uint8(marking[b>>3]>>(b&7<<3))))*s.fireWidth+w]
		}
		fired[w] = word
	}
}

func (s *safeNet) tryWoken(marking, fired set) {
	clear(fired)
	try := func(transitions []int) {
		for _, t := range transitions {
			if s.rules[t].allows(marking) {
				fired.add(t)
			}
		}
	}
	try(s.awake)
	for w, word := range marking {
		for ; word != 0; word &= word - 1 {
			try(s.woken[w<<6+bits.TrailingZeros64(word)])
		}
	}
}

func (s *safeNet) expand(marking set, out []uint64, fired set) []uint64 {
	s.enabled(marking, fired)
	if len(s.ranks) > 1 {
		s.keepHighest(fired)
	}
	count := 0
	for _, word := range fired {
		count += bits.OnesCount64(word)
	}
	from, width := len(out), len(marking)
	out = slices.Grow(out, count*width)[:from+count*width]
	for w, word := range fired {
		for ; word != 0; word, from = word&(word-1), from+width {
			t, next := w<<6+bits.TrailingZeros64(word), out[from:][:width]
			for i, tokens := range marking { //nolint:staticcheck // for a word or two, copy is slower
				next[i] = tokens
			}
			r := &s.rules[t]
			for i := range r.parts {
				part := &r.parts[i]
				tokens := marking[part.word] &^ part.takes
				if twice := tokens & part.sets; twice != 0 {
					s.overflow.transition, s.overflow.place = t, part.word<<6+bits.TrailingZeros64(twice)
				}
				next[part.word] = tokens | part.sets
			}
			if r.doubles >= 0 {
				s.overflow.transition, s.overflow.place = t, r.doubles
			}
		}
	}
	return out
}
