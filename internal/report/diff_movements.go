package report

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"understudy/condnet/combs"
	"understudy/runtime"
	"understudy/xstl"
)

// A movementNumber is one that a change of a movement can be told by.
type movementNumber struct {
	name  string
	field func(*combs.Movement) *float64
	words func(float64) string
}

var movementNumbers = []movementNumber{
	{"distance", func(m *combs.Movement) *float64 { return &m.Distance }, inUnit("m")},
	{"time behind", func(m *combs.Movement) *float64 { return &m.Headway }, inUnit("s")},
	{"place to the side", func(m *combs.Movement) *float64 { return &m.Left }, toSide("left", "right")},
	{"place lengthwise", func(m *combs.Movement) *float64 { return &m.Ahead }, toSide("ahead", "behind")},
	{"height", func(m *combs.Movement) *float64 { return &m.Up }, toSide("higher", "lower")},
	{"speed", func(m *combs.Movement) *float64 { return &m.Speed }, inUnit("m/s")},
	{"closing time", func(m *combs.Movement) *float64 { return &m.Closing }, func(seconds float64) string {
		return inUnit("s")(cmp.Or(seconds, runtime.UsualClosing)) + given(seconds == 0, " (by default)")
	}},
	{"berth", func(m *combs.Movement) *float64 { return &m.Berth }, inUnit("m")},
	{"time by which it aims ahead", func(m *combs.Movement) *float64 { return &m.Lead }, inUnit("s")},
}

func inUnit(unit string) func(float64) string {
	return func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) + " " + unit }
}

func toSide(positive, negative string) func(float64) string {
	return func(metres float64) string {
		return inUnit("m")(math.Abs(metres)) + given(metres > 0, " "+positive) + given(metres < 0, " "+negative)
	}
}

// retuning tells each number of a movement that has changed. It is empty if the modes differ in anything else.
func retuning(was, now []combs.Mode) string {
	before, after := combs.Mode{Parts: was}.Movements(), combs.Mode{Parts: now}.Movements()
	if len(before) != len(after) || aroundMovements(was) != aroundMovements(now) {
		return ""
	}
	var sentences []string
	for i, movement := range after {
		retuned, where := *before[i], cmp.Or(given(sentences == nil, "in "), "In ")+quote(movement.Words())+", the "
		for _, number := range movementNumbers {
			if from, to := number.field(&retuned), number.field(movement); *from != *to {
				sentences = append(sentences, where+number.name+" "+fromTo(number.words(*from), number.words(*to)))
				*from, where = *to, "The "
			}
		}
		if retuned != *movement {
			return ""
		}
	}
	return strings.Join(sentences, " ")
}

// aroundMovements is the text of some modes, with the same movement in the place of each.
func aroundMovements(modes []combs.Mode) string {
	return combs.ModesInWords(standingStill(modes), (*xstl.Formula).String)
}

func standingStill(modes []combs.Mode) (still []combs.Mode) {
	for _, mode := range modes {
		if mode.Move != nil {
			mode.Move = &combs.Movement{Law: runtime.Law{Verb: runtime.Stand}}
		}
		mode.Parts = standingStill(mode.Parts)
		still = append(still, mode)
	}
	return still
}
