package directeditor

import (
	"fmt"
	"slices"

	"understudy/internal/base/prose"
	"understudy/internal/report"
	"understudy/ui/internal/session/directing"
	"understudy/ui/internal/widgets/form"
)

// previews reports whether the net on show is one that was learned, and is not yet in the project.
func (b *Board) previews() bool { return b.leaf == LearnLeaf && b.learned[b.scene] != nil }

func (b *Board) keepButton(now directing.Direction) form.Field {
	return form.Button("Keep this performance", func() error {
		if !now.CanKeep {
			return form.Refuse("Play the scene with its procedure, or freely, and let the team take some steps.",
				"there is no performance to keep yet")
		}
		err := b.work.Performances.Keep()
		if err == nil {
			b.news = fmt.Sprintf("The performance is kept. Under Learn there are now %d.", len(b.work.Performances.List()))
		}
		return err
	})
}

func (b *Board) learnForm(now directing.Direction) form.Form {
	if b.previews() {
		return b.previewForm()
	}
	var kept []form.Field
	for i, entry := range b.work.Performances.List() {
		field := item(entry.Name+", "+entry.Detail, entry.Selected, nil)
		field.Options, field.Set = []string{"Delete"}, func(option string) error {
			if option == "" {
				return b.work.Performances.Show(i)
			}
			return b.work.Performances.Remove(i)
		}
		kept = append(kept, field)
	}
	if kept == nil {
		kept = append(kept, form.Note("None is kept yet. Show the work in two or three orders, and keep each."))
	} else {
		kept = append(kept, mainButton("Learn a procedure from these", func() (err error) {
			b.learned[b.scene], err = b.work.Performances.LearnProcedure(b.work.Stage.Scene().Name + " learned")
			return err
		}))
	}
	perform := []form.Field{form.Button("Play freely, as each actor in turn", func() error {
		err := b.work.Director.PlayFreely(true)
		if err == nil {
			b.TurnTo(PlayLeaf)
		}
		return err
	})}
	if b.procedure() != nil {
		perform = append(perform, form.Button("Have agents play it in another order", b.work.Director.PerformVaried))
	}
	sections := []form.Section{form.Group("Make a performance", append(perform, b.keepButton(now))...)}
	if unkept := b.unkeptFields(); unkept != nil {
		sections = append(sections, form.Group("Not kept yet", unkept...))
	}
	sections = append(sections, form.Group("Performances", kept...))
	if now.Recorded && now.Report != nil {
		sections = append(sections, b.reportSection(now))
	}
	return form.Form{Title: "Learn a procedure", Sections: sections}
}

func (b *Board) unkeptFields() (fields []form.Field) {
	all := b.work.Performances.Unkept()
	for i, unkept := range all {
		field := item(fmt.Sprintf("%d. %s, %s", i+1, unkept.Name, unkept.Detail), unkept.Selected, nil)
		field.Options, field.Set = []string{"Keep", "Discard"}, func(option string) error {
			return map[string]func() error{"": unkept.Show, "Keep": unkept.Keep, "Discard": unkept.Discard}[option]()
		}
		fields = append(fields, field)
	}
	if len(all) > 1 {
		fields = append(fields, buttons("", func(choice string) error {
			if choice == "Keep all" {
				return b.work.Performances.KeepAll()
			}
			return b.work.Performances.DiscardAll()
		}, "Keep all", "Discard all"))
	}
	return fields
}

// unkeptReminder tells of the performances that wait and are not on the stage.
func (b *Board) unkeptReminder() []form.Field {
	earlier := slices.DeleteFunc(b.work.Performances.Unkept(), func(unkept directing.Unkept) bool { return unkept.OnStage })
	if len(earlier) == 0 {
		return nil
	}
	return []form.Field{form.Note(prose.Count(len(earlier), "earlier performance waits", "earlier performances wait") + " under Learn.")}
}

func (b *Board) previewForm() form.Form {
	decide := buttons("Use it", func(choice string) error {
		if choice == "Use it" {
			if err := b.adopt("Use the learned procedure", *b.learned[b.scene]); err != nil {
				return err
			}
			b.TurnTo(ProcedureLeaf)
		}
		delete(b.learned, b.scene)
		return nil
	}, "Discard it", "Use it")
	about := "It has no conditions, effects or subnets. Add those afterwards."
	if p := b.procedure(); p != nil {
		about += " The scene would follow it in place of " + form.Quote(p.Name) + ", which stays in the project."
	}
	var steps []form.Field
	for _, line := range report.StepLines(b.learned[b.scene]) {
		steps = append(steps, form.Note(line))
	}
	return form.Form{Title: "What the performances show",
		Sections: []form.Section{form.Group("", decide, form.Note(about)), form.Group("Steps", steps...)}}
}
