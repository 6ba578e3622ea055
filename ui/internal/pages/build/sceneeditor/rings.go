package sceneeditor

import (
	"fmt"
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/internal/project/yamlfile"
	"understudy/ui/internal/widgets/form"
	"understudy/xstl"
)

var ringNames = [3]string{"near", "medium", "far"}

func (b behaviour) rings() (gaps [3]float64) {
	for i, name := range ringNames {
		gaps[i] = b.comb.Thresholds.Value(name, "")
	}
	return gaps
}

// ringLimits keep a ring between its neighbours.
func (b behaviour) ringLimits(i int) (least, most float64) {
	gaps := b.rings()
	bounds := slices.Concat([]float64{0}, gaps[:], []float64{yamlfile.Largest})
	return tidy(bounds[i] + leastLength), tidy(bounds[i+2] - leastLength)
}

func (b behaviour) setRing(i int, gap float64) error {
	name := ringNames[i]
	if least, most := b.ringLimits(i); gap < least || gap > most {
		return form.Refuse("Keep near above 0 and less than medium, and medium less than far.", "%s cannot be %s m", name, written(gap))
	}
	return b.editor.commit(fmt.Sprintf("Set %s for %s", name, b.comb.Kind), b.change(func(comb *combs.Comb) {
		if thresholdIndex(comb.Thresholds, name) < 0 {
			comb.Thresholds = append(comb.Thresholds, xstl.Threshold{Name: name, Unit: "m"})
		}
		t := &comb.Thresholds[thresholdIndex(comb.Thresholds, name)]
		if t.UpTo != 0 {
			t.UpTo = tidy(t.UpTo + gap - t.Value)
		}
		t.Value = gap
	}))
}

func (b behaviour) ringSection(title string) form.Section {
	fields := []form.Field{form.Note("What its teeth mean by these words, measured from its surface. A lesson may set them again.")}
	for i, gap := range b.rings() {
		fields = append(fields, form.Number(prose.Capital(ringNames[i])+", m", gap, func(gap float64) error { return b.setRing(i, gap) }))
	}
	return form.Fold(title, "rings", fields...)
}

// ringed is the body whose rings can be dragged, or nil.
func (e *Editor) ringed() *body {
	if b := e.only(); b != nil && e.tool == Select && b.role.Kind.IsAgent() && len(b.role.Pattern) == 0 {
		return b
	}
	return nil
}

// ringAt is negative if the pointer is on none, or the body is nil.
func (b *body) ringAt(p Pointer) int {
	if b == nil {
		return -1
	}
	gaps := b.behaviour(b.entry.Kind).rings()
	return slices.IndexFunc(gaps[:], func(gap float64) bool { return math.Abs(b.gapTo(bodyOf(b.role), p.At)-gap) <= reach*p.Scale })
}

func (b *body) ringDrag(i int) *drag {
	its := b.behaviour(b.entry.Kind)
	least, most := its.ringLimits(i)
	gap := func(to Pointer) float64 {
		return min(max(b.grid.length(b.gapTo(bodyOf(b.role), to.At), to), least), most)
	}
	return &drag{click: func() {},
		preview: func(to Pointer, s *sketch) {
			s.rings[i], s.note = gap(to), fmt.Sprintf("%s: %s m", ringNames[i], written(gap(to)))
		},
		release: func(to Pointer) error { return its.setRing(i, gap(to)) }}
}
