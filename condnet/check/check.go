package check

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Options bound a check. The zero value will do for most.
type Options struct {
	// Memory is the budget in bytes. The default is DefaultMemory.
	Memory int64
	// OnlyDeadlock skips QuasiLive and Live.
	OnlyDeadlock bool
	// Progress, if not nil, is told now and then how many markings have been found.
	Progress func(states int)
}

// DefaultMemory leaves room for the program itself within a gigabyte.
const DefaultMemory = 512 << 20

// ErrBudget says that a check ran out of memory before it reached a verdict. The result holds what it had found.
var ErrBudget = errors.New("the check ran out of its budget, so there is no verdict")

// A Result is what a check found. A verdict is nil if it was not reached.
type Result struct {
	States int `json:"states"`
	Edges  int `json:"edges"`

	Deadlock  *bool `json:"deadlock"`   // some marking lets nothing fire ever again
	Safe      *bool `json:"safe"`       // no place ever holds two tokens
	QuasiLive *bool `json:"quasi_live"` // every transition can fire
	Live      *bool `json:"live"`       // every transition can always fire again or, in a net that has an end, the end can always be reached

	Faults []Fault `json:"faults"`
}

// A Fault is something wrong with a net.
type Fault struct {
	Sort  Sort     `json:"sort"`
	Tooth string   `json:"tooth,omitempty"` // the id of the tooth that it is about
	Words string   `json:"words"`
	Trace []string `json:"trace"` // the shortest way to it from the start, if it is about one marking
}

// A Sort is a type of fault.
type Sort string

// The sorts of faults.
const (
	Deadlock      Sort = "deadlock"
	Unsafe        Sort = "unsafe"
	NeverStarts   Sort = "never starts"
	NeverEnds     Sort = "never ends"
	Hidden        Sort = "hidden"
	TwoModes      Sort = "two modes"
	NeverSettles  Sort = "never settles"
	NeverFinishes Sort = "never finishes" // firing goes on, and the end can no longer be reached
)

// A set has one bit for each place, or for each transition.
type set []uint64

func newSet(size int) set { return make(set, max(1, (size+63)/64)) }

func (s set) has(i int) bool { return s[uint(i)/64]&(1<<(uint(i)%64)) != 0 }
func (s set) add(i int)      { s[uint(i)/64] |= 1 << (uint(i) % 64) }
func (s set) drop(i int)     { s[uint(i)/64] &^= 1 << (uint(i) % 64) }

func (s set) put(i int, value bool) {
	s.drop(i)
	if value {
		s.add(i)
	}
}

func (s set) include(other set) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s set) covers(other set) bool {
	for i, word := range other {
		if word&^s[i] != 0 {
			return false
		}
	}
	return true
}

func (s set) meets(other set) bool {
	for i, word := range other {
		if word&s[i] != 0 {
			return true
		}
	}
	return false
}

// nth returns the member that has so many before it.
func (s set) nth(n int) int {
	for member := 0; ; member++ {
		if !s.has(member) {
			continue
		}
		if n == 0 {
			return member
		}
		n--
	}
}

// key can index a map.
func (s set) key() string {
	var key []byte
	for _, word := range s {
		key = binary.LittleEndian.AppendUint64(key, word)
	}
	return string(key)
}

func (s set) isEmpty() bool {
	return !slices.ContainsFunc(s, func(word uint64) bool { return word != 0 })
}
