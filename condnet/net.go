package condnet

import (
	"understudy/condnet/combs"
	"understudy/condnet/compiler"
	"understudy/runtime"
)

// none stands for a condition or a row that is not there.
const none = -1

// A Net is a compiled behaviour. Any number of automata can share one.
type Net struct{ *compiler.Net }

// Compile builds the net that runs a comb.
func Compile(comb *combs.Comb) (*Net, error) {
	net, err := compiler.Compile(comb)
	if err != nil {
		return nil, err
	}
	return &Net{net}, nil
}

// Acts lists the basic actions that the net's modes can perform, each with its tooth.
func (n *Net) Acts() (acts []Act) {
	p := n.Program()
	for i := range p.Modes {
		for _, step := range n.StepsOf(i) {
			for _, action := range step.Actions {
				acts = append(acts, Act{Action: action.Name, Channel: action.Channel, Tooth: toothOf(p, i), External: action.External})
			}
		}
	}
	return acts
}

// toothOf gives the id of a mode's tooth, which is empty for "otherwise".
func toothOf(p *runtime.Program, mode int) string {
	if mode != none && p.Modes[mode].Tooth != none {
		return p.Teeth[p.Modes[mode].Tooth].ID
	}
	return ""
}
