// Package manual shows the program's own docs: as web pages that need no network, and their tables of keys as data.
package manual

import (
	"bytes"
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"

	"understudy/docs"
	"understudy/internal/base/disk"
)

const firstPage = "studio.html"

const layout = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">
<title>%s – Understudy</title><style>
body { font: 16px/1.5 system-ui, sans-serif; display: flex; gap: 3em; margin: 2em }
nav a { display: block; white-space: nowrap } main { max-width: 52em; min-width: 0 } img { max-width: 100%% }
pre { overflow-x: auto; padding: 1em; background: #8882 } table { border-collapse: collapse }
td, th { border: 1px solid #8885; padding: .3em .6em; text-align: left; vertical-align: top }
</style><nav>%s</nav><main>%s</main></html>`

var (
	pageLink   = regexp.MustCompile(`href="([a-z-]+)\.md`)
	sourceLink = regexp.MustCompile(`<a href="\.\./[^"]*">(.*?)</a>`) // which the program does not carry
)

// Write puts the manual into a folder, and returns the path of its first page.
func Write(folder disk.Setting) (first string, err error) {
	files, err := webPages()
	if err != nil {
		return "", err
	}
	for name, data := range files {
		if file := folder.Within(name); !bytes.Equal(file.Read(), data) {
			if err := file.Write(data); err != nil {
				return "", err
			}
		}
	}
	return string(folder.Within(firstPage)), nil
}

// webPages gives the pages and their pictures by name.
func webPages() (map[string][]byte, error) {
	files, pages := map[string][]byte{}, map[string][]byte{}
	var contents strings.Builder
	err := fs.WalkDir(docs.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := docs.Files.ReadFile(name)
		if stem, isPage := strings.CutSuffix(name, ".md"); isPage {
			pages[stem+".html"] = data
			fmt.Fprintf(&contents, `<a href="%s.html">%s</a>`, stem, html.EscapeString(titleOf(data)))
		} else {
			files[name] = data
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	for name, page := range pages {
		var body strings.Builder
		if err := markdown.Convert(page, &body); err != nil {
			return nil, err
		}
		linked := sourceLink.ReplaceAllString(pageLink.ReplaceAllString(body.String(), `href="$1.html`), "$1")
		files[name] = fmt.Appendf(nil, layout, html.EscapeString(titleOf(page)), &contents, linked)
	}
	return files, nil
}

func titleOf(page []byte) string {
	line, _, _ := strings.Cut(string(page), "\n")
	return strings.TrimSpace(strings.TrimPrefix(line, "#"))
}
