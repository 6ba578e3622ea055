package falsify

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"understudy/condnet/combs"
	"understudy/playback"
	"understudy/scene"
	"understudy/xstl"
)

// A Recording is a take from elsewhere, with what the project knows of it. It may lack anything but positions.
type Recording struct {
	Take    *scene.Take
	Trainee string
	Scene   *playback.Scene // that it shows; nil if that is not known
	Kinds   map[string]*playback.Kind
	Combs   map[string]*combs.Comb

	heard *hearing
}

// A hearing is the judging of a recording.
type hearing struct {
	*Recording
	run    *run
	tracks []*track // in the order in which the bodies came
	byID   map[string]*track
}

func (rec *Recording) hear() *hearing {
	if rec.heard == nil {
		h := &hearing{Recording: rec, byID: map[string]*track{}}
		h.run = &run{take: h.survey(), trainee: rec.Trainee, kinds: rec.Kinds, explained: true}
		rec.heard = h
	}
	return rec.heard
}

// Judge checks a requirement, other than AsDirected, on each agent of the recording that it is about. The trainee must be in the take.
func (rec *Recording) Judge(ctx context.Context, requirement Requirement) (all Finding, err error) {
	h := rec.hear()
	demand, err := demandOf(requirement, rec.Combs, h.byID[rec.Trainee].kind)
	if err != nil {
		return all, err
	}
	for _, t := range h.tracks {
		if !h.isAgent(t) || !t.isNamedBy(requirement, rec.Trainee) {
			continue
		}
		finding, err := h.judge(ctx, requirement, demand, t)
		if err != nil {
			return all, fmt.Errorf("requirement %q: %w", requirement.Name, err)
		}
		all.add(finding)
	}
	return all, nil
}

// Lacks tells what the recording lacks that a formula reads, or is nil. The formula need not speak of a trainee.
func (rec *Recording) Lacks(f *xstl.Formula) *Gap {
	h := rec.hear()
	demand, err := f.Demand(nil)
	if err != nil {
		return &Gap{err.Error(), "Mend the formula."}
	}
	for _, name := range f.Names() {
		if name.Sort == xstl.BodyName && h.byID[name.Text] == nil {
			return &Gap{fmt.Sprintf("the take has no body “%s”", name.Text), "Record that body too."}
		}
	}
	me := cmp.Or(h.byID[rec.Trainee], &track{})
	return cmp.Or(h.unrecorded(f, demand, me), h.doubt(Requirement{}, demand, me))
}

// isAgent leaves out the supporting cast, and what only stands there.
func (h *hearing) isAgent(t *track) bool {
	if t.id == h.Trainee {
		return true
	}
	if h.Scene != nil {
		if role := h.Scene.Role(t.id); role != nil {
			return len(role.Pattern) == 0 && role.Kind.IsAgent()
		}
	}
	return t.moves || t.has[xstl.ActionName] != nil
}

func (h *hearing) judge(ctx context.Context, requirement Requirement, demand *xstl.Demand, t *track) (Finding, error) {
	// Without what a formula reads, a failure would mean no more than a pass.
	if demand != nil {
		if gap := cmp.Or(t.tooBrief(), h.unrecorded(requirement.Formula, demand, t)); gap != nil {
			return Finding{Gap: gap}, nil
		}
	}
	if requirement.Name == NoCollision {
		t.collision = h.hitsScenery(t)
	}
	finding, err := h.run.judgeAgent(ctx, requirement, demand, &t.agent)
	if err == nil && finding.Breach == nil {
		finding.Gap = cmp.Or(t.tooBrief(), h.doubt(requirement, demand, t))
	}
	return finding, err
}

// doubt tells why it shows nothing that a requirement did not fail.
func (h *hearing) doubt(requirement Requirement, demand *xstl.Demand, t *track) *Gap {
	switch {
	case demand != nil:
		for _, need := range demand.Needs() {
			if need.Sort == xstl.Size {
				if gap := unsized(h.owners(need, t)); gap != nil {
					return gap
				}
			}
		}
	case requirement.Name == NoCollision:
		return h.doubtfulContact(t)
	case requirement.Name == NotStuck && !t.aims && h.run.standstill(&t.agent, t.id) >= stuckFor:
		return &Gap{fmt.Sprintf("“%s” stands still to the end, and the take does not say what for", t.id), `Record the column "target".`}
	case requirement.Name == NoFlicker && t.has[xstl.ActionName] == nil:
		return missingColumn(xstl.ActionName, t)
	}
	return nil
}

// owners lists the bodies of which a formula reads something.
func (h *hearing) owners(need xstl.Need, me *track) []*track {
	if need.Own {
		return []*track{me}
	}
	return slices.DeleteFunc(slices.Clone(h.tracks), func(t *track) bool {
		if need.ID != "" {
			return t.id != need.ID
		}
		return t == me || need.Kind != "" && t.kind != need.Kind
	})
}
