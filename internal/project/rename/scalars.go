package rename

// The YAML parser does not say exactly where a value stands in the file. So each place where
// the word is typed gets a tag that holds its offset, and the tags are looked for in what is parsed.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// A scalar is a key or a single value.
type scalar struct {
	path    string // such as "cast/2/kind" for a value, and "cast/2/kind:" for its key
	text    string
	tagged  string
	offsets []int // of the word that was sought, wherever it stands in the text
	style   token.Type
	inFlow  bool // it is a key between braces
}

var tagPattern = regexp.MustCompile("\ue000([0-9]+)\ue001")

// scalarsOf lists a document's scalars, and finds a word in them.
func scalarsOf(text, word string) ([]scalar, error) {
	parsed, err := parser.ParseBytes([]byte(lineEndPattern.ReplaceAllString(tagged(text, word), "\n")), 0)
	if err != nil {
		return nil, err
	}
	w := &walker{word: word, anchors: map[string]ast.Node{}}
	for _, document := range parsed.Docs {
		w.walk(document.Body, "", false)
	}
	return w.scalars, nil
}

func tagged(text, word string) string {
	var out strings.Builder
	for at := 0; at < len(text); {
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[min(len(text), at+len(word)):])
		if word != "" && strings.HasPrefix(text[at:], word) && before != '\\' && !joinsWord(before) && !joinsWord(after) {
			out.WriteString("\ue000" + strconv.Itoa(at) + "\ue001")
			at += len(word)
		} else {
			out.WriteByte(text[at])
			at++
		}
	}
	return out.String()
}

func joinsWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// A step's name may hold the signs that a path is made with.
var pathSigns = strings.NewReplacer("/", "_", ":", "_")

type walker struct {
	word    string
	anchors map[string]ast.Node
	open    []ast.Node // the aliases being followed, as one may lead to itself
	scalars []scalar
}

func (w *walker) plain(n ast.Node) string {
	return tagPattern.ReplaceAllLiteralString(n.GetToken().Value, w.word)
}

func (w *walker) walk(n ast.Node, path string, inFlow bool) {
	below := func(step string) string { return strings.TrimPrefix(path+"/"+pathSigns.Replace(step), "/") }
	switch n := n.(type) {
	case *ast.AnchorNode:
		w.anchors[w.plain(n.Name)] = n.Value
		w.walk(n.Value, path, inFlow)
	case *ast.AliasNode:
		if !slices.Contains(w.open, ast.Node(n)) {
			w.open = append(w.open, n)
			w.walk(w.anchors[w.plain(n.Value)], path, inFlow)
			w.open = w.open[:len(w.open)-1]
		}
	case *ast.TagNode:
		w.walk(n.Value, path, inFlow)
	case *ast.LiteralNode:
		w.walk(n.Value, path, inFlow)
	case *ast.MappingNode:
		for _, entry := range n.Values {
			w.walk(entry.Key, below(w.plain(entry.Key))+":", n.IsFlowStyle)
			w.walk(entry.Value, below(w.plain(entry.Key)), false)
		}
	case *ast.SequenceNode:
		for i, item := range n.Values {
			w.walk(item, below(strconv.Itoa(i)), false)
		}
	case ast.ScalarNode:
		found := scalar{path: path, text: w.plain(n), tagged: n.GetToken().Value, style: n.GetToken().Type, inFlow: inFlow}
		found.offsets = offsetsIn(found.tagged)
		w.scalars = append(w.scalars, found)
	}
}

func offsetsIn(tagged string) (offsets []int) {
	for _, tag := range tagPattern.FindAllStringSubmatch(tagged, -1) {
		offset, _ := strconv.Atoi(tag[1]) // the pattern has only digits
		offsets = append(offsets, offset)
	}
	return offsets
}
