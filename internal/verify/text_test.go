package verify

import (
	"bytes"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"
)

// reportAbout has one text wherever a user's can stand.
func reportAbout(name string) *Report {
	r := &Report{Project: name, Scenes: []SceneRun{{Name: name}}, Untried: []string{name}, Teeth: []ToothUse{{Kind: name, Name: name}},
		Remarks: []string{name}}
	for _, section := range []Section{Lessons, Requirements, Nets} {
		for _, status := range []Status{Failed, Passed, NotChecked} {
			c := Check{Section: section, Subject: name, Name: name, Status: status, Summary: name, Remedy: name, Details: []string{name}}
			if status == NotChecked {
				c.Summary = "it lacks " + name // which gets a capital
			}
			r.Checks = append(r.Checks, c)
		}
	}
	return r
}

var awkwardNames = []string{`</title><script>alert("&")</script>`, `"><img src=x onerror='y'>`,
	`]]> <!-- &amp; \" {{.}}`, "a.b * > c\nd\te"}

// asParsed is a page's elements, attributes and texts, as a browser finds them.
func asParsed(t *testing.T, r *Report) string {
	var page bytes.Buffer
	require.NoError(t, r.WriteHTML(&page))
	document, err := html.Parse(&page)
	require.NoError(t, err)
	var parts []string
	for node := range document.Descendants() {
		parts = append(parts, node.Data)
		for _, attribute := range node.Attr {
			parts = append(parts, attribute.Key+"="+attribute.Val)
		}
	}
	return strings.Join(parts, "\x00")
}

func TestANameChangesOnlyTheTextOfThePage(t *testing.T) {
	plain := asParsed(t, reportAbout("NAME"))
	require.Contains(t, plain, "NAME")
	for _, name := range awkwardNames {
		assert.Equal(t, strings.ReplaceAll(plain, "NAME", name), asParsed(t, reportAbout(name)))
	}
}

func TestANameReadsBackFromJUnit(t *testing.T) {
	for _, name := range append(awkwardNames, "a\rb", "\x01") {
		var file bytes.Buffer
		require.NoError(t, reportAbout(name).WriteJUnit(&file))
		var read struct {
			Suite struct {
				Name  string `xml:"name,attr"`
				Cases []struct {
					Class   string `xml:"classname,attr"`
					Name    string `xml:"name,attr"`
					Failure struct {
						Message string `xml:"message,attr"`
						Text    string `xml:",chardata"`
					} `xml:"failure"`
				} `xml:"testcase"`
			} `xml:"testsuite"`
		}
		require.NoError(t, xml.Unmarshal(file.Bytes(), &read))
		require.Len(t, read.Suite.Cases, 9)
		first, want := read.Suite.Cases[0], strings.ReplaceAll(name, "\x01", "\ufffd") // XML cannot hold that
		assert.Equal(t, []string{want, "lessons." + want, want, want, want},
			[]string{read.Suite.Name, first.Class, first.Name, first.Failure.Message, first.Failure.Text})
	}
}
