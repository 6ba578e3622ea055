// Package godotproject reads and edits a project.godot. An edit only inserts, so that all else stays byte for byte.
//
// The file looks like an INI file, but a value is a Godot variant: it may span lines, and its strings may hold anything.
package godotproject

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/diag"
)

var token = regexp.MustCompile(`(?s)"(?:[^"\\]|\\.)*"|;[^\n]*|[^\s\x{feff}";=,()\[\]{}]+|[^ \t\r\x{feff}]`)

// A statement is a section's heading or a setting, without its comments.
type statement struct {
	tokens []string
	ends   []int // of each, in the text
}

func (s statement) isHeading() bool { return s.tokens[0] == "[" }

// parse gives the statements before the first that is not whole, and where that begins. That is -1 if all are.
func parse(text string) (all []statement, broken int) {
	var next statement
	depth := 0
	text += "\n"
	for _, at := range token.FindAllStringIndex(text, -1) {
		word := text[at[0]:at[1]]
		switch {
		case word[0] == ';', word == "\n" && (depth > 0 || len(next.tokens) == 0 || next.tokens[len(next.tokens)-1] == "="):
			continue
		case word == "\n" && (next.isHeading() || slices.Index(next.tokens, "=") > 0 && next.tokens[0][0] != '<'):
			all, next = append(all, next), statement{}
			continue
		case word == "\n":
			return all, next.ends[0]
		case word == `"`:
			return all, at[0]
		case word == "(", word == "[", word == "{":
			depth++
		case word == ")", word == "]", word == "}":
			depth--
		}
		next.tokens, next.ends = append(next.tokens, word), append(next.ends, at[1])
	}
	if len(next.tokens) > 0 {
		return all, next.ends[0]
	}
	return all, -1
}

// find gives the last setting of a name such as "section/key", and the last heading of its section. Either may have no tokens.
func find(all []statement, name string) (setting, heading statement) {
	section := ""
	for _, s := range all {
		if !s.isHeading() {
			if section+strings.Trim(s.tokens[0], `"`) == name {
				setting = s
			}
			continue
		}
		section = strings.Trim(strings.Join(s.tokens, ""), "[]") + "/"
		if strings.HasPrefix(name, section) {
			heading = s
		}
	}
	return setting, heading
}

// Major is the version of Godot that the settings are for: 3, 4, or 0 if they do not tell.
func Major(text string) int {
	const firstOfFour = 5
	all, _ := parse(text)
	setting, _ := find(all, "config_version")
	if len(setting.tokens) < 3 {
		return 0
	}
	switch version, _ := strconv.Atoi(setting.tokens[2]); {
	case version >= firstOfFour:
		return 4
	case version > 0:
		return 3
	}
	return 0
}

// Enable adds a plugin to those that are enabled, unless it is among them. Messages call the text file.
func Enable(file, text, plugin string) (string, error) {
	refuse := func(at int) (string, error) {
		return "", &diag.Error{File: file, Line: 1 + strings.Count(text[:at], "\n"), Cause: "this setting cannot be read, so nothing was written",
			Remedy: "Mend it, so that Godot opens the project, and try again."}
	}
	all, broken := parse(text)
	if broken >= 0 {
		return refuse(broken)
	}
	newline, quoted := "\n", `"`+plugin+`"`
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	line := "enabled=PackedStringArray(" + quoted + ")"
	setting, heading := find(all, "editor_plugins/enabled")
	last := len(setting.tokens) - 1
	switch {
	case slices.Contains(setting.tokens, quoted):
		return text, nil
	case last < 0 && heading.tokens == nil:
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += newline
		}
		return text + newline + "[editor_plugins]" + newline + newline + line + newline, nil
	case last < 0:
		at := heading.ends[len(heading.ends)-1]
		at += strings.IndexAny(text[at:]+"\n", "\r\n")
		return text[:at] + newline + newline + line + text[at:], nil
	case !slices.Contains([]string{")", "]"}, setting.tokens[last]):
		return refuse(setting.ends[0])
	case !slices.Contains([]string{"(", "[", ","}, setting.tokens[last-1]):
		quoted = ", " + quoted
	}
	at := setting.ends[last-1]
	return text[:at] + quoted + text[at:], nil
}
