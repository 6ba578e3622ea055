package directeditor

import (
	"fmt"
	"slices"
	"strings"

	"understudy/playback/procedure"
	"understudy/ui/internal/session/directing"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/widgets/form"
)

// The form shows so many buttons for steps, and so many of the newest remarks.
const (
	mostButtons = 12
	mostRemarks = 60
)

func (b *Board) transport(now directing.Direction) form.Field {
	start := "Play the scene"
	if now.Begun && !now.Recorded {
		start = "Play it again"
	}
	if now.Moving { // the steps are what to press now
		return form.Button(start, b.work.Director.Perform)
	}
	return mainButton(start, b.work.Director.Perform)
}

func (b *Board) playForm(now directing.Direction) form.Form {
	fields := []form.Field{oneOrNone("You play", now.Player, "nobody: agents do", now.Actors, b.work.Input.PlayAs), b.transport(now)}
	if now.Player != "" && len(now.Assignments) > 0 {
		roles := "You have no whole role now."
		if len(now.Roles) > 0 {
			roles = "Your role: " + strings.Join(now.Roles, ", ") + "."
		}
		fields = append(fields, form.Note(roles+" Your assignments: "+strings.Join(now.Assignments, ", ")+"."))
	}
	title, sections := "Play a part, or watch", []form.Section{form.Group("", append(fields, b.unkeptReminder()...)...)}
	if now.Free {
		title = "Free play"
		leave := form.Button("Leave free play", func() error { return b.work.Director.PlayFreely(false) })
		sections = append(sections, form.Group("", b.keepButton(now), leave))
	}
	if !now.Over {
		sections = append(sections, b.nextSections(now)...)
	}
	if now.CanKeep && !now.Free && !now.Moving {
		sections = append(sections, form.Group("", b.keepButton(now)))
	}
	return form.Form{Title: title, Sections: append(sections, b.reportSection(now))}
}

func (b *Board) nextSections(now directing.Direction) (sections []form.Section) {
	var fields []form.Field
	shown := min(len(now.Next), mostButtons)
	for _, step := range now.Next[:shown] {
		fields = append(fields, item(step, step == now.Doing, func() error { return b.work.Input.Attempt(step) }))
	}
	if more := slices.Concat(now.Next[shown:], now.NotDue); len(more) > 0 {
		if shown == 0 {
			fields = append(fields, form.Note("Nothing, for now."))
		}
		fields = append(fields, commands("Attempt another step", more, b.work.Input.Attempt))
	}
	if fields != nil {
		sections = append(sections, form.Group("What you may do next", fields...))
	}
	if len(now.Awaited) > 0 {
		sections = append(sections,
			form.Group("Being waited for", form.Note(strings.Join(now.Awaited[:min(len(now.Awaited), mostButtons)], "\n"))))
	}
	return sections
}

// verdict sums up a report.
func verdict(report *procedure.Report, over bool) (words string, faulty bool) {
	mistakes := len(slices.DeleteFunc(slices.Clone(report.Entries), func(e procedure.Entry) bool { return e.Mistake == "" }))
	count := fmt.Sprintf("%d mistakes", mistakes)
	if mistakes < 2 {
		count = []string{"no mistake", "one mistake"}[mistakes]
	}
	switch {
	case report.Finished:
		return "Finished, with " + count + ".", !report.Clean()
	case over:
		return "Not finished, with " + count + ".", true
	}
	return fmt.Sprintf("So far %s. Steps done: %d. To go: %d.", count, len(report.Entries)-mistakes, len(report.Missed)), mistakes > 0
}

// reportSection has the newest remark first, where it can be seen without scrolling.
func (b *Board) reportSection(now directing.Direction) form.Section {
	var fields []form.Field
	remarks := now.Remarks
	if report, over := now.Report, now.Over || now.Recorded; report != nil && now.Begun {
		fields = append(fields, remark(verdict(report, over)))
		if over && len(report.Missed) > 0 {
			fields = append(fields, remark("Missed: "+strings.Join(report.Missed, ", ")+".", true))
		}
		for i := 0; now.Recorded && i < len(report.Entries); i++ {
			entry := report.Entries[i]
			remarks = append(remarks, stage.Remark{Time: entry.Time, Words: entry.Words, Fault: entry.Mistake != ""})
		}
	}
	for _, r := range slices.Backward(remarks[max(0, len(remarks)-mostRemarks):]) {
		fields = append(fields, remark(fmt.Sprintf("%.1f s  %s", r.Time.Seconds(), r.Words), r.Fault))
	}
	if fields == nil {
		fields = append(fields, form.Note("Nothing has been reported yet."))
	}
	return form.Group("Report", fields...)
}
