package project

import (
	"understudy/condnet/inventory"
	"understudy/playback"
	"understudy/scene"
	"understudy/xstl"
)

// inventory lists what an agent of a kind can meet in some scenes. With no kind, any variable may be its own.
func (p *Project) inventory(agent *Kind, scenes ...*Scene) *inventory.Inventory {
	v := &inventory.Inventory{}
	addVariables(v, xstl.WorldName, p.worldHolds)
	v.AddVariable(xstl.OwnName, playback.TurnVariable, scene.Value{Word: HoldsWord})
	if p.IsSideOn() {
		v.Add(xstl.EventName, playback.Fell)
	}
	for _, kind := range p.Kinds {
		sort := xstl.VariableName
		if agent == nil || agent == kind {
			sort = xstl.OwnName
		}
		addVariables(v, sort, kind.holds)
		v.Add(xstl.KindName, kind.Name)
		for _, action := range kind.Actions {
			own, given := action.Effect.States()
			v.Add(xstl.ActionName, action.Name)
			v.Add(xstl.StateName, append(own, given...)...)
			if event := action.Effect.Event(); event != "" { // a behaviour may give it any value
				addEvent(v, sort, event, action.Effect.Message.Value)
			}
		}
	}
	for _, s := range scenes {
		addVariables(v, xstl.WorldName, s.worldHolds)
		addScripted(v, s)
		for _, role := range s.Cast {
			v.Add(xstl.BodyName, role.ID)
			v.Add(xstl.StateName, scene.Split(role.State)...)
			for _, move := range role.Pattern {
				v.Add(xstl.StateName, scene.Split(move.State)...)
				v.Add(xstl.EventName, move.Emit)
				if move.Message.Value.Of != 0 {
					addEvent(v, xstl.VariableName, move.Emit, move.Message.Value)
				}
			}
		}
	}
	return v
}

func addVariables(v *inventory.Inventory, sort xstl.Sort, holds declared) {
	for name, held := range holds {
		if held == HoldsNumber {
			held = ""
		}
		v.AddVariable(sort, name, scene.Value{Word: held})
	}
}

// addEvent also notes the variable that the event's value stands for.
func addEvent(v *inventory.Inventory, sort xstl.Sort, name string, value playback.Operand) {
	v.Add(xstl.EventName, name)
	v.AddVariable(sort, name, value.Value)
	if value.Of != playback.Literal {
		v.AddVariable(sort, name, scene.Value{})
		v.AddVariable(sort, name, scene.Value{Word: HoldsWord})
	}
}

// Names lists those that the project and its behaviours use. Takes are read with their spelling.
func (p *Project) Names() *inventory.Inventory {
	names := p.inventory(nil, p.Scenes...)
	for _, comb := range p.Combs {
		names.AddComb(comb)
	}
	for _, kind := range p.Kinds {
		for _, value := range kind.Variables.Start {
			names.Add(inventory.WordName, value.Word)
		}
	}
	return names
}
