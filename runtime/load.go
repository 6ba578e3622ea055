package runtime

const (
	longestProgram = 32000000 // characters

	damaged  = "The program is damaged. Export the behaviour again."
	tooLarge = "The program is too large. Split the behaviour, and export it again."
	tooNew   = "The program is from a later version of Understudy. Export the runtime again with that version."
)

// NewProgram reads a program from the text of its file. If that cannot be run, its problem says why, and so does that of its agents.
func NewProgram(text string) *Program {
	p := new(Program)
	p.start(text)
	return p
}

func (p *Program) start(text string) {
	if unitCount(text) > longestProgram {
		p.Problem = tooLarge
		return
	}
	r := &p.reader
	r.begin(text)
	p.read(r)
	r.skipSpace()
	if r.peek() != none {
		r.fail()
	}
	p.Problem = r.problem
	if p.Version > ProgramVersion {
		p.Problem = tooNew
	}
	r.begin("")
	p.Prepare()
}
