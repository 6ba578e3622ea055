package yamlfile

import (
	"regexp"
	"sort"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
)

var problemPattern = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// plainProblems puts the library's commonest complaints in a designer's words.
var plainProblems = strings.NewReplacer(
	"did not find expected key", "this line does not fit the keys above it",
	"did not find expected '-' indicator", "this line does not fit the list above it",
	"did not find expected ',' or '}'", `a comma or a closing "}" is missing`,
	"did not find expected ',' or ']'", `a comma or a closing "]" is missing`,
	"did not find expected node content", "a value is missing, or a bracket is never closed",
	"could not find expected ':'", "this line has no key with a colon and a space after it",
	"mapping values are not allowed in this context", "no key can begin here",
	"found character that cannot start any token", "a sign such as @ cannot begin a key or a value",
	"found unexpected end of stream", "these quotes are never closed",
	"unknown anchor", "there is no anchor", " referenced", "",
	"exceeded max depth of 10000", tooDeep)

// locate finds the first line at which the text has its fault. The library names only the line where the enclosing block begins.
func locate(text string, err error) *diag.Error {
	ends := []int{0}
	for line := range strings.Lines(text) {
		ends = append(ends, ends[len(ends)-1]+len(line))
	}
	line := 0
	if named := problemPattern.FindStringSubmatch(err.Error()); named != nil {
		line, _ = strconv.Atoi(named[1]) // it may name none
	}
	line = max(0, min(line, len(ends))-1)
	line += sort.Search(len(ends)-1-line, func(more int) bool {
		_, partial := decode(text[:ends[line+more]])
		return partial != nil && partial.Error() == err.Error()
	})
	if line > 1 && strings.Contains(text[ends[line-2]:ends[line-1]], ":\u00a0") { // that line was read as text that goes on
		line--
	}
	written := text[ends[max(0, line-1)]:ends[line]]
	fault := &diag.Error{Line: max(1, line), Column: 1 + len(written) - len(strings.TrimLeft(written, " ")),
		Cause:  plainProblems.Replace(problemPattern.ReplaceAllString(err.Error(), "")),
		Remedy: "Indent with spaces, close every bracket, and quote text that holds a colon or begins with a sign."}
	switch text := strings.TrimLeft(written, " "); {
	case strings.HasPrefix(text, "\t"):
		fault.Cause = "this line is indented with a tab"
	case strings.HasPrefix(text, "```"):
		fault.Cause, fault.Remedy = "this is a fence of Markdown, which came with the text", "Remove it, and the one at the end."
	case strings.HasPrefix(text, "<<<<<<<"):
		fault.Cause, fault.Remedy = "a merge left a conflict here", "Keep the lines that you want, and remove the marks."
	case strings.Contains(text, "\u00a0"):
		fault.Cause, fault.Remedy = "this line holds a no-break space, as text from a web page may", "Type its spaces again."
	}
	return fault
}
