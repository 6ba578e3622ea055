package check

import (
	"math/bits"
	"runtime/debug"
	"slices"
)

// A store numbers markings in the order in which they are found, so it is also the queue of a breadth-first search.
//
// The markings lie end to end in chunks, which never move. An open hash table holds their numbers,
// and in the bits that a number does not need, more of the hash. So a lookup seldom reads a wrong marking.
type store struct {
	width  int // words in a marking
	count  int
	chunks [][]uint64
	table  []uint32 // 0 is empty; otherwise a tag, and a number counted from 1
	order  uint     // the table has 2^order slots
	budget int64

	hashes []uint64
	sink   uint32
}

const (
	chunkOrder = 12
	firstOrder = 10
	lastOrder  = 31
)

func newStore(width int, budget int64) *store {
	return &store{width: width, budget: budget, order: firstOrder, table: make([]uint32, 1<<firstOrder)}
}

func (s *store) at(number int) set {
	from := number & (1<<chunkOrder - 1) * s.width
	return s.chunks[number>>chunkOrder][from : from+s.width]
}

func (s *store) bytes() int64 { return int64(len(s.chunks))*int64(8*s.width)<<chunkOrder + 4<<s.order }

func hashOf(marking set) uint64 {
	var hash uint64
	for _, word := range marking {
		hi, lo := bits.Mul64(hash^word^0x2d358dccaa6c78a5, 0x8bb84b93962eacc9)
		hash = hi ^ lo
	}
	return hash * 0x9e3779b97f4a7c15
}

// find returns the slot that has a marking, or the empty one where it belongs, and its tag.
func (s *store) find(marking set, hash uint64) (slot *uint32, tag uint32) {
	mask := uint32(1)<<s.order - 1
	tag = uint32(hash>>8) &^ mask
	for at := uint32(hash >> (64 - s.order)); ; at = (at + 1) & mask {
		slot = &s.table[at]
		if entry := *slot; entry == 0 || entry&^mask == tag && slices.Equal(s.at(int(entry&mask)-1), marking) {
			return slot, tag
		}
	}
}

// numberOf returns that of a marking which has been added.
func (s *store) numberOf(marking set) int {
	slot, _ := s.find(marking, hashOf(marking))
	return int(*slot&(1<<s.order-1)) - 1
}

// addAll adds the new ones among markings that lie end to end. It reports false if they do not fit the budget.
func (s *store) addAll(markings []uint64) bool {
	for 4*(s.count+len(markings)/s.width) > 3<<s.order {
		if s.order == lastOrder || s.bytes()+4<<s.order > s.budget {
			return false
		}
		s.grow()
	}
	// The table is far larger than any cache. Touching all the slots first lets the processor wait for them together.
	s.hashes = s.hashes[:0]
	for from := 0; from < len(markings); from += s.width {
		s.hashes = append(s.hashes, hashOf(markings[from:from+s.width]))
	}
	s.touch()
	for i, hash := range s.hashes {
		marking := markings[i*s.width : (i+1)*s.width]
		if slot, tag := s.find(marking, hash); *slot == 0 {
			if s.count>>chunkOrder == len(s.chunks) {
				if s.count > 0 && s.bytes() > s.budget {
					return false
				}
				s.chunks = append(s.chunks, make([]uint64, s.width<<chunkOrder))
			}
			copy(s.at(s.count), marking)
			s.count++
			*slot = tag | uint32(s.count)
		}
	}
	return s.bytes() <= s.budget
}

func (s *store) touch() {
	var sum uint32
	for _, hash := range s.hashes {
		sum += s.table[hash>>(64-s.order)]
	}
	s.sink = sum
}

// grow doubles the table. The markings are enough to fill it again, so the old one goes first.
func (s *store) grow() {
	const large, together = 21, 256
	s.table, s.order = nil, s.order+1
	if s.order > large {
		debug.FreeOSMemory()
	}
	s.table = make([]uint32, 1<<s.order)
	mask := uint32(1)<<s.order - 1
	for first := 0; first < s.count; first += together {
		s.hashes = s.hashes[:0]
		for number := first; number < min(s.count, first+together); number++ {
			s.hashes = append(s.hashes, hashOf(s.at(number)))
		}
		s.touch()
		for i, hash := range s.hashes {
			at := uint32(hash >> (64 - s.order))
			for s.table[at] != 0 {
				at = (at + 1) & mask
			}
			s.table[at] = uint32(hash>>8)&^mask | uint32(first+i+1)
		}
	}
}
