package learn

import (
	mathbits "math/bits"
	"slices"
)

// bits has one bit for each sample of a timeline.
type bits []uint64

func (b bits) has(i int) bool { return b[uint(i)/64]&(1<<(uint(i)%64)) != 0 }
func (b bits) set(i int)      { b[uint(i)/64] |= 1 << (uint(i) % 64) }

// fill sets the bits from one index up to another.
func (b bits) fill(from, to int) {
	for from < to {
		width := min(64-from%64, to-from)
		b[from/64] |= ^uint64(0) >> (64 - width) << (from % 64)
		from += width
	}
}

// unfill clears the bits from one index up to another.
func (b bits) unfill(from, to int) {
	for from < to {
		width := min(64-from%64, to-from)
		b[from/64] &^= ^uint64(0) >> (64 - width) << (from % 64)
		from += width
	}
}

// next returns the first index from i on whose bit has the value, or the length.
func (b bits) next(i int, value bool) int {
	for ; i < 64*len(b); i += 64 - i%64 {
		word := b[i/64]
		if !value {
			word = ^word
		}
		word >>= i % 64
		if word != 0 {
			return i + mathbits.TrailingZeros64(word)
		}
	}
	return 64 * len(b)
}

// runs yields the start and the end of each stretch of set bits.
func (b bits) runs(yield func(from, to int) bool) {
	for from := b.next(0, true); from < 64*len(b); {
		to := b.next(from, false)
		if !yield(from, to) {
			return
		}
		from = b.next(to, true)
	}
}

func (b bits) count() (n int) {
	for _, word := range b {
		n += mathbits.OnesCount64(word)
	}
	return n
}

// common counts the bits that are set in both.
func (b bits) common(other bits) (n int) {
	other = other[:len(b)]
	for i, word := range b {
		n += mathbits.OnesCount64(word & other[i])
	}
	return n
}

func (b bits) and(other bits) bits {
	both := make(bits, len(b))
	for i := range b {
		both[i] = b[i] & other[i]
	}
	return both
}

func (b bits) without(other bits) bits {
	rest := make(bits, len(b))
	for i := range b {
		rest[i] = b[i] &^ other[i]
	}
	return rest
}

func (b bits) include(other bits) {
	for i := range b {
		b[i] |= other[i]
	}
}

// onsets writes into out the bits that are set while the one before is not, within a mask.
func (b bits) onsets(within, out bits) bits {
	var carry uint64
	for i, word := range b {
		out[i], carry = word&^(word<<1|carry)&within[i], word>>63
	}
	return out
}

// widened returns b with every set bit spread by reach to both sides.
func (b bits) widened(reach int) bits {
	wide := make(bits, len(b))
	for from, to := range b.runs {
		wide.fill(max(0, from-reach), min(64*len(b), to+reach))
	}
	return wide
}

func (b bits) or(other bits) bits {
	either := slices.Clone(b)
	either.include(other)
	return either
}

// bridged returns b with the gaps of up to so many bits filled.
func (b bits) bridged(gap int) bits {
	whole, last := slices.Clone(b), -1-gap
	for from, to := range b.runs {
		if from-last <= gap {
			whole.fill(last, from)
		}
		last = to
	}
	return whole
}

// late returns b with the first bits of each stretch cleared.
func (b bits) late(by int) bits {
	rest := make(bits, len(b))
	for from, to := range b.runs {
		rest.fill(from+by, to)
	}
	return rest
}

// lasting returns b with every set bit spread to so many from it on.
func (b bits) lasting(span int) bits {
	spread := make(bits, len(b))
	for from, to := range b.runs {
		spread.fill(from, min(64*len(b), to-1+span))
	}
	return spread
}

// lengths lists those of the stretches, from the shortest.
func (b bits) lengths() (lengths []int) {
	for from, to := range b.runs {
		lengths = append(lengths, to-from)
	}
	slices.Sort(lengths)
	return lengths
}

// sparse is bits of which few words have any set.
type sparse []sparseWord

type sparseWord struct {
	index int
	word  uint64
}

func (b bits) sparse() (words sparse) {
	for i, word := range b {
		if word != 0 {
			words = append(words, sparseWord{i, word})
		}
	}
	return words
}

func (words sparse) common(b bits) (n int) {
	for _, w := range words {
		n += mathbits.OnesCount64(w.word & b[w.index])
	}
	return n
}
