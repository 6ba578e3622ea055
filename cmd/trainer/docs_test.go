package main

import (
	"io"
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
			loaded++
			if block[1] == "comb" {
				_, err = condnet.Parse(path, []byte(block[2]))
			} else {
				_, err = tracks.Parse(path, []byte(block[2]))
			}
			assert.NoError(t, err)
		}
	}
	assert.Positive(t, loaded)
}

func blocksOf(text, language string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(text, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

func trainer(t *testing.T, args ...string) string {
	var out strings.Builder
	command := rootCommand()
	command.SetArgs(args)
	command.SetOut(&out)
	command.SetErr(io.Discard)
	assert.NoError(t, command.ExecuteContext(t.Context()), args)
	return out.String()
}

func TestTheExamplesOfXSTLRun(t *testing.T) {
	page := pages(t)[filepath.FromSlash("../../docs/xstl.md")]
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("street.csv", []byte(blocksOf(page, "tracks")[0]), 0o600))
	for formula := range strings.Lines(strings.Join(blocksOf(page, "xstl"), "")) {
		assert.Regexp(t, `^0,(true|false)\n1,`, trainer(t, "eval", formula, "street.csv"))
	}
	for _, example := range strings.Split(strings.Join(blocksOf(page, "console"), ""), "$ trainer ")[1:] {
		line, want, _ := strings.Cut(example, "\n")
		args := regexp.MustCompile(`'[^']*'|\S+`).FindAllString(line, -1)
		for i := range args {
			args[i] = strings.Trim(args[i], "'")
		}
		assert.Equal(t, want, trainer(t, args...))
	}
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

// Commands within sentences have placeholders, so they cannot run. Their names and flags must exist.
func TestTheDocsNameOnlyCommandsAndFlagsThatExist(t *testing.T) {
	for path, text := range pages(t) {
		for _, span := range regexp.MustCompile("`trainer ([a-z][^`]*)`").FindAllStringSubmatch(text, -1) {
			root := rootCommand()
			root.InitDefaultHelpCmd()
			command, _, err := root.Find(strings.Fields(span[1]))
			require.NoError(t, err, path)
			for _, flag := range regexp.MustCompile(`--([a-z-]+)`).FindAllStringSubmatch(span[1], -1) {
				assert.NotNil(t, command.Flags().Lookup(flag[1]), "%s: %s has no %s", path, span[0], flag[0])
			}
		}
	}
}

func TestTheTestsAndBenchmarksThatTheDocsNameExist(t *testing.T) {
	for path, text := range pages(t) {
		for _, command := range regexp.MustCompile("go test [^`\n]*").FindAllString(text, -1) {
			folder := regexp.MustCompile(` \./(\w\S*)`).FindStringSubmatch(command)
			if folder == nil {
				continue
			}
			var source []byte
			files, _ := filepath.Glob(filepath.Join("../..", folder[1], "*_test.go"))
			for _, file := range files {
				data, err := os.ReadFile(file)
				require.NoError(t, err)
				source = append(source, data...)
			}
			for _, chosen := range regexp.MustCompile(`-(?:run|bench) '?([\w.][^ ']*)`).FindAllStringSubmatch(command, -1) {
				assert.True(t, regexp.MustCompile(`func \w*(`+chosen[1]+`)`).Match(source), "%s: %s", path, command)
			}
		}
	}
}
