package runtime

// The operations of terms, as the type Term describes them.
const (
	opTrue      = 0
	opNot       = 1
	opAnd       = 2
	opOr        = 3
	opSome      = 4
	opTracked   = 5
	opPresent   = 6
	opExists    = 7
	opState     = 8
	opDoing     = 9
	opEmitting  = 10
	opBelow     = 11
	opAtMost    = 12
	opEqual     = 13
	opUnequal   = 14
	opAtLeast   = 15
	opAbove     = 16
	opSame      = 17
	opDifferent = 18
	opRecall    = 19
	opBeyond    = 20
	opReaches   = 21
	opCovers    = 22
	opStep      = 23
	opVicinity  = 24
	opPoint     = 25
	opWord      = 26
	opMe        = 27
	opID        = 28
	opBound     = 29
	opVariable  = 30
	opWorld     = 31
	opMeasure   = 32
	opNumber    = 33
	opThreshold = 34
	opAbs       = 35
	opAdd       = 36
	opSubtract  = 37
	opMultiply  = 38
	opDivide    = 39
	opFixed     = 40 // a number that an agent calculates only when its thresholds change
)

const (
	deepestTerm = 300     // which keeps within the stack of every engine
	largestTerm = 1000000 // parts, each counted as often as it is used
)

func operationNumber(name string) int {
	return indexIn(" true not and or some tracked present exists state doing emitting < <= = != >= > same different recall "+
		"beyond reaches covers step vicinity point word me id bound variable world measure number threshold abs + - * / ", name)
}

func leastArguments(code int) int {
	switch code {
	case opTrue, opAnd, opOr, opRecall, opWord, opMe, opID, opBound, opWorld, opNumber, opThreshold:
		return 0
	case opNot, opSome, opTracked, opPresent, opExists, opState, opDoing, opEmitting, opVariable, opMeasure, opAbs:
		return 1
	case opBeyond, opReaches, opCovers, opPoint:
		return 3
	}
	return 2
}

// Links a term to its arguments, and looks up what it names. A term of the wrong sort does no harm: it is false, or missing.
func (p *Program) prepareTerm(row int) {
	t := &p.Terms[row]
	t.code = operationNumber(t.Op)
	t.answer = none
	t.isRemote = isRemote(t.code)
	t.depth = 1
	t.size = 1
	t.lowest = deepestTerm
	p.demand(t.code != none && len(t.Args) >= leastArguments(t.code) && t.Slot >= 0 && t.Slot < deepestTerm)
	for _, argument := range t.Args {
		p.row(argument, row)
		if p.Problem == "" {
			t.adopt(&p.Terms[argument])
		}
	}
	if t.depth > deepestTerm || t.size > largestTerm {
		p.Problem = tooLarge
	}
	if p.Problem == "" {
		p.resolve(t)
		p.fix(t)
	}
}

func (t *Term) adopt(part *Term) {
	t.parts = append(t.parts, part)
	t.first = t.parts[0]
	if len(t.parts) <= 2 {
		t.second = part
	}
	t.size += part.size
	t.listens = t.listens || part.listens
	t.isRemote = t.isRemote || part.isRemote
	if part.depth >= t.depth {
		t.depth = part.depth + 1
	}
	if part.lowest < t.lowest {
		t.lowest = part.lowest
	}
}

func isRemote(code int) bool {
	return code == opSome || code == opTracked || code == opRecall || code == opID || code == opVariable || code == opWorld
}

func (p *Program) resolve(t *Term) {
	if t.Slot >= p.slotCount {
		p.slotCount = t.Slot + 1
	}
	switch t.code {
	case opSome:
		p.resolveQuantifier(t)
	case opTracked:
		p.row(t.Row, len(p.Trackers))
		t.lowest = none
	case opEmitting:
		t.listens = true
		p.listens.addOnce(t.Text)
	case opVariable:
		p.listens.addOnce(t.Text)
	case opBound:
		t.lowest = t.Slot
	case opRecall:
		p.row(t.Row, len(p.Cells))
		t.lowest = none
	case opThreshold:
		p.row(t.Row, len(p.Thresholds))
	case opMeasure, opVicinity:
		t.index = MeasureNumber(t.Text)
		p.demand(t.index != none)
		p.usesPaths = p.usesPaths || needsPaths(t.index)
	case opBeyond, opStep:
		p.row(t.Slot, axisUp+1)
	case opReaches, opCovers:
		p.demand(t.parts[2].code == opPoint)
		for i := 3; i < len(t.parts); i++ {
			p.demand(t.parts[i].code == opStep)
		}
	}
}

func (p *Program) resolveQuantifier(t *Term) {
	p.demand(len(t.parts) == 1 || t.second.code == opVicinity)
	if !p.kinds.has(t.Text) {
		p.kinds.add(t.Text)
	}
	t.index = p.kinds.indexOf(t.Text)
	t.makeSieve(t.first)
	if t.lowest >= t.Slot {
		t.lowest = deepestTerm
		t.answer = p.answerCount
		p.answerCount++
	}
}

// Gives a term that is made of numbers and thresholds a place among an agent's tuning.
func (p *Program) fix(t *Term) {
	if t.code == opThreshold {
		t.code = opFixed
		t.index = t.Row
	} else if t.code >= opAbs && t.first.isFixed() && t.second.isFixed() {
		t.operation = t.code
		t.code = opFixed
		t.index = len(p.Thresholds) + len(p.fixed)
		t.depth = 1
		t.size = 1
		p.fixed = append(p.fixed, t)
	}
}

// Adds the names of the events that it speaks of in the present.
func (t *Term) addEvents(names *words) {
	if t.code == opEmitting {
		names.addOnce(t.Text)
	}
	for _, part := range t.parts {
		if part.listens {
			part.addEvents(names)
		}
	}
}

func (t *Term) isFixed() bool { return t.code == opNumber || t.code == opFixed }

func calculate(operation int, one float64, other float64) float64 {
	switch operation {
	case opAbs:
		return abs(one)
	case opAdd:
		return one + other
	case opSubtract:
		return one - other
	case opMultiply:
		return float64(one * other)
	}
	return divide(one, other)
}

// Nothing holds of a number that is missing.
func relates(relation int, one float64, other float64) bool {
	switch relation {
	case opBelow:
		return one < other
	case opAtMost:
		return one <= other
	case opEqual:
		return one == other
	case opUnequal:
		return one < other || one > other
	case opAtLeast:
		return one >= other
	}
	return one > other
}
