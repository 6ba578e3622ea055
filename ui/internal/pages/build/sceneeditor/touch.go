package sceneeditor

import (
	"understudy/internal/project"
	"understudy/ui/internal/widgets/form"
)

// touchFields say whether it is a fault to touch a body of the kind.
func (k kind) touchFields() []form.Field {
	const fault, harmless = "Is a fault", "Is harmless"
	labels := map[string]string{project.TouchIsFault: fault, project.TouchIsHarmless: harmless}
	said := map[string]string{fault: project.TouchIsFault, harmless: project.TouchIsHarmless}
	usual := "As usual: harmless"
	if k.project.UsuallyMindsTouches() {
		usual = "As usual: a fault"
	}
	choice := form.Choice("Touching", labels[k.entry.Touching], []string{fault, harmless}, func(label string) error {
		k.entry.Touching = said[label]
		return k.put("Touching")
	})
	return []form.Field{choice.OrNone(usual), form.Note("A fault is marked on the timeline as a collision, and fails on the Verify page.")}
}
