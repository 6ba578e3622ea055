package bench

import (
	"fmt"
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/prose"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/xstl"
)

var ringNames = [3]string{"near", "medium", "far"}

func (b *Bench) rings(kind string) (gaps [3]float64) {
	var thresholds xstl.Thresholds
	if comb := b.project.Combs[kind]; comb != nil {
		thresholds = comb.Thresholds
	}
	for i, name := range ringNames {
		gaps[i] = thresholds.Value(name, "")
	}
	return gaps
}

// ringed is the body whose rings can be dragged.
func (b *Bench) ringed() *playback.Role {
	if role := b.only(); role != nil && b.tool == Select && len(role.Kind.Actions) > 0 && len(role.Pattern) == 0 {
		return role
	}
	return nil
}

func (b *Bench) ringAt(p Pointer) int {
	role := b.ringed()
	if role == nil {
		return -1
	}
	gaps := b.rings(role.Kind.Name)
	return slices.IndexFunc(gaps[:], func(gap float64) bool { return math.Abs(gapTo(bodyOf(role), p.At)-gap) <= reach*p.Scale })
}

// grabRing keeps a ring between its neighbours.
func (b *Bench) grabRing(p Pointer) *drag {
	i := b.ringAt(p)
	if i < 0 {
		return nil
	}
	role := b.ringed()
	gap := func(to Pointer) float64 {
		least, most := b.ringLimits(role.Kind.Name, i)
		return min(max(b.snappedLength(gapTo(bodyOf(role), to.At), to), least), most)
	}
	return &drag{click: func() {},
		preview: func(to Pointer, s *sketch) {
			s.rings[i], s.note = gap(to), fmt.Sprintf("%s: %s m", ringNames[i], written(gap(to)))
		},
		release: func(to Pointer) error { return b.setRing(role.Kind.Name, i, gap(to)) }}
}

func (b *Bench) ringLimits(kind string, i int) (least, most float64) {
	gaps := b.rings(kind)
	bounds := slices.Concat([]float64{0}, gaps[:], []float64{largest})
	return tidy(bounds[i] + leastLength), tidy(bounds[i+2] - leastLength)
}

func (b *Bench) setRing(kind string, i int, gap float64) error {
	if least, most := b.ringLimits(kind, i); gap < least || gap > most {
		return Refuse("Keep near above 0 and less than medium, and medium less than far.", "%s cannot be %s m", ringNames[i], written(gap))
	}
	return b.edit(fmt.Sprintf("Set %s for %s", ringNames[i], kind), b.changeComb(kind, func(comb *combs.Comb) {
		at := thresholdIndex(comb, ringNames[i])
		if at < 0 {
			at, comb.Thresholds = len(comb.Thresholds), append(comb.Thresholds, xstl.Threshold{Name: ringNames[i], Unit: "m"})
		}
		if t := &comb.Thresholds[at]; t.UpTo != 0 {
			t.UpTo = tidy(t.UpTo + gap - t.Value)
		}
		comb.Thresholds[at].Value = gap
	}))
}

func thresholdIndex(comb *combs.Comb, name string) int {
	if comb == nil {
		return -1
	}
	return slices.IndexFunc(comb.Thresholds, func(t xstl.Threshold) bool { return t.Name == name && t.For == "" })
}

// changeComb gives a kind that has no behaviour one that does nothing.
func (b *Bench) changeComb(kind string, change func(*combs.Comb)) step {
	comb := &combs.Comb{Kind: kind}
	if own := b.project.Combs[kind]; own != nil {
		comb = own.Clone()
	}
	return func(d *project.Draft) error {
		if len(comb.Otherwise) == 0 {
			halt, err := combs.ParseMode("halt")
			if err != nil {
				return err
			}
			comb.Otherwise = []combs.Mode{halt}
		}
		change(comb)
		return d.PutComb(comb)
	}
}

func (b *Bench) ringFields(kind string) (fields []Field) {
	fields = []Field{note("What its teeth mean by these words, measured from its surface. A lesson may set them again.")}
	for i, gap := range b.rings(kind) {
		fields = append(fields, NumberField(prose.Capital(ringNames[i])+", m", gap, func(gap float64) error { return b.setRing(kind, i, gap) }))
	}
	return fields
}
