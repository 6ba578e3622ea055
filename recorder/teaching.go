package recorder

import (
	"fmt"

	"understudy/scene"
)

// A Share counts the frames of a take by what its trainee's rows teach.
type Share struct {
	Shown       int // the designer had the controls, or marked the action as wrong
	ByBehaviour int // these only break ties
	Strays      int // rows of other bodies with a mark or a cause, which teach nothing
}

// ShareOf counts them. Frames that are marked to be ignored are in no count.
func ShareOf(take *scene.Take, trainee string) (share Share) {
	for _, frame := range take.Frames {
		for i := range frame.Bodies {
			switch body := &frame.Bodies[i]; {
			case body.ID != trainee:
				if body.Mark != "" || body.Why != "" {
					share.Strays++
				}
			case body.Mark == scene.Ignore:
			case body.Unattended && body.Mark != scene.NotHere:
				share.ByBehaviour++
			default:
				share.Shown++
			}
		}
	}
	return share
}

// Remarks tell what of the take teaches nothing, though a person might expect it to.
func (s Share) Remarks() (remarks []string) {
	switch {
	case s.Shown == 0 && s.ByBehaviour > 0:
		remarks = append(remarks, "a behaviour had the controls throughout, so the take only breaks ties. "+
			"To teach what it did, remove the column controls.")
	case s.Shown == 0:
		remarks = append(remarks, "every frame is marked to be ignored, so the take teaches nothing. Clear the marks, or leave it out.")
	}
	if s.Strays > 0 {
		remarks = append(remarks,
			fmt.Sprintf("mark and why count only in the trainee's rows, and %d other rows have them. Move them there.", s.Strays))
	}
	return remarks
}

// Attended copies a take as if the designer had held the controls throughout.
func Attended(take *scene.Take, trainee string) *scene.Take {
	copied := take.Clone()
	for i := range copied.Frames {
		if me := copied.Frames[i].Body(trainee); me != nil {
			me.Unattended = false
		}
	}
	return copied
}
