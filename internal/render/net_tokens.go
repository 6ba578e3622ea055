package render

import (
	"image"
	"slices"

	"github.com/golang/geo/r2"

	"understudy/condnet"
)

// Blank returns the picture with no tokens, for those who move tokens over it. Do not change it.
func (p *NetPicture) Blank() *image.RGBA { return p.blank }

// Scale is the scale that the picture was drawn at.
func (p *NetPicture) Scale() float64 { return p.scale }

// Conditions describes the net's conditions, by number.
func (p *NetPicture) Conditions() []condnet.ConditionInfo { return p.layout.net.Conditions }

// Way gives the pixels through which a token comes to a condition, and last the condition's own centre.
// That of a mode comes down its spine. Others come through an event, from a condition that has just been left.
func (p *NetPicture) Way(to condnet.Condition, left func(condnet.Condition) bool) []r2.Point {
	l := p.layout
	way := []r2.Point{l.conditions[to].at}
	for i, event := range l.net.Events {
		if !slices.Contains(event.Post, to) || event.Part == "give back" {
			continue
		}
		if event.Part == "take" {
			joint := l.conditions[event.Pre[0]].at
			top := slices.IndexFunc(l.net.Conditions, func(c condnet.ConditionInfo) bool { return c.Marked && c.Channel == event.Channel })
			way = []r2.Point{l.conditions[condnet.Condition(top)].at, joint, way[0]}
			break
		}
		if from := slices.IndexFunc(event.Pre, left); from >= 0 {
			way = []r2.Point{l.conditions[event.Pre[from]].at, l.events[i].at, way[0]}
			break
		}
	}
	for i := range way {
		way[i] = way[i].Mul(p.scale)
	}
	return way
}
