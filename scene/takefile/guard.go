package takefile

import "strings"

// Guard puts an apostrophe before a name that a spreadsheet would run as a formula.
func Guard(name string) string {
	if looksLikeFormula(name) {
		return "'" + name
	}
	return name
}

// Unguard undoes Guard.
func Unguard(cell string) string {
	if looksLikeFormula(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// looksLikeFormula passes over apostrophes, so that a name's own are kept. A spreadsheet passes over tabs and line ends.
func looksLikeFormula(text string) bool {
	for i := range len(text) {
		if c := text[i]; c != '\'' {
			return c == '=' || c == '+' || c == '-' || c == '@' || c == '\t' || c == '\r' || c == '\n'
		}
	}
	return false
}
