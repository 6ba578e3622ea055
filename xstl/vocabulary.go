package xstl

import (
	_ "embed" // for the vocabulary
	"strings"
	"sync"

	"understudy/xstl/internal/syntax"
)

//go:embed vocabulary.xstl
var vocabularySource string

var standardVocabulary = sync.OnceValue(func() *syntax.Vocabulary {
	var vocabulary *syntax.Vocabulary
	for line := range strings.Lines(vocabularySource) {
		if definition, found := strings.CutPrefix(line, "define "); found {
			var err error
			vocabulary, err = vocabulary.Define(definition)
			if err != nil {
				panic(err) // the file is part of the program, and every test reads it
			}
		}
	}
	return vocabulary
})

// A Vocabulary is the standard phrases and any that a user has added. The zero value has only the standard ones.
type Vocabulary struct {
	phrases *syntax.Vocabulary
}

func (v Vocabulary) all() *syntax.Vocabulary {
	if v.phrases == nil {
		return standardVocabulary()
	}
	return v.phrases
}

// Define returns v with one more phrase, written as in "blocking = in front and still".
func (v Vocabulary) Define(definition string) (Vocabulary, error) {
	phrases, err := v.all().Define(definition)
	if err != nil {
		return v, quoting(definition, err)
	}
	return Vocabulary{phrases}, nil
}

// Added lists the user's definitions, as Define takes them.
func (v Vocabulary) Added() []string {
	var texts []string
	for _, definition := range v.added() {
		texts = append(texts, definition.Text)
	}
	return texts
}

func (v Vocabulary) added() []*syntax.Definition {
	return v.all().Definitions()[len(standardVocabulary().Definitions()):]
}
