package runtime

const (
	codeSpace        = 32
	codeQuote        = 34
	codeComma        = 44
	codeMinus        = 45
	codePoint        = 46
	codeZero         = 48
	codeColon        = 58
	codeOpenBracket  = 91
	codeBackslash    = 92
	codeCloseBracket = 93
	codeOpenBrace    = 123
	codeCloseBrace   = 125

	largestWhole = 9007199254740992.0 // 2^53, up to which every whole number is exact
	largestRow   = 100000000.0
	mostObjects  = 1000000
)

// Reads JSON one piece after another. After its first fault it reads nothing more, and every loop over it ends.
type jsonReader struct {
	source   string
	size     int
	at       int
	objects  int
	complete bool // a value has just ended
	key      word // of the field in hand
	text     word // the last string
	problem  string
}

func (r *jsonReader) begin(source string) {
	r.source = source
	r.size = unitCount(source)
	r.at = 0
	r.objects = 0
	r.complete = false
	r.problem = ""
}

func (r *jsonReader) fail() {
	if r.problem == "" {
		r.problem = damaged
	}
	r.at = r.size
}

// The next unit, or none at the end.
func (r *jsonReader) peek() int {
	if r.at < r.size {
		return unitAt(r.source, r.at)
	}
	return none
}

func (r *jsonReader) skipSpace() {
	for r.peek() >= 0 && r.peek() <= codeSpace {
		r.at++
	}
}

func (r *jsonReader) accept(code int) bool {
	r.skipSpace()
	if r.peek() != code {
		return false
	}
	r.at++
	return true
}

func (r *jsonReader) expect(code int) {
	if !r.accept(code) {
		r.fail()
	}
}

// Goes to the next member of an object or a list, and is false once there is none.
func (r *jsonReader) next(opening int, closing int) bool {
	if !r.complete {
		r.expect(opening)
	}
	if r.accept(closing) {
		r.complete = true
		return false
	}
	if r.complete {
		r.expect(codeComma)
	}
	r.complete = false
	return r.problem == ""
}

func (r *jsonReader) item() bool { return r.next(codeOpenBracket, codeCloseBracket) }

func (r *jsonReader) field() bool {
	if !r.complete {
		r.objects++
	}
	if r.objects > mostObjects && r.problem == "" {
		r.problem = tooLarge
		r.fail()
	}
	if !r.next(codeOpenBrace, codeCloseBrace) {
		return false
	}
	r.key = r.quoted()
	r.expect(codeColon)
	r.complete = false
	return r.problem == ""
}

func (r *jsonReader) quoted() string {
	r.expect(codeQuote)
	r.complete = true
	r.text = ""
	from := r.at
	for r.peek() != codeQuote {
		switch {
		case r.peek() < codeSpace:
			r.fail()
			return ""
		case r.peek() == codeBackslash:
			r.text += slice(r.source, from, r.at)
			r.escape()
			from = r.at
		default:
			r.at++
		}
	}
	r.text += slice(r.source, from, r.at)
	r.at++
	return r.text
}

func (r *jsonReader) escape() {
	if r.spells("\\u") {
		r.unicodeEscape()
		return
	}
	r.at++
	letters := "\"\\/bfnrt"
	meanings := "\"\\/\b\f\n\r\t"
	for i := range unitCount(letters) {
		if r.peek() == unitAt(letters, i) {
			r.text += slice(meanings, i, i+1)
			r.at++
			return
		}
	}
	r.fail()
}

// A character beyond 65535 is written as two halves of UTF-16.
func (r *jsonReader) unicodeEscape() {
	code := r.hexadecimal()
	if code >= 55296 && code < 56320 && r.spells("\\u") {
		second := r.hexadecimal() - 56320
		if second >= 0 && second < 1024 {
			code = 65536 + (code-55296)*1024 + second
		}
	}
	if r.problem != "" || code >= 55296 && code < 57344 {
		r.fail()
	} else {
		r.text += character(code)
	}
}

func (r *jsonReader) hexadecimal() int {
	code := 0
	for range 4 {
		digit := none
		for i := range 16 {
			if r.peek() == unitAt("0123456789abcdef", i) || r.peek() == unitAt("0123456789ABCDEF", i) {
				digit = i
			}
		}
		if digit == none {
			r.fail()
			return 0
		}
		code = code*16 + digit
		r.at++
	}
	return code
}

// Passes over some text, if that comes next.
func (r *jsonReader) spells(text string) bool {
	end := r.at + unitCount(text)
	if end > r.size || slice(r.source, r.at, end) != text {
		return false
	}
	r.at = end
	return true
}

func (r *jsonReader) truth() bool {
	r.skipSpace()
	r.complete = true
	if r.spells("true") {
		return true
	}
	if !r.spells("false") {
		r.fail()
	}
	return false
}

func (r *jsonReader) whole() int {
	number := r.decimal()
	if number != floor(number) || abs(number) > largestRow {
		r.fail()
		return 0
	}
	return int(number)
}

// Engines round long decimals differently. So a number is either a short decimal, or a list of a whole number and a power of two.
func (r *jsonReader) number() float64 {
	if !r.accept(codeOpenBracket) {
		return r.decimal()
	}
	number := r.decimal()
	r.expect(codeComma)
	power := r.whole()
	r.expect(codeCloseBracket)
	if power < -1100 || power > 1100 {
		r.fail()
		return 0
	}
	for range power {
		number *= 2
	}
	for range -power {
		number /= 2
	}
	return number
}

// Its digits and its scale are both exact, so the one division rounds as it should.
func (r *jsonReader) decimal() float64 {
	r.complete = true
	scale := 1.0
	if r.accept(codeMinus) {
		scale = -1
	}
	digits := 0.0
	count := 0
	fraction := false
	for r.peek() >= codeZero && r.peek() < codeZero+10 || r.peek() == codePoint && !fraction {
		if r.peek() == codePoint {
			fraction = true
		} else {
			digits = float64(digits*10) + float64(r.peek()-codeZero)
			count++
			if fraction {
				scale *= 10
			}
		}
		r.at++
	}
	if count == 0 || count > 22 || digits >= largestWhole {
		r.fail()
		return 0
	}
	return digits / scale
}
