package learn

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"understudy/condnet/combs"
	"understudy/recorder/learn/internal/kept"
	"understudy/recorder/learn/internal/write"
)

// learnedName parts a name such as "worker: stop (2)" into its topic and its action.
var learnedName = regexp.MustCompile(`^(.+): (.+?)(?: \(\d+\))?$`)

// RenameTeeth gives each learned tooth of a changed comb the name of its new action, if it has lost the one that it was named after.
// A name that the designer gave stays, and so does every id.
func RenameTeeth(before, after *combs.Comb) {
	for i := range after.Teeth {
		t, former := &after.Teeth[i], before.Tooth(after.Teeth[i].ID)
		parts := learnedName.FindStringSubmatch(t.Name)
		if parts == nil || former == nil || former.Name != t.Name || t.Seal == "" || !after.Edited(t) || t.Pinned || t.From != "" {
			continue
		}
		topic, action := parts[1], parts[2]
		if len(t.Do) == 0 || performs(t, action) || !performs(former, action) && t.ID != write.IDOf(t.Name) {
			continue
		}
		plain := topic + ": " + cmp.Or(kept.FirstAction(t.Do[0]), write.DoNothing)
		name := plain
		for n := 2; slices.ContainsFunc(after.Teeth, func(other combs.Tooth) bool { return other.Name == name }); n++ {
			name = fmt.Sprintf("%s (%d)", plain, n)
		}
		t.Name = name
	}
}

func performs(t *combs.Tooth, action string) bool {
	if action == write.DoNothing {
		return len(t.Do) > 0 && kept.FirstAction(t.Do[0]) == ""
	}
	return slices.Contains(combs.Mode{Parts: t.Do}.Actions(), action)
}
