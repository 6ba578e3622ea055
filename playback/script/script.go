package script

import (
	"slices"

	"understudy/internal/base/diag"
	"understudy/playback"
	"understudy/playback/script/internal/compile"
	"understudy/playback/script/internal/machine"
	"understudy/xstl"
)

// A Script is a [playback.Director]. It never changes, so many worlds can share one.
type Script struct {
	program *compile.Program
}

// Parse reads a script that may create bodies of the given kinds. Messages cite the file, and an error is a *diag.Error.
func Parse(file string, data []byte, kinds []*playback.Kind) (*Script, error) {
	program, err := compile.Script(file, data, kinds)
	if err != nil {
		return nil, err
	}
	return &Script{program}, nil
}

// Direct begins the script in a world. A step of the world fails if the script passes one of its limits.
func (s *Script) Direct(world *playback.World) (playback.Direction, error) {
	return machine.New(world, s.program.Root), nil
}

// Introduces lists the states that the script sets, the events that it emits, the variables
// that their values stand for, and the ids that it gives to new bodies.
func (s *Script) Introduces() []xstl.Name { return slices.Clone(s.program.Introduced) }

// Places lists the names that the script expects of a scene, once for each of their owners. The agent is the trainee.
func (s *Script) Places() (places []xstl.Place) {
	for _, mention := range s.program.Mentions {
		for _, owner := range mention.Of {
			places = append(places, xstl.Place{Name: mention.Name, Of: owner})
		}
		if mention.Kind != nil {
			places = append(places, xstl.Place{Name: mention.Name, Of: xstl.Owner{Kind: mention.Kind.Name}})
		} else if mention.Of == nil {
			places = append(places, xstl.Place{Name: mention.Name})
		}
	}
	return places
}

// Words lists the words that the script writes as values, and so may give to a variable.
func (s *Script) Words() []string { return slices.Clone(s.program.Words) }

// Check asks what is wrong with each name that the script expects of a scene, and returns the first answer, placed in the file.
// The owner is the kind whose action or variable the name is, or nil if that is not known. A route has the sort "route".
func (s *Script) Check(staged *playback.Scene, wrong func(name xstl.Name, owner *playback.Kind) *diag.Error) *diag.Error {
	for _, mention := range s.program.Mentions {
		if role := staged.Role(mention.Owner); role != nil {
			mention.Kind = role.Kind
		}
		if fault := wrong(mention.Name, mention.Kind); fault != nil && !mention.Optional {
			return mention.At.Fault(fault.Cause, fault.Remedy)
		}
	}
	return nil
}
