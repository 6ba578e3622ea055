package reading

import (
	"slices"

	"understudy/condnet/inventory"
	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/internal/project/learning"
	"understudy/recorder"
	"understudy/scene"
	"understudy/scene/importer"
)

// Lessons is Takes for the learner. A trainee with no actions gets those that its motion shows.
// If some takes are of the comb's kind, those of other kinds are named and left out.
func (r *Reader) Lessons(paths []string, agent string) ([]*scene.Take, error) {
	all, err := r.Takes(paths)
	if err != nil {
		return nil, err
	}
	var takes []*scene.Take
	var others []string
	for _, take := range all {
		trainee, err := take.Trainee(agent)
		if err != nil {
			return nil, err
		}
		if r.isOfOtherKind(take, trainee) {
			others = append(others, take.Name)
		} else {
			takes = append(takes, take)
		}
	}
	if takes == nil {
		takes = all
	} else if others != nil {
		r.warnf("%s: left out, as the trainee is not of the comb's kind %q.", prose.FirstFew(others, 3), r.comb.Kind)
	}
	for _, take := range takes {
		// A take from a project says for itself how its trainee was moved.
		if r.Movement || r.comb != nil && r.comb.Movements() != nil && take.Notes["scene"] == "" {
			take.NoteMovedFreely()
		}
		if err := r.inferIfUnacted(take, agent); err != nil {
			return nil, err
		}
	}
	return takes, nil
}

func (r *Reader) isOfOtherKind(take *scene.Take, trainee string) bool {
	kind := take.KindOf(trainee)
	return r.comb != nil && r.comb.Kind != "" && kind != "" && kind != r.comb.Kind
}

// inferIfUnacted leaves alone a take that says who drove it, since there doing nothing was meant.
func (r *Reader) inferIfUnacted(take *scene.Take, agent string) error {
	if take.Notes["driver"] != "" || take.Notes["scene"] != "" || take.IsMovedFreely() {
		return nil
	}
	inferred, err := importer.InferActions(take, agent)
	if inferred {
		r.warnf("%s: the trainee has no actions, so they are inferred from its motion.", take.Name)
	}
	return err
}

// Teaching readies lessons to be learned from, and names those that teach nothing.
// If the designer showed nothing in any of them, what a behaviour did is the lesson.
func (r *Reader) Teaching(takes []*scene.Take, agent string) []*scene.Take {
	byDesigner := slices.ContainsFunc(takes, func(take *scene.Take) bool { return shareOf(take, agent).Shown > 0 })
	return r.ready(takes, agent, !byDesigner)
}

// Shown readies lessons to be set beside a comb, whoever drove. It leaves out those with nothing to compare, which any comb would explain.
func (r *Reader) Shown(takes []*scene.Take, agent string) ([]*scene.Take, error) {
	takes = learning.WithoutOverruled(takes, r.comb)
	takes = slices.DeleteFunc(r.ready(takes, agent, true), func(take *scene.Take) bool { return shareOf(take, agent).Shown == 0 })
	if len(takes) == 0 {
		return nil, &diag.Error{Cause: "no take has a frame to compare the comb with", Remedy: "Name one whose frames are not all ignored."}
	}
	return takes, nil
}

func (r *Reader) ready(takes []*scene.Take, agent string, attend bool) []*scene.Take {
	takes = slices.Clone(takes)
	told := make([]*scene.Take, len(takes))
	for i, take := range takes {
		told[i] = &scene.Take{Name: take.Name}
		if share := shareOf(take, agent); attend && share.Shown == 0 && share.ByBehaviour > 0 {
			trainee, _ := take.Trainee(agent) // it has a share
			takes[i] = recorder.Attended(take, trainee)
			told[i].Remarks = []string{"a behaviour had the controls throughout, and what it did counts as shown."}
		}
		told[i].Remarks = append(told[i].Remarks, shareOf(takes[i], agent).Remarks()...)
	}
	r.warn(inventory.Remarks(told))
	return takes
}

func shareOf(take *scene.Take, agent string) recorder.Share {
	trainee, err := take.Trainee(agent)
	if err != nil { // --agent was meant for the new takes, and this is an earlier one
		trainee, _ = take.Trainee("")
	}
	return recorder.ShareOf(take, trainee)
}
