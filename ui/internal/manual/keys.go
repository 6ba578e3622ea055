package manual

import (
	"regexp"
	"strings"

	"understudy/docs"
)

// A Table is what one page says of its keys.
type Table struct {
	Title string
	Rows  [][2]string
}

var (
	keysHeading = regexp.MustCompile(`(?im)^## .*\bkeys$`)
	link        = regexp.MustCompile(`\[(.*?)\]\(.*?\)`)
	marks       = strings.NewReplacer("**", "", "`", "")
)

// Keys reads the tables of keys in the pages about the studio, so that they are written once.
func Keys() (tables []Table) {
	for _, name := range []string{"studio.md", "teaching.md", "building.md"} {
		page, _ := docs.Files.ReadFile(name) // a test holds that each is there
		at := keysHeading.FindIndex(page)
		if at == nil {
			continue
		}
		section, _, _ := strings.Cut(string(page[at[1]:]), "\n## ")
		_, rows, _ := strings.Cut(section, "|---|---|\n")
		table := Table{Title: titleOf(page)}
		for line := range strings.Lines(marks.Replace(link.ReplaceAllString(rows, "$1"))) {
			if cells := strings.Split(line, "|"); len(cells) == 4 {
				table.Rows = append(table.Rows, [2]string{strings.TrimSpace(cells[1]), strings.TrimSpace(cells[2])})
			}
		}
		tables = append(tables, table)
	}
	return tables
}
