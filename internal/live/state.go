package live

import (
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"

	"understudy/scene"
)

// A state is the world as it is sent. The server keeps one too, and brings it up to date by the same updates.
type state struct {
	header
	epoch  string
	seq    int64
	time   scene.Time
	bodies []*body // in the order of their numbers

	headerDigest uint64
}

var errMissed = errors.New("an update was missed")

func (s *state) index(number int) (int, bool) {
	return slices.BinarySearchFunc(s.bodies, number, func(b *body, number int) int { return b.Number - number })
}

// apply fails if the update does not follow the last, or does not lead to its hash. The state is then of no use until a snapshot comes.
func (s *state) apply(u *update) error {
	if u.Snapshot {
		*s = state{epoch: u.Epoch}
	} else if u.Epoch != s.epoch || u.Seq != s.seq+1 {
		return errMissed
	}
	if !s.change(u) || s.hash() != u.Hash {
		s.epoch = ""
		return errors.New("an update does not fit")
	}
	return nil
}

func (s *state) change(u *update) (fits bool) {
	s.seq, s.time = u.Seq, scene.Time(u.Time)
	if u.Header != nil {
		s.header, s.headerDigest = *u.Header, digestOf(string(encoded(u.Header)))
	}
	if len(u.Gone) > 0 {
		s.bodies = slices.DeleteFunc(s.bodies, func(b *body) bool { return slices.Contains(u.Gone, b.Number) })
	}
	for _, b := range u.New {
		if b == nil || len(s.bodies) > 0 && b.Number <= s.bodies[len(s.bodies)-1].Number {
			return false
		}
		s.bodies = append(s.bodies, b)
	}
	for move := range slices.Chunk(u.Moves, 5) {
		at, found := s.index(int(move[0]))
		if !found {
			return false
		}
		for i, by := range move[1:] {
			s.bodies[at].Pose[i] += by
		}
	}
	for _, c := range u.Changes {
		at, found := s.index(c.Number)
		if !found || c.Passed < 0 || c.Passed > len(s.bodies[at].Path) {
			return false
		}
		b := s.bodies[at]
		b.Path, b.path = b.Path[c.Passed:], nil
		if c.Ahead != nil {
			b.Path = slices.Concat(b.Path, *c.Ahead)
		}
		if c.Traits != nil {
			b.traits, b.digest, b.vars = *c.Traits, 0, nil
		}
	}
	return true
}

func digestOf(text string) uint64 {
	digest := fnv.New64a()
	digest.Write([]byte(text))
	return digest.Sum64()
}

// hash is the same for states that are equal.
func (s *state) hash() string {
	const prime = 0x100000001b3
	sum := s.headerDigest
	for _, b := range s.bodies {
		if b.digest == 0 {
			text := fmt.Sprintf("%d %q %q %v %q %q %q", b.Number, b.ID, b.Kind, b.Size, b.State, b.Action, b.Target)
			for _, name := range slices.Sorted(maps.Keys(b.Vars)) {
				text += fmt.Sprintf(" %q %s", name, encoded(b.Vars[name]))
			}
			b.digest = digestOf(text)
		}
		sum = (sum ^ b.digest) * prime
		for _, part := range b.Pose {
			sum = (sum ^ uint64(part)) * prime
		}
		for _, point := range b.Path {
			for _, part := range point {
				sum = (sum ^ uint64(part)) * prime
			}
		}
	}
	return strconv.FormatUint((sum^uint64(s.time))*prime, 16)
}

func (s *state) snapshot() *update {
	return &update{Epoch: s.epoch, Seq: s.seq, Time: int64(s.time), Hash: s.hash(), Snapshot: true, Header: &s.header, New: s.bodies}
}
