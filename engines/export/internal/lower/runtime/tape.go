package runtime

// Upper bounds on what an agent or a scene saves.
const (
	savedOfCell   = 2 + 2*mostWindows
	savedOfMemory = cellCount*savedOfCell + trackerCount*(1+mostTracked*mostCells*savedOfCell)
	savedOfNet    = conditionCount + timerCount + modeCount*(6+mostParts) + toothCount*(8+2*variableCount) + mostActs*(8+2*givenCount)
	savedOfMind   = mostKnown*(18+4*mostSamples+stateCount+2*variableCount+beliefCount) + 3*beliefCount + ruleCount + rosterCount + savedOfSteps
	savedNumbers  = 16 + drawnCount + savedOfNet + savedOfMemory + mostBodies*(4+4*mostSamples) + savedOfMind
	savedWords    = modeCount + toothCount*(1+variableCount+mostQueued+mostServed) + mostActs*(1+givenCount) + trackerCount*mostTracked + mostBodies +
		mostKnown*(2+variableCount) + beliefCount + rosterCount*mostSubjects + savedUnseen
)

// Saved is the whole state of an agent or a scene. Store both lists, with every digit of the numbers.
type Saved struct {
	Numbers []float64 `most:"savedNumbers"`
	Words   []word    `most:"savedWords"`
}

// NewSaved makes room for a state.
func NewSaved() *Saved {
	return new(Saved)
}

// Writes a state or reads it back. Each of its methods is given a value and returns the one to keep, so one list of fields serves both ways.
type tape struct {
	saved    *Saved
	reading  bool
	numberAt int
	wordAt   int
}

// The first three numbers tell whose state it is, and how long its lists are.
func (t *tape) record(saved *Saved, owner float64) {
	t.saved = saved
	t.reading = false
	saved.Numbers = saved.Numbers[:0]
	saved.Words = saved.Words[:0]
	t.number(owner)
	t.number(0)
	t.number(0)
}

func (t *tape) seal() {
	t.saved.Numbers[1] = float64(len(t.saved.Numbers))
	t.saved.Numbers[2] = float64(len(t.saved.Words))
}

func (t *tape) play(saved *Saved, owner float64) bool {
	t.saved = saved
	t.reading = true
	t.numberAt = 0
	t.wordAt = 0
	return len(saved.Numbers) >= 3 && t.number(0) == owner && t.number(0) == float64(len(saved.Numbers)) && t.number(0) == float64(len(saved.Words))
}

func (t *tape) number(x float64) float64 {
	if !t.reading {
		t.saved.Numbers = append(t.saved.Numbers, x)
	} else if t.numberAt < len(t.saved.Numbers) {
		t.numberAt++
		return t.saved.Numbers[t.numberAt-1]
	}
	return x
}

func (t *tape) text(kept string) string {
	if !t.reading {
		t.saved.Words = append(t.saved.Words, kept)
	} else if t.wordAt < len(t.saved.Words) {
		t.wordAt++
		return t.saved.Words[t.wordAt-1]
	}
	return kept
}

// The bounds keep a damaged state from leading outside a list.
func (t *tape) whole(x int, least int, most int) int {
	return int(larger(float64(least), smaller(float64(most), t.number(float64(x)))))
}

func (t *tape) truth(flag bool) bool {
	if flag {
		return t.number(1) == 1
	}
	return t.number(0) == 1
}

func (t *tape) place(p *point) {
	p.x = t.number(p.x)
	p.y = t.number(p.y)
	p.z = t.number(p.z)
}

func (t *tape) variable(v *value) {
	v.has = t.truth(v.has)
	if v.has {
		v.text = t.text(v.text)
		v.number = t.number(v.number)
	}
}
