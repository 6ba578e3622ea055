package export

// Two exports can also meet without sharing a file. That is seen by reading the exported files that lie in the folder.

import (
	"bytes"
	"fmt"
	"html"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"understudy/engines"
	"understudy/internal/base/diag"
)

// codeHeading opens each file of code, as [Notice] does each net.
const codeHeading = "Code " + mark + ". DO NOT EDIT."

func hasHeading(data []byte) bool {
	head := data[:min(512, len(data))]
	return bytes.Contains(head, []byte(codeHeading)) || bytes.Contains(head, []byte(Notice)) || bytes.HasPrefix(head, []byte(programOpening))
}

var (
	codeTitle = regexp.MustCompile(`(?s)Exporting the behaviour “(.*?)”[\s/#-]+again`)
	netTitles = map[string]*regexp.Regexp{
		".json": regexp.MustCompile(`(?m)^  "name": "(.*)",`),
		".pnml": regexp.MustCompile(`<name>\s*<text>(.*?)</text>`),
		".svg":  regexp.MustCompile(`<title>(.*?)</title>`),
		".dot":  regexp.MustCompile(`graph \[label=(?:"|<.*?<font[^>]*>)(.*?)(?:", labelloc|</font>)`),
	}
	commentBreak = regexp.MustCompile(`\r?\n(//|#|--) `)
)

// titleIn is the name that an exported file gives its behaviour. It is empty if the file gives none.
func titleIn(name string, data []byte) string {
	pattern := netTitles[path.Ext(name)]
	if pattern == nil {
		pattern = codeTitle
	}
	match := pattern.FindSubmatch(data[:min(4096, len(data))])
	if match == nil {
		return ""
	}
	return html.UnescapeString(commentBreak.ReplaceAllString(string(match[1]), " "))
}

// globalNames finds, by a file's extension, the names that it declares for a whole game.
var globalNames = map[string]*regexp.Regexp{
	".gd": regexp.MustCompile(`(?m)^class_name (\w+)`),
	".h":  regexp.MustCompile(`(?m)^(?:#define (\w+) |typedef struct (\w+)|(?:const )?\w+ \*?(\w+)\(.*;)`),
}

func declaredIn(name string, data []byte) (names []string) {
	if pattern := globalNames[path.Ext(name)]; pattern != nil {
		for _, match := range pattern.FindAllSubmatch(data, -1) {
			names = append(names, string(bytes.Join(match[1:], nil)))
		}
	}
	if prefix := facePrefix.FindSubmatch(data); prefix != nil {
		face, _ := engines.Files.ReadFile("c/understudy-face.h") // it is embedded
		for _, match := range faceName.FindAllSubmatch(face, -1) {
			names = append(names, string(prefix[1])+string(match[1]))
		}
	}
	return names
}

// A header in C gives a prefix to the names of a shared one.
var (
	facePrefix = regexp.MustCompile(`(?m)^#define UNDERSTUDY_OWN\(name\) (\w+)##name`)
	faceName   = regexp.MustCompile(`UNDERSTUDY_OWN\((\w+)\)`)
)

// lookAtNeighbours refuses a class or a symbol that another export has, and notes an export of this behaviour under an older name.
func (p *plan) lookAtNeighbours() error {
	for _, file := range p.files {
		declared, title := declaredIn(file.Name, file.Data), titleIn(file.Name, file.Data)
		if file.shared || len(declared) == 0 && title == "" {
			continue
		}
		alike, _ := fs.Glob(p.folder, strings.Repeat("*/", strings.Count(file.Name, "/"))+"*"+path.Ext(file.Name)) // it is well formed
		for _, other := range alike {
			if slices.ContainsFunc(p.files, func(own File) bool { return strings.EqualFold(own.Name, other) }) || p.isForOtherGodot(other) {
				continue
			}
			data, err := p.folder.ReadFileUpTo(other, largestFile)
			if err != nil || !hasHeading(data) {
				continue
			}
			for _, name := range declaredIn(other, data) {
				if slices.Contains(declared, name) {
					return &diag.Error{File: p.folder.Path(other),
						Cause:  fmt.Sprintf("this export declares %s, and %q would too, so nothing was written", name, p.source.name()),
						Remedy: "Rename one of the two, or delete the other's files."}
				}
			}
			if title != "" && title == titleIn(other, data) && len(p.claims(other)) == 0 {
				p.noteOlderName(other, file.Name)
			}
		}
	}
	return nil
}

func (p *plan) noteOlderName(older, present string) {
	p.notes = append(p.notes, fmt.Sprintf(
		"%s is an older export of %q, and no longer follows it. Use %s in your game, and delete the older.",
		p.folder.Path(older), p.source.name(), present))
}
