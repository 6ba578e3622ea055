package condnet

import (
	"slices"

	"understudy/condnet/petri"
)

// A mask is a few conditions, listed by the words that hold them.
type mask []maskWord

type maskWord struct {
	index int
	bits  uint32
}

func maskOf(conditions ...petri.Condition) mask {
	var words mask
	for _, c := range conditions {
		index := int(c / wordBits)
		at := slices.IndexFunc(words, func(w maskWord) bool { return w.index == index })
		if at < 0 {
			at, words = len(words), append(words, maskWord{index: index})
		}
		words[at].bits |= 1 << (c % wordBits)
	}
	return words
}

func (words mask) list() (conditions []int) {
	for _, w := range words {
		for bit := range wordBits {
			if w.bits&(1<<bit) != 0 {
				conditions = append(conditions, w.index*wordBits+bit)
			}
		}
	}
	return conditions
}

const wordBits = 32
