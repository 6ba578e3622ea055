package project

import (
	"fmt"
	"slices"

	"understudy/internal/project/schema"
	"understudy/internal/project/setting"
	"understudy/internal/project/yamlfile"
	"understudy/playback"
)

// What a kind can mark.
const (
	ledges = "ledges"
	walls  = "walls"
)

const needsSideOn = `Add "setting: side-on" to the project, or remove it.`

// IsSideOn reports whether the project's scenes have gravity, and are seen from the side.
func (p *Project) IsSideOn() bool { return p.Setting == setting.SideOn }

// marking is the kind whose bodies the world places at ledges or at walls, or nil.
func (p *Project) marking(what string) *playback.Kind {
	if at := slices.IndexFunc(p.Kinds, func(k *Kind) bool { return k.marks == what }); at >= 0 {
		return &p.Kinds[at].Kind
	}
	return nil
}

// sideOnKind comes after the kind's actions are read.
func (r reader) sideOnKind(k *schema.Kind, kind *Kind) {
	p := r.project
	kind.SideOn, kind.Flies = p.IsSideOn(), p.IsSideOn() && kind.flies()
	for _, action := range k.Actions {
		if at := r.At(&action.Jump); at.Present() && !p.IsSideOn() {
			at.Key().Fail("only a side-on project has gravity to jump against", needsSideOn)
		}
	}
	at := r.At(&k.Marks)
	switch marks := at.OneOf("thing to mark", []string{ledges, walls}); {
	case marks == "":
	case !p.IsSideOn():
		at.Key().Fail("only a side-on project has "+marks+" to mark", needsSideOn)
	case p.marking(marks) != nil:
		at.Fail(fmt.Sprintf("the kind %q marks %s already", p.marking(marks).Name, marks), "Keep one of the two.")
	case kind.Solid || kind.Scenery || kind.IsAgent():
		at.Key().Fail("a kind that marks "+marks+" is only there to be perceived",
			`Give it "solid: false", and no actions, speed or "scenery".`)
	default:
		kind.marks = marks
	}
}

// sideOnScene comes after the cast is read. It makes the second number of each point a height.
func (r *sceneReader) sideOnScene(written *schema.Scene) {
	p, s := r.project, r.scene
	if !p.IsSideOn() {
		return
	}
	for _, at := range []yamlfile.Node{r.At(&written.Roads), r.At(&written.Routes), r.At(&written.Tiles), r.At(&written.Background)} {
		if at.Present() {
			at.Key().Fail(fmt.Sprintf("a side-on scene has no ground plan for %q", at.Name()), "Remove it.")
		}
	}
	s.SideOn = &playback.SideOn{Ledge: p.marking(ledges), Wall: p.marking(walls)}
	for i := range s.Cast {
		role := &s.Cast[i]
		if len(role.Route) > 0 {
			r.At(written.Cast[i]).Get("route").Key().Fail("a body cannot steer along a route in a side-on scene", "Give it a pattern instead.")
		}
		role.Position = playback.Upright(role.Position)
		for _, move := range role.Pattern {
			if move.To != nil {
				*move.To = playback.Upright(*move.To)
			}
		}
	}
}
