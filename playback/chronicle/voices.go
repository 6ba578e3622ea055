package chronicle

import (
	"maps"
	"slices"
	"strings"

	"understudy/scene"
)

// Voices keep what each body has just said, for its balloon. The zero value is ready to use.
type Voices struct {
	said map[string]utterance
}

type utterance struct {
	words string
	time  scene.Time
}

// Note takes in a frame, and forgets what was said more than Spoken ago.
func (v *Voices) Note(frame *scene.Frame) {
	maps.DeleteFunc(v.said, func(_ string, u utterance) bool { return frame.Time-u.time >= Spoken })
	for i := range frame.Bodies {
		var sentences []string
		for _, event := range frame.Bodies[i].Events {
			sentence := "“" + Message{Event: event}.Words() + "”"
			if event.To != "" {
				sentence += " to " + event.To
			}
			sentences = append(sentences, sentence)
		}
		if sentences == nil {
			continue
		} else if v.said == nil {
			v.said = map[string]utterance{}
		}
		v.said[frame.Bodies[i].ID] = utterance{strings.Join(slices.Compact(sentences), ", "), frame.Time}
	}
}

// Said is empty for a body that has been silent.
func (v *Voices) Said(id string) string { return v.said[id].words }
