package replay

type pieces struct {
	list []string
}

func split(text string, separator string) *pieces {
	found := new(pieces)
	begin := 0
	at := find(text, separator, 0)
	for at >= 0 {
		found.list = append(found.list, part(text, begin, at))
		begin = at + size(separator)
		at = find(text, separator, begin)
	}
	found.list = append(found.list, part(text, begin, size(text)))
	return found
}

// Splits, and leaves out what is empty.
func words(text string, separator string) *pieces {
	found := new(pieces)
	for _, piece := range split(text, separator).list {
		if trim(piece) != "" {
			found.list = append(found.list, trim(piece))
		}
	}
	return found
}

func replace(text string, old string, fresh string) string {
	if find(text, old, 0) < 0 {
		return text
	}
	all := split(text, old)
	joined := all.list[0]
	for i := 1; i < len(all.list); i++ {
		joined = joined + fresh + all.list[i]
	}
	return joined
}

func begins(text string, prefix string) bool { return find(text, prefix, 0) == 0 }

func after(text string, prefix string) string { return part(text, size(prefix), size(text)) }

func isAmong(text string, at int, letters string) bool {
	return at >= 0 && at < size(text) && find(letters, part(text, at, at+1), 0) >= 0
}

func skip(text string, at int, letters string) int {
	for isAmong(text, at, letters) {
		at++
	}
	return at
}

func trim(text string) string {
	begin := skip(text, 0, " \t\r")
	last := size(text)
	for last > begin && isAmong(text, last-1, " \t\r") {
		last--
	}
	return part(text, begin, last)
}

func looksLikeFormula(text string) bool { return isAmong(text, skip(text, 0, "'"), "=+-@\t\r\n") }

// Removes the apostrophe that keeps a spreadsheet from running a name.
func unguard(text string) string {
	if begins(text, "'") && looksLikeFormula(text) {
		return after(text, "'")
	}
	return text
}

func isNumber(text string) bool {
	digits := "0123456789"
	begin := 0
	if isAmong(text, 0, "+-") {
		begin = 1
	}
	at := skip(text, begin, digits)
	if isAmong(text, at, ".") {
		at = skip(text, at+1, digits)
		begin++
	}
	if at > begin && isAmong(text, at, "eE") {
		begin = skip(text, at+1, "+-")
		at = skip(text, begin, digits)
	}
	return at > begin && at == size(text)
}

// Makes a name a cell of CSV, which a spreadsheet does not run.
func quoted(name string) string {
	text := name
	if looksLikeFormula(name) {
		text = "'" + name
	}
	if find(text, ",", 0) < 0 && find(text, "\"", 0) < 0 && find(text, "\n", 0) < 0 && find(text, "\r", 0) < 0 {
		return text
	}
	return "\"" + replace(text, "\"", "\"\"") + "\""
}

func secondsText(microseconds float64) string {
	if microseconds < 0 {
		return "-" + secondsText(-microseconds)
	}
	seconds := floor(microseconds / 1000000)
	text := wholeText(seconds) + "." + after(wholeText(microseconds-seconds*1000000+1000000), "1")
	for isAmong(text, size(text)-1, "0") {
		text = part(text, 0, size(text)-1)
	}
	if isAmong(text, size(text)-1, ".") {
		return part(text, 0, size(text)-1)
	}
	return text
}
