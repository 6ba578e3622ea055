package menus

import (
	"cmp"
	"maps"
	"slices"

	"understudy/condnet/combs"
)

// A scope is what a part of a form can speak of: the project's names, the comb's, and the body of the tooth in hand.
type scope struct {
	*Lexicon
	comb  *combs.Comb
	tooth *combs.Tooth // nil for what the agent does otherwise
}

// scopeOf adds the comb's beliefs to the variables that the menus offer.
func (l *Lexicon) scopeOf(comb *combs.Comb, tooth *combs.Tooth) scope {
	wider := &Lexicon{project: l.project, kind: l.kind, options: maps.Clone(l.options)}
	for blank, options := range wider.options {
		wider.options[blank] = slices.Clip(options)
	}
	for _, belief := range comb.Beliefs {
		for _, owner := range []string{"my", "its"} {
			if belief.Start.Word == "" {
				wider.add(owner+" number", belief.Name)
			}
			if belief.Start.Word != "" || !belief.HasStart {
				wider.add(owner+" word", belief.Name)
				wider.add("word", cmp.Or(belief.Start.Word, "yes"))
			}
		}
	}
	return scope{wider, comb, tooth}
}

func (s scope) title() string { return titleOf(s.tooth) }

func titleOf(tooth *combs.Tooth) string {
	if tooth == nil {
		return "“otherwise”"
	}
	return "“" + tooth.Name + "”"
}

func (s scope) hasBody() (has bool) {
	if s.tooth != nil {
		_, has = s.tooth.When.Subject()
	}
	return has
}
