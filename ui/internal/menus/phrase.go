package menus

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A pattern is a phrase of the vocabulary, with its blanks in braces.
type pattern string

type group struct {
	name     string
	patterns []pattern
}

var groups = []group{
	{"State", []pattern{"{state}", "doing {action}", "emitting {event}", "present"}},
	{"Side", []pattern{"in front", "ahead", "behind", "left", "right", "above", "below", "in line", "in line within {length}"}},
	{"Partly or wholly", []pattern{"partly ahead", "partly behind", "partly left", "partly right", "partly above", "partly below",
		"wholly ahead", "wholly behind", "wholly left", "wholly right", "wholly above", "wholly below"}},
	{"Distance", []pattern{"touching", "near", "medium", "far", "within {length}", "beyond {length}", headway, braking}},
	{"Speed", []pattern{"still", "moving", "slow", "fast", "faster than {speed}", "slower than {speed}",
		"closing faster than {speed}", "pulling away faster than {speed}", falling, rising}},
	{"Motion", []pattern{"approaching", "leaving", "closing", "oncoming", "reached soon", "reached within {time}"}},
	{"Direction", []pattern{"going left", "going right", "going forward", "going back", "zigzagging", "back-and-forth",
		"revolving", "revolving left", "revolving right"}},
	{"Path", []pattern{"on my path", "on my path within {length}", "about to cross my path", "crossing my path within {time}",
		"turning left", "turning right"}},
	{"Another body",
		[]pattern{"on {body}", "near {body}", "touching {body}", "within {length} of {body}", "in front of {body}", "ahead of {body}",
			"behind {body}", "left of {body}", "right of {body}", "facing {body}", "approaching {body}", "leaving {body}"}},
	{"Variable", []pattern{"its {its number} {comparison} {number}", "its {its word} {equality} {word}",
		"my {my number} {comparison} its {its number}"}},
}

// These are comparisons in a formula, and have words of their own.
const (
	headway    pattern = "gap(me, it) <= {time} * speed(me)"
	braking    pattern = "speed(me) * speed(me) >= {braking} / 1 s * gap(me, it)"
	falling    pattern = "rise(it) <= -{speed}"
	rising     pattern = "rise(it) >= {speed}"
	ownFalling pattern = "rise(me) <= -{speed}"
	ownRising  pattern = "rise(me) >= {speed}"
)

var idioms = map[pattern]pattern{
	headway: "less than {time} away at my speed", braking: "within my braking distance at {braking}",
	falling: "falling faster than {speed}", rising: "rising faster than {speed}",
	ownFalling: "I am falling faster than {speed}", ownRising: "I am rising faster than {speed}",
}

// shown is the pattern as the menus word it.
func (p pattern) shown() pattern { return cmp.Or(idioms[p], p) }

// facts need no subject.
var facts = slices.Concat(variableFacts, ownMotions)

var ownMotions = []pattern{ownFalling, ownRising}

var variableFacts = []pattern{
	"my {my number} {comparison} {number}", "my {my word} {equality} {word}",
	"world's {world number} {comparison} {number}", "world's {world word} {equality} {word}",
}

// A formula has "of" between these and a parameter, whose bare name could be taken for another phrase.
var transitive = []pattern{"near {body}", "touching {body}", "behind {body}", "approaching {body}", "leaving {body}"}

// spans follow a phrase.
var spans = []pattern{"for at least {time}", "within the last {time}", "for a while", "lately"}

const (
	quotedText = `"(?:[^"\\]|\\.)*"`
	nameText   = `(?:` + quotedText + `|[\pL_][\pL\pN_-]*)`
	amountText = `(?:-?[0-9.]+(?: m/s| m| s)?|[\pL_][\pL\pN_]*)`
	ownedText  = `(?:my|its|world's) ` + nameText
)

var (
	quotedPattern = regexp.MustCompile(quotedText)
	blankPattern  = regexp.MustCompile(`\{(.*?)\}`)
	blankTexts    = map[string]string{
		"state": quotedText, "word": quotedText + "|" + ownedText, "comparison": `[<>]=?|!?=`, "equality": `!?=`,
		"body":   `(?:an? |#)?` + nameText,
		"length": amountText, "time": amountText, "speed": amountText, "braking": `[0-9.]+ m/s`, "number": ownedText + "|" + amountText,
	}
	compiled sync.Map
)

// pieces gives the words of a pattern, and between them the names of its blanks.
func (p pattern) pieces() (words, blanks []string) {
	for _, match := range blankPattern.FindAllStringSubmatch(string(p), -1) {
		blanks = append(blanks, match[1])
	}
	return blankPattern.Split(string(p), -1), blanks
}

// match reads the pattern off the end of a text, and returns what comes before it.
func (p pattern) match(text string) (before string, found filled, matches bool) {
	expression, known := compiled.Load(p)
	if !known {
		words, blanks := p.pieces()
		source := `^(?:(.*?) )??` + regexp.QuoteMeta(words[0])
		if slices.Contains(transitive, p) {
			source += `(?:of )?`
		}
		for i, blank := range blanks {
			source += "(" + cmp.Or(blankTexts[blank], nameText) + ")" + regexp.QuoteMeta(words[i+1])
		}
		expression = regexp.MustCompile(source + `$`)
		compiled.Store(p, expression)
	}
	parts := expression.(*regexp.Regexp).FindStringSubmatch(text)
	if parts == nil {
		return "", found, false
	}
	return parts[1], filled{p, parts[2:]}, true
}

// filled is a pattern with a value in each blank.
type filled struct {
	pattern
	values []string
}

func (f filled) String() string {
	i := -1
	return blankPattern.ReplaceAllStringFunc(string(f.pattern), func(string) string {
		i++
		if slices.Contains(transitive, f.pattern) && barePattern.MatchString(f.values[i]) {
			return "of " + f.values[i]
		}
		return f.values[i]
	})
}

func (f filled) with(blank int, value string) filled {
	f.values = slices.Clone(f.values)
	f.values[blank] = value
	return f
}

// A phrase is a part of a formula that the menus can express.
type phrase struct {
	not        bool
	core, span filled
}

func (p phrase) String() string {
	text := strings.TrimSpace(p.core.String() + " " + p.span.String())
	if p.not {
		return "not " + text
	}
	return text
}

// readPhrase fails for a text that is not exactly what some choice of the menus would write.
func readPhrase(text string, own []pattern) (p phrase, known bool) {
	text, p.not = strings.CutPrefix(text, "not ")
	for _, span := range spans {
		if before, found, matches := span.match(text); matches {
			text, p.span = before, found
			break
		}
	}
	all := slices.Concat(facts, own)
	for _, g := range groups {
		all = append(all, g.patterns...)
	}
	for _, candidate := range all {
		if start, _, _ := strings.Cut(string(candidate), "{"); !strings.HasPrefix(text, start) {
			continue
		}
		if before, found, matches := candidate.match(text); matches && before == "" {
			p.core = found
			return p, true
		}
	}
	return p, false
}
