package rename

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"understudy/internal/project"
)

const spaceAndComments = `(?:\s|#[^\r\n]*[\r\n])*`

// listStart matches from a key to the bracket or dash that begins its list, or else to the end of its line.
var listStart = regexp.MustCompile(`^\w+["']?\s*:(?:` + spaceAndComments + `(?:(\[)|(-)\s)|[^\r\n]*)`)

// record puts the renames at the head of the list in project.yaml.
func (plan *Plan) record(f *file, _ *project.Project) error {
	for _, r := range plan.renames {
		item := fmt.Sprintf("{%s: %s, to: %s}", r.Sort, yamlText(r.From), yamlText(r.To))
		scalars, err := scalarsOf(f.text, "renamed")
		if err != nil {
			return err
		}
		key, has := keysOf(scalars)["renamed"]
		if !has {
			if err := f.startList(item); err != nil {
				return err
			}
			continue
		}
		at := key.offsets[0]
		switch found := listStart.FindStringSubmatchIndex(f.text[at:]); {
		case found == nil: // the last check reports it
		case found[2] >= 0:
			f.splice(edit{at + found[3], 0, item + ", "})
		case found[4] >= 0:
			f.splice(edit{at + found[4], 0, "- " + item + f.lineEnd() + f.indentAt(at+found[4])})
		default:
			f.splice(edit{at + found[1], 0, f.lineEnd() + f.indentAt(at) + "  - " + item})
		}
	}
	return nil
}

var documentEnd = regexp.MustCompile(`(?m)^(\.\.\.|---)\s*\z|\z`)

func (f *file) startList(item string) error {
	scalars, err := scalarsOf(f.text, "format")
	key := keysOf(scalars)["format"]
	if err != nil || key.offsets == nil {
		return err
	}
	offset, separator := f.ahead(key)
	if key.inFlow {
		f.splice(edit{offset, 0, "renamed: [" + item + "]" + separator})
		return nil
	}
	text := separator + "# Former names, the newest first. Old takes are read by them." + separator + "renamed:" + separator +
		"  - " + item + f.lineEnd()
	end := documentEnd.FindStringIndex(f.text)[0]
	if !strings.HasSuffix(f.text[:end], f.lineEnd()) {
		text = f.lineEnd() + text
	}
	f.splice(edit{end, 0, text})
	return nil
}

func yamlText(name string) string {
	if project.IsName(name) && !strings.EqualFold(name, "null") {
		return name
	}
	return strconv.Quote(name)
}
