package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/scene/tracks"
)

func pages(t *testing.T) map[string]string {
	paths, err := filepath.Glob("../../docs/*.md")
	require.NoError(t, err)
	texts := map[string]string{}
	for _, path := range append(paths, "../../README.md") {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		texts[path] = string(data)
	}
	return texts
}

func TestTheFilesShownInTheDocsLoad(t *testing.T) {
	loaded := 0
	for path, text := range pages(t) {
		for _, block := range regexp.MustCompile("(?s)```(comb|tracks)\n(.*?)```").FindAllStringSubmatch(text, -1) {
			var err error
			if loaded++; block[1] == "comb" {
				_, err = condnet.Parse(path, []byte(block[2]))
			} else {
				_, err = tracks.Parse(path, []byte(block[2]))
			}
			assert.NoError(t, err)
		}
	}
	assert.Positive(t, loaded)
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	for path, text := range pages(t) {
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)(#[^)]*)?\)`).FindAllStringSubmatch(text, -1) {
			assert.FileExists(t, filepath.Join(filepath.Dir(path), link[1]), path)
		}
	}
}

func TestEveryCommandIsInTheDocs(t *testing.T) {
	page := pages(t)[filepath.FromSlash("../../docs/commands.md")]
	for _, command := range rootCommand().Commands() {
		assert.True(t, strings.Contains(page, "`trainer "+command.Name()), command.Name())
	}
}
