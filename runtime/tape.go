package runtime

// Saved is the whole state of an agent or a scene. Store both lists, with every digit of the numbers.
type Saved struct {
	Numbers []float64
	Words   []word
}

// NewSaved makes room for a state.
func NewSaved() *Saved {
	return new(Saved)
}

// Writes a state or reads it back. Each of its methods is given a value and returns the one to keep, so one list of fields
// serves both ways. What it reads is kept within bounds, so a damaged state cannot lead outside a list.
type tape struct {
	saved    *Saved
	reading  bool
	numberAt int
	wordAt   int
	isSame   bool // the state is of this very program

	firstNumber int // of the sections
	firstWord   int
	opened      int // the place of the one in hand
	nextNumber  int // of the section after that, or while writing, of its own
	nextWord    int

	name      word
	other     word
	names     words
	values    variables
	unwanted  conviction // takes what is read of a belief that the program lacks
	forgotten heldBelief
	nobody    Body
	silence   emission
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
	return len(saved.Numbers) >= 3 && t.number(0) == owner && t.number(0) == float64(len(saved.Numbers)) &&
		t.number(0) == float64(len(saved.Words))
}

func (t *tape) startSections() {
	t.firstNumber = t.numberAt
	t.firstWord = t.wordAt
	t.nextNumber = t.numberAt
	t.nextWord = t.wordAt
}

// Begins to write a section, or goes to the one with that shape. It is false if there is none.
func (t *tape) open(shape float64) bool {
	if !t.reading {
		t.opened = len(t.saved.Numbers)
		t.nextWord = len(t.saved.Words)
		t.number(shape)
		t.number(0)
		t.number(0)
		return true
	}
	// It is mostly the next one.
	if t.seek(shape, t.nextNumber, t.nextWord) {
		return true
	}
	return t.seek(shape, t.firstNumber, t.firstWord)
}

func (t *tape) seek(shape float64, numberAt int, wordAt int) bool {
	t.numberAt = numberAt
	t.wordAt = wordAt
	for t.numberAt+3 <= len(t.saved.Numbers) {
		found := t.number(0) == shape
		numbers := t.whole(0, 0, len(t.saved.Numbers))
		texts := t.whole(0, 0, len(t.saved.Words)-t.wordAt)
		if found {
			t.nextNumber = t.numberAt + numbers
			t.nextWord = t.wordAt + texts
			return true
		}
		t.numberAt += numbers
		t.wordAt += texts
	}
	return false
}

func (t *tape) close() {
	if !t.reading {
		t.saved.Numbers[t.opened+1] = float64(len(t.saved.Numbers) - t.opened - 3)
		t.saved.Numbers[t.opened+2] = float64(len(t.saved.Words) - t.nextWord)
	}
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

func (t *tape) whole(x int, least int, most int) int {
	return int(larger(float64(least), smaller(float64(most), t.number(float64(x)))))
}

// The length of a list each of whose items has a word.
func (t *tape) count(x int) int { return t.whole(x, 0, x+len(t.saved.Words)) }

func (t *tape) truth(flag bool) bool {
	if flag {
		return t.number(1) == 1
	}
	return t.number(0) == 1
}

func (t *tape) place(p *Point) {
	p.X = t.number(p.X)
	p.Y = t.number(p.Y)
	p.Z = t.number(p.Z)
}

func (t *tape) direction(d *Direction) {
	d.X = t.number(d.X)
	d.Y = t.number(d.Y)
}

func (t *tape) value(v *value) {
	v.has = t.truth(v.has)
	if v.has {
		v.text = t.text(v.text)
		v.number = t.number(v.number)
	}
}

// Some variables, past the first few.
func (t *tape) variables(v *variables, skipped int) {
	count := t.count(v.count - skipped)
	if t.reading {
		v.count = skipped
	}
	for i := skipped; i < skipped+count; i++ {
		if t.reading {
			v.add("")
		}
		v.items[i].name = t.text(v.items[i].name)
		t.value(&v.items[i].held)
	}
}

// What is seen of a body that stands still, but for its id and its first few variables.
func (t *tape) body(b *Body, skipped int) {
	t.name = t.text(b.kind)
	if t.reading {
		b.become(t.name)
	}
	b.headed = t.truth(b.headed)
	b.heading = t.number(b.heading)
	t.place(&b.pose.Box.Centre)
	t.place(&b.pose.Box.Half)
	t.direction(&b.pose.Box.Forward)
	t.words(&b.states, t.count(len(b.states.items)))
	t.variables(&b.variables, skipped)
}

func (t *tape) trail(trail *Trail) {
	t.direction(&trail.Forward)
	trail.Remembered = t.truth(trail.Remembered)
	trail.leapt = t.truth(trail.leapt)
	t.samples(trail)
}

// The items of a list whose length has been read or written.
func (t *tape) words(list *words, count int) {
	if t.reading {
		list.empty()
	}
	for i := range count {
		if t.reading {
			list.add("")
		}
		list.items[i] = t.text(list.items[i])
	}
}

func (t *tape) samples(trail *Trail) {
	trail.count = t.whole(trail.count, 0, mostSamples)
	for i := range trail.count {
		past := trail.sample(i)
		past.Time = t.number(past.Time)
		t.place(&past.Position)
	}
}
