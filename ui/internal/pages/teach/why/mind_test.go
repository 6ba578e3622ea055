package why

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/scene"
	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func verdictsAt(t *testing.T, p *project.Project, moment scene.Time) map[string]Verdict {
	work, err := session.New(p, func() time.Time { return time.Time{} })
	require.NoError(t, err)
	require.NoError(t, work.Stage.Seek(moment))
	verdicts := map[string]Verdict{}
	for _, v := range Explain(t.Context(), work.Inspector.Moment(), work.Inspector.Performed(), work.Inspector.Perceived).Teeth {
		verdicts[v.Name] = v
	}
	return verdicts
}

func TestWhyGoesByWhatTheAgentSenses(t *testing.T) {
	v := verdictsAt(t, uitest.Yard(t), 5*scene.Second)
	assert.Equal(t, "There is no intruder that it senses.", v["challenge"].Reason)
	assert.Equal(t, "“thief” is only remembered, as it is hidden behind something.", v["challenge"].Unsensed)
	assert.Equal(t, Acting, v["search"].Standing)
	assert.Empty(t, firstFault(v["search"].Checks))
	assert.NotEmpty(t, firstFault(v["stroke"].Checks), "nor has it seen the cat of late")
	assert.Equal(t, "“cat” is not sensed, as it is out of the field of vision.", v["stroke"].Unsensed)
}

func TestWhyTellsOfWorkframesAndGroups(t *testing.T) {
	v := verdictsAt(t, uitest.Habitat(t), 18*scene.Second)
	for name, standing := range map[string]string{"offer help": Working, "bring a chair": Acting, "do my own work": Interrupted,
		"lead the way": OutOfGroup} {
		assert.Equal(t, standing, v[name].Standing, name)
	}
	assert.Equal(t, OutOfActivity, verdictsAt(t, uitest.Habitat(t), scene.Second)["bring a chair"].Standing)
}
