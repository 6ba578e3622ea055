package sceneeditor

import (
	"cmp"
	"slices"

	"understudy/internal/project/schema"
	"understudy/playback"
	"understudy/scene"
	"understudy/ui/internal/widgets/form"
)

// usualAttack spells out its values, so that the file shows what can be changed.
func usualAttack() *schema.Attack {
	usual := playback.UsualBlow
	return &schema.Attack{Reach: schema.NumberOf(usual.Reach), Arc: schema.NumberOf(usual.Arc),
		WindUp: schema.NumberOf(usual.WindUp.Seconds()), Damage: schema.NumberOf(usual.Damage)}
}

func (a action) attackFields(attack *schema.Attack) []form.Field {
	usual := playback.UsualBlow
	victims := form.Choice("Hits", a.entry.Target, a.editor.kindNames(), func(kind string) error {
		a.entry.Target = kind
		a.kind.giveHealth(kind)
		return a.put("Hits")
	})
	return []form.Field{
		victims.OrNone("Any other kind"),
		a.number("Reach, m", &attack.Reach).Or(written(usual.Reach)),
		a.number("Arc, °", &attack.Arc).Or(written(usual.Arc)),
		a.number("Wind-up, s", &attack.WindUp).Or(written(usual.WindUp.Seconds())),
		a.number("Recovery, s", &attack.Recovery).Or(written(usual.Recovery.Seconds())),
		a.number("Damage", &attack.Damage).Or(written(usual.Damage)),
		form.Note("A tap makes one swing. Others see it “winding up” and “striking”. " +
			"One that it hits loses health, and with none is “defeated”."),
	}
}

func (k kind) attackButton() form.Field {
	return form.Button("Add attack", func() error {
		name, keys := unusedWord("attack", schema.Names(k.entry.Actions)), k.freeKeys("")
		if slices.Contains(keys, "Space") {
			keys = []string{"Space"}
		}
		attack := &schema.Action{Key: cmp.Or(keys...), Target: k.likelyFoe(), Effects: schema.Effects{Attack: usualAttack()}}
		attack.Name = name
		k.giveHealth(attack.Target)
		k.entry.Scenery, k.entry.Actions = false, append(k.entry.Actions, attack)
		return k.commitAndOpen("action "+name, "Add "+name)
	})
}

// likelyFoe is the kind that a new attack is aimed at: one that attacks this kind, or else another agent. It may be empty.
func (k kind) likelyFoe() (foe string) {
	for _, other := range k.project.Kinds {
		switch {
		case other == k.read || !other.IsAgent():
		case slices.ContainsFunc(other.Attacks(), func(attack *playback.Action) bool { return attack.Target == k.read.Name }):
			return other.Name
		case other.Name == "player":
			foe = other.Name
		default:
			foe = cmp.Or(foe, other.Name)
		}
	}
	return foe
}

// giveHealth declares it for a kind that is to be attacked, unless that has it.
func (k kind) giveHealth(victim string) {
	if entry := schema.Find(k.settings.Kinds, victim); entry != nil && schema.Find(entry.Variables, scene.Health) == nil {
		health := schema.Entry(&entry.Variables, scene.Health)
		health.Start, health.Min, health.Max = "100", "0", "100"
	}
}
