package replay

// A tracks file in its plain form.
type take struct {
	path    string
	trainee string
	seed    string
	columns *pieces
	rows    []*row
	sorted  []*row
	problem string
}

type row struct {
	line  int
	when  float64 // microseconds
	cells *pieces
}

func (t *take) refuse(line int, cause string) {
	if t.problem == "" {
		t.problem = t.path + ":" + wholeText(float64(line)) + ": " + cause +
			"\n  \"trainer import\" turns other forms of a take into the plain one."
	}
}

func (t *take) read(path string) {
	t.path = path
	t.trainee = ""
	t.seed = "0"
	t.problem = ""
	text := readText(path)
	if begins(text, "\ufeff") {
		text = after(text, "\ufeff")
	}
	lines := split(text, "\n")
	next := 0
	for next < len(lines.list) {
		line := lines.list[next]
		next++
		switch {
		case begins(line, "# understudy tracks:") && noteIn(trim(after(line, "# understudy tracks:"))) != "1":
			t.problem = path + ":" + wholeText(float64(next)) + ": this export reads only format 1 of the tracks file" +
				"\n  Export it again with a newer Understudy."
			return
		case begins(line, "# trainee:"):
			t.trainee = noteIn(trim(after(line, "# trainee:")))
		case begins(line, "# seed:"):
			t.seed = noteIn(trim(after(line, "# seed:")))
		case !t.isComment(line) && skip(line, 0, ", \t\r") < size(line):
			// A quoted cell may span lines.
			for len(split(line, "\"").list)%2 == 0 && next < len(lines.list) {
				line = line + "\n" + lines.list[next]
				next++
			}
			t.add(next, cellsIn(line))
		}
	}
	if len(t.rows) == 0 {
		t.refuse(1, "there are no rows")
	}
	t.sort(0, len(t.rows))
}

// A row whose first cell is a spreadsheet's error, such as #REF!, is no comment.
func (t *take) isComment(line string) bool {
	if !begins(line, "#") || t.columns == nil || begins(line, "# ") {
		return begins(line, "#")
	}
	first := split(line, ",").list[0]
	return first != "#N/A" && !isAmong(first, size(first)-1, "!?")
}

// A note is in quotes if it would otherwise span lines or cells. A spreadsheet pads its line with commas.
func noteIn(text string) string {
	for size(text) > 0 && isAmong(text, size(text)-1, ", ") {
		text = part(text, 0, size(text)-1)
	}
	if size(text) < 2 || !begins(text, "\"") {
		return text
	}
	note := ""
	backslash := ""
	for _, between := range split(part(text, 1, size(text)-1), "\\\\").list {
		piece := replace(replace(between, "\\x2c", ","), "\\x3b", ";")
		note = note + backslash + replace(replace(replace(replace(piece, "\\\"", "\""), "\\n", "\n"), "\\t", "\t"), "\\r", "\r")
		backslash = "\\"
	}
	return note
}

func cellsIn(line string) *pieces {
	cells := new(pieces)
	commas := split(line, ",")
	next := 0
	for next < len(commas.list) {
		text := commas.list[next]
		next++
		if begins(trim(text), "\"") {
			for len(split(text, "\"").list)%2 == 0 && next < len(commas.list) {
				text = text + "," + commas.list[next]
				next++
			}
			text = trim(text) + " "
			text = replace(part(text, 1, size(text)-1), "\"\"", "\"")
			if isAmong(text, size(text)-1, "\"") {
				text = part(text, 0, size(text)-1)
			}
		}
		cells.list = append(cells.list, trim(text))
	}
	return cells
}

func (t *take) add(line int, cells *pieces) {
	if t.columns == nil {
		t.columns = cells
		if t.column("t") < 0 || t.column("id") < 0 || t.column("x") < 0 || t.column("y") < 0 {
			t.refuse(line, "the columns t, id, x and y are needed, with commas between them")
		}
		return
	}
	if len(cells.list) != len(t.columns.list) {
		t.refuse(line, "the row does not have one cell for each column")
		return
	}
	added := new(row)
	added.line = line
	added.cells = cells
	if t.cellIn(added, "t") == "" || t.cellIn(added, "x") == "" || t.cellIn(added, "y") == "" {
		t.refuse(line, "the row has no time or no place")
	}
	added.when = floor(t.number(added, t.cellIn(added, "t"))*1000000 + 0.5)
	t.rows = append(t.rows, added)
	t.sorted = append(t.sorted, added)
}

func (t *take) column(name string) int {
	for i := range len(t.columns.list) {
		if t.columns.list[i] == name {
			return i
		}
	}
	return -1
}

func (t *take) cellIn(r *row, name string) string {
	index := t.column(name)
	if index < 0 {
		return ""
	}
	return r.cells.list[index]
}

func (t *take) text(r *row, name string) string { return unguard(t.cellIn(r, name)) }

func (t *take) number(r *row, text string) float64 {
	if isNumber(text) {
		return parseNumber(text)
	}
	if text != "" {
		t.refuse(r.line, "\""+text+"\" is not a number")
	}
	return 0
}

// Puts some rows in order of time, by merging.
func (t *take) sort(begin int, limit int) {
	if limit-begin < 2 {
		return
	}
	middle := int(float64(begin+limit) / 2)
	t.sort(begin, middle)
	t.sort(middle, limit)
	left := begin
	right := middle
	for i := begin; i < limit; i++ {
		if right == limit || left < middle && t.rows[left].when <= t.rows[right].when {
			t.sorted[i] = t.rows[left]
			left++
		} else {
			t.sorted[i] = t.rows[right]
			right++
		}
	}
	for i := begin; i < limit; i++ {
		t.rows[i] = t.sorted[i]
	}
}

// The body that is named, or else the one in the note, or else the only one that has actions, or the only one.
func (t *take) findTrainee(named string) {
	if named != "" {
		t.trainee = named
	}
	actor := ""
	actors := 0
	alone := true
	for _, r := range t.rows {
		id := t.text(r, "id")
		if id == t.trainee {
			return
		}
		if t.cellIn(r, "action") != "" && id != actor {
			actor = id
			actors++
		}
		alone = alone && id == t.text(t.rows[0], "id")
	}
	switch {
	case t.trainee != "":
		t.problem = t.path + ": no body has the id \"" + t.trainee + "\""
	case actors == 1:
		t.trainee = actor
	case alone:
		t.trainee = t.text(t.rows[0], "id")
	default:
		t.problem = t.path + ": the trainee is unknown\n  Name it with --agent."
	}
}
