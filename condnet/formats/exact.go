package formats

import (
	"fmt"
	"regexp"
	"strings"

	"understudy/condnet/combs"
	"understudy/internal/base/diag"
)

// In quotes a byte above 127 is spelt in this way only if it is no part of a character.
var strayByte = regexp.MustCompile(`\\x[89a-f]`)

// exactNames refuses a name that is not Unicode, for the formats from which a program takes names as they are.
func (n *Net) exactNames(format string) error {
	refuse := func(where, quoted string, modes []combs.Mode) error {
		if !strayByte.MatchString(strings.ReplaceAll(fmt.Sprint(quoted, modes), `\\`, "")) {
			return nil
		}
		return &diag.Error{Cause: fmt.Sprintf("%s cannot be exported to %s: it has a name with a byte that is not UTF-8", where, format),
			Remedy: "Take that byte out of the name."}
	}
	c := n.comb
	for _, t := range c.Teeth {
		quoted := fmt.Sprintf("%q %q %v", t.Name, t.ID, t.When)
		if t.Hold.Stimulus != nil {
			quoted += t.Hold.Stimulus.String()
		}
		if err := refuse(fmt.Sprintf("the tooth %q", t.Name), quoted, t.Do); err != nil {
			return err
		}
	}
	return refuse("the comb", fmt.Sprintf("%q %q %q %q %v %v", c.Kind, c.Channels, c.External, c.Phases, c.Thresholds, c.Vocabulary.Added()),
		c.Otherwise)
}
