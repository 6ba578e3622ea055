package verify

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"understudy/internal/project"
	"understudy/internal/project/learning"
	"understudy/internal/report"
	"understudy/playback/falsify"
	"understudy/recorder/learn"
	"understudy/recorder/rehearse"
	"understudy/scene"
)

// longestLapse is how long a comb may differ from a take before the lesson counts as broken.
const longestLapse = 700 * scene.Millisecond

func (r *Report) replayLessons(ctx context.Context, kind *project.Kind) error {
	takes, err := r.project.Takes.Of(kind.Name, nil)
	if err != nil || len(takes) == 0 {
		return err
	}
	c := report.Case{Comb: r.project.Combs[kind.Name]}
	options := learn.Options{Channels: kind.Channels(), World: learning.WorldOf(r.project)}
	if c.Comb, err = learning.WithOldChanges(ctx, c.Comb, takes, options); err != nil {
		return err
	}
	standing := learning.WithoutOverruled(takes, c.Comb)
	c.Evidence, err = learn.Weigh(ctx, c.Comb, standing, options)
	if err != nil {
		return err
	}
	verdicts, err := learn.Rehearse(ctx, c.Comb, standing, options)
	if err != nil {
		return err
	}
	for i, label := range report.TakeLabels(takes) {
		c.Takes = append(c.Takes, &scene.Take{Name: label})
		check := r.checkOfLesson(c, i, takes[i])
		if standing[i] != takes[i] && check.Status != NotChecked {
			check.Summary += ", of what no later lesson overrules"
		}
		r.addRehearsal(&check, verdicts[i], takes[i])
		check.Section, check.Subject, check.Name, check.File = Lessons, kind.Name, label, takes[i].Name
		r.Checks = append(r.Checks, check)
	}
	return nil
}

func (r *Report) checkOfLesson(c report.Case, index int, take *scene.Take) Check {
	agent, _ := take.Trainee("") // the project has listed it by that
	taught := timeTaught(take, agent)
	if taught == 0 {
		return notChecked(Lessons, "", "", &falsify.Gap{Cause: "it has no stretch in which a designer shows what to do",
			Remedy: "Record it again, or remove it."})
	}
	// An answer is as short as a lapse, and all of it was meant. So is any lesson that has no room for more than one.
	brief := take.Notes["driver"] == "answer" || taught <= 2*longestLapse
	check := Check{Status: Passed, Summary: fmt.Sprintf("%.0f%% explained", math.Floor(100*c.Explained[index]))}
	for _, m := range c.Wrong() {
		lapse := longestLapse
		if m.Moves { // nobody steers as steadily as they hold a key
			lapse = 2 * scene.Second
		}
		if m.Take != index || m.To-m.From <= lapse && (!brief || c.Explained[index] > 0.5) {
			continue
		}
		check.Status, check.Details = Failed, append(check.Details, c.Difference(m))
		if check.Sight == nil {
			check.Sight = &Sight{Seconds: m.From.Seconds(), Take: take, Agent: agent, Scene: r.project.HomeOf(take)}
		}
	}
	return check
}

// addRehearsal fails a lesson that the agent cannot do by itself in its scene. Dynamics that are fitted from a take are too rough for that.
func (r *Report) addRehearsal(check *Check, verdict *rehearse.Verdict, take *scene.Take) {
	if verdict == nil || !verdict.InWorld || verdict.Passed() {
		return
	}
	check.Status = Failed
	check.Details = slices.Insert(check.Details, 0, "it cannot do this by itself: "+report.Failure(verdict))
	if check.Sight == nil {
		agent, _ := take.Trainee("") // the project has listed it by that
		check.Sight = &Sight{Seconds: verdict.Misses[0].At.Seconds(), Take: take, Agent: agent, Scene: r.project.HomeOf(take)}
	}
}

// timeTaught is for how long the designer drives or marks the trainee.
func timeTaught(take *scene.Take, agent string) (taught scene.Time) {
	for i := 1; i < len(take.Frames); i++ {
		me := take.Frames[i-1].Body(agent)
		if me != nil && me.Mark != scene.Ignore && (!me.Unattended || me.Mark == scene.NotHere) {
			taught += take.Frames[i].Time - take.Frames[i-1].Time
		}
	}
	return taught
}

// noteUnplayedLessons tells of the takes that no comb could be set beside.
func (r *Report) noteUnplayedLessons() error {
	byKind, err := r.project.Takes.Unplayed()
	if err != nil {
		return err
	}
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		gap := &falsify.Gap{Cause: fmt.Sprintf("the kind “%s” has no behaviour to replay", kind),
			Remedy: "Learn one from its takes, or remove them."}
		if r.project.Kind(kind) == nil {
			gap = &falsify.Gap{Cause: fmt.Sprintf("the project has no kind “%s”, which it teaches", kind),
				Remedy: "Add that kind, or remove the take."}
		}
		for i, label := range report.TakeLabels(byKind[kind]) {
			check := notChecked(Lessons, kind, label, gap)
			check.File = byKind[kind][i].Name
			r.Checks = append(r.Checks, check)
		}
	}
	return nil
}
