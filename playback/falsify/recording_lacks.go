package falsify

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/condnet/inventory"
	"understudy/scene"
	"understudy/xstl"
)

// A track is what a recording holds of one body.
type track struct {
	agent
	frames   int
	last     *scene.Body
	has      map[xstl.Sort]map[string]bool // its actions, states and events
	moves    bool
	aims     bool // it has a target in some frame
	unsized  bool
	headless bool // its heading is not given
}

// survey lists the tracks, and returns the take with the project's sizes where it has none.
func (h *hearing) survey() *scene.Take {
	sized, level := *h.Take, isLevel(h.Take)
	sized.Frames = slices.Clone(sized.Frames)
	for i := range sized.Frames {
		frame := &sized.Frames[i]
		frame.Bodies = slices.Clone(frame.Bodies)
		for j := range frame.Bodies {
			body := &frame.Bodies[j]
			t := h.byID[body.ID]
			if t == nil {
				t = &track{agent: agent{id: body.ID, kind: body.Kind}, last: body, has: map[xstl.Sort]map[string]bool{}}
				h.byID[body.ID] = t
				h.tracks = append(h.tracks, t)
			}
			t.note(frame.Time, body)
			t.unsized = h.resize(body, level) || t.unsized
		}
	}
	return &sized
}

// isLevel reports whether all bodies are at one height, so that it does not matter how tall they are.
func isLevel(take *scene.Take) bool {
	heights := map[float64]bool{}
	for i := 0; i < len(take.Frames) && len(heights) < 2; i++ {
		for _, body := range take.Frames[i].Bodies {
			heights[body.Position.Z] = true
		}
	}
	return len(heights) < 2
}

// resize fills in what a body lacks of its size, and reports whether that matters.
func (h *hearing) resize(body *scene.Body, level bool) bool {
	kind := h.Kinds[body.Kind]
	if kind == nil {
		return body.Size.X == 0 || body.Size.Y == 0
	}
	usual := kind.Size
	if h.Scene != nil && body.Size.X*body.Size.Y*body.Size.Z == 0 {
		if role := h.Scene.Role(body.ID); role != nil && role.Size.Norm() > 0 {
			usual = role.Size
		}
	}
	given := body.Size
	if given.X == 0 {
		body.Size.X = usual.X
	}
	if given.Y == 0 {
		body.Size.Y = usual.Y
	}
	if given.Z == 0 && !level {
		body.Size.Z = usual.Z
	}
	return body.Size != given
}

func (t *track) note(now scene.Time, body *scene.Body) {
	if body.Action != t.last.Action {
		all := t.laneOf("")
		all.changes = append(all.changes, now)
	}
	t.frames++
	t.moves = t.moves || body.Position != t.last.Position
	t.aims = t.aims || body.Target != ""
	t.headless = t.headless || body.NoHeading
	t.last = body
	t.noteWords(xstl.ActionName, scene.Split(body.Action)...)
	t.noteWords(xstl.StateName, scene.Split(body.State)...)
	for _, event := range body.Events {
		t.noteWords(xstl.EventName, event.Name)
	}
}

func (t *track) noteWords(sort xstl.Sort, words ...string) {
	for _, word := range words {
		if t.has[sort] == nil {
			t.has[sort] = map[string]bool{}
		}
		t.has[sort][word] = true
	}
}

func (t *track) tooBrief() *Gap {
	if t.frames > 1 {
		return nil
	}
	return &Gap{fmt.Sprintf("the take has only one frame of “%s”, which shows no speed and no change", t.id), "Record a longer take."}
}

func unsized(tracks []*track) *Gap {
	at := slices.IndexFunc(tracks, func(t *track) bool { return t.unsized })
	if at < 0 {
		return nil
	}
	return &Gap{fmt.Sprintf("the take does not give the size of “%s”", tracks[at].id),
		`Record the columns "length", "width" and "height", or give sizes with "trainer import --size".`}
}

var columns = map[xstl.Sort]string{xstl.ActionName: "action", xstl.StateName: "state", xstl.EventName: "events", xstl.Heading: "heading"}

func missingColumn(sort xstl.Sort, t *track) *Gap {
	return &Gap{fmt.Sprintf("the take gives no %s of “%s”", sort, t.id), fmt.Sprintf("Record the column %q for it.", columns[sort])}
}

// unrecorded finds something that a formula reads and the recording lacks, other than sizes and bodies.
func (h *hearing) unrecorded(f *xstl.Formula, demand *xstl.Demand, me *track) *Gap {
	var recorded *inventory.Inventory
	for _, name := range f.Names() {
		if !name.IsVariable() {
			continue
		}
		if recorded == nil {
			recorded = inventory.Of(h.Take, me.id)
		}
		if fault := recorded.Check(name); fault != nil {
			column := "var." + name.Text
			if name.Sort == xstl.WorldName {
				column = "world." + name.Text
			}
			return &Gap{"in the take, " + fault.Cause, fmt.Sprintf("Record it for “%s” in the column %q.", me.id, column)}
		}
	}
	for _, need := range demand.Needs() {
		if owners := h.owners(need, me); len(owners) > 0 && columns[need.Sort] != "" {
			if gap := h.unrecordedOf(need, owners); gap != nil {
				return gap
			}
		}
	}
	return nil
}

func (h *hearing) unrecordedOf(need xstl.Need, owners []*track) *Gap {
	if need.Sort == xstl.Heading {
		if at := slices.IndexFunc(owners, func(t *track) bool { return t.headless && !t.moves }); at >= 0 {
			return missingColumn(need.Sort, owners[at])
		}
		return nil
	}
	if slices.ContainsFunc(owners, func(t *track) bool { return t.has[need.Sort][need.Text] }) {
		return nil
	}
	for _, t := range owners {
		for _, word := range slices.Sorted(maps.Keys(t.has[need.Sort])) {
			if strings.EqualFold(word, need.Text) || need.Sort == xstl.ActionName && !h.knowsAction(t.kind, word) {
				return &Gap{fmt.Sprintf("“%s” has the %s “%s” in the take, and never “%s”", t.id, need.Sort, word, need.Text),
					"Use the same names in the take and in the project."}
			}
		}
	}
	// A recorder may keep the actions of some bodies only, but it keeps the states and events of all or of none.
	witnesses := h.tracks
	if need.Sort == xstl.ActionName {
		witnesses = owners
	}
	if !slices.ContainsFunc(witnesses, func(t *track) bool { return t.has[need.Sort] != nil }) {
		return missingColumn(need.Sort, owners[0])
	}
	return nil
}

func (h *hearing) knowsAction(kind, action string) bool {
	if h.Kinds[kind] == nil {
		return false
	}
	_, err := h.Kinds[kind].Action(action)
	return err == nil
}
