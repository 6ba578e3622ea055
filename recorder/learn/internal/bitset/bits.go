package bitset

import (
	mathbits "math/bits"
	"slices"
)

// Bits has one bit for each sample of a timeline.
type Bits []uint64

// Has reports whether a bit is set.
func (b Bits) Has(i int) bool { return b[uint(i)/64]&(1<<(uint(i)%64)) != 0 }

// Set sets a bit.
func (b Bits) Set(i int) { b[uint(i)/64] |= 1 << (uint(i) % 64) }

// Fill sets the bits from one index up to another.
func (b Bits) Fill(from, to int) {
	for from < to {
		width := min(64-from%64, to-from)
		b[from/64] |= ^uint64(0) >> (64 - width) << (from % 64)
		from += width
	}
}

// Unfill clears the bits from one index up to another.
func (b Bits) Unfill(from, to int) {
	for from < to {
		width := min(64-from%64, to-from)
		b[from/64] &^= ^uint64(0) >> (64 - width) << (from % 64)
		from += width
	}
}

// Next returns the first index from i on whose bit has the value, or the length.
func (b Bits) Next(i int, value bool) int {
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

// Runs yields the start and the end of each stretch of set bits.
func (b Bits) Runs(yield func(from, to int) bool) {
	for from := b.Next(0, true); from < 64*len(b); {
		to := b.Next(from, false)
		if !yield(from, to) {
			return
		}
		from = b.Next(to, true)
	}
}

// Count counts the bits that are set.
func (b Bits) Count() (n int) {
	for _, word := range b {
		n += mathbits.OnesCount64(word)
	}
	return n
}

// Common counts the bits that are set in both.
func (b Bits) Common(other Bits) (n int) {
	other = other[:len(b)]
	for i, word := range b {
		n += mathbits.OnesCount64(word & other[i])
	}
	return n
}

// And returns the bits that are set in both.
func (b Bits) And(other Bits) Bits {
	both := make(Bits, len(b))
	for i := range b {
		both[i] = b[i] & other[i]
	}
	return both
}

// Without returns those that are not set in the other.
func (b Bits) Without(other Bits) Bits {
	rest := make(Bits, len(b))
	for i := range b {
		rest[i] = b[i] &^ other[i]
	}
	return rest
}

// Include sets those that are set in the other.
func (b Bits) Include(other Bits) {
	for i := range b {
		b[i] |= other[i]
	}
}

// Onsets writes into out the bits that are set while the one before is not, within a mask.
func (b Bits) Onsets(within, out Bits) Bits {
	var carry uint64
	for i, word := range b {
		out[i], carry = word&^(word<<1|carry)&within[i], word>>63
	}
	return out
}

// Widened returns b with every set bit spread by reach to both sides.
func (b Bits) Widened(reach int) Bits {
	wide := make(Bits, len(b))
	for from, to := range b.Runs {
		wide.Fill(max(0, from-reach), min(64*len(b), to+reach))
	}
	return wide
}

// Or returns the bits that are set in either.
func (b Bits) Or(other Bits) Bits {
	either := slices.Clone(b)
	either.Include(other)
	return either
}

// Bridged returns b with the gaps of up to so many bits filled.
func (b Bits) Bridged(gap int) Bits {
	whole, last := slices.Clone(b), -1-gap
	for from, to := range b.Runs {
		if from-last <= gap {
			whole.Fill(last, from)
		}
		last = to
	}
	return whole
}

// Late returns b with the first bits of each stretch cleared.
func (b Bits) Late(by int) Bits {
	rest := make(Bits, len(b))
	for from, to := range b.Runs {
		rest.Fill(from+by, to)
	}
	return rest
}

// Lasting returns b with every set bit spread to so many from it on.
func (b Bits) Lasting(span int) Bits {
	spread := make(Bits, len(b))
	for from, to := range b.Runs {
		spread.Fill(from, min(64*len(b), to-1+span))
	}
	return spread
}

// Lengths lists those of the stretches, from the shortest.
func (b Bits) Lengths() (lengths []int) {
	for from, to := range b.Runs {
		lengths = append(lengths, to-from)
	}
	slices.Sort(lengths)
	return lengths
}

// Sparse is bits of which few words have any set.
type Sparse []sparseWord

type sparseWord struct {
	index int
	word  uint64
}

// Sparse keeps the words that have any set.
func (b Bits) Sparse() (words Sparse) {
	for i, word := range b {
		if word != 0 {
			words = append(words, sparseWord{i, word})
		}
	}
	return words
}

// Common counts the bits that are set in both.
func (words Sparse) Common(b Bits) (n int) {
	for _, w := range words {
		n += mathbits.OnesCount64(w.word & b[w.index])
	}
	return n
}
