package learn_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/recorder/learn"
)

// Its file is not in the order of urgency.
const minded = `comb 1

agent robot
  near 8 m
  senses sight 60 m, memory 5 s
  belief served starts 0 fades after 3 s
  belief busy starts 0 fades after 0.2 s

rule "custom"
  when a guest is near
  conclude my busy = 1

tooth "tidy up"
  when my served = 1
  do wipe

workframe "host"
  priority 5
  when my busy = 1
  do perform service
  detect my busy = 0 then conclude my served = 1 and abort

workframe "pour"
  within service
  do pour

group staff

otherwise idle
`

func mindedComb(t *testing.T, text string) *combs.Comb {
	t.Helper()
	comb, err := condnet.ParseIncluding("robot.comb", []byte(text), func(string) ([]byte, error) {
		return []byte("tooth a\n when a boss is near\n do bow\ntooth b\n when a boss is far\n do work\notherwise halt"), nil
	})
	require.NoError(t, err)
	return comb
}

// mindedTeacher is the minded comb after some replacements, with no file to include.
func mindedTeacher(pairs ...string) *course {
	return new(stall(strings.NewReplacer(append(pairs, "group staff", "")...).Replace(minded)))
}

func TestEvidenceFollowsRulesAndWorkframes(t *testing.T) {
	evidence, err := learn.Weigh(t.Context(), mindedComb(t, minded), mindedTeacher().takes(t, 2, 1), learn.Options{})
	require.NoError(t, err)
	assert.Equal(t, []float64{1, 1}, evidence.Explained)
	for i, supported := range []bool{true, false, true} {
		assert.Equal(t, []string{"tidy up", "host", "pour"}[i], evidence.Teeth[i].Tooth)
		assert.Equal(t, supported, len(evidence.Teeth[i].Supports) > 0, evidence.Teeth[i].Tooth)
	}
}

func TestEveryChangeKeepsAMindWhole(t *testing.T) {
	takes := mindedTeacher("do pour", "do stir", "do wipe", "do sweep").takes(t, 1, 1)
	for _, change := range []learn.Change{learn.NewTeeth, learn.Additions, learn.Deletions, learn.Relearn} {
		comb, err := learn.Comb(t.Context(), takes, learn.Options{Into: mindedComb(t, minded), Change: change})
		require.NoError(t, err)
		text := string(comb.Format())
		for block := range strings.SplitSeq(minded, "\n\n") {
			assert.Contains(t, text, block, "change %d", change)
		}
		evidence, err := learn.Weigh(t.Context(), mindedComb(t, text), takes, learn.Options{})
		require.NoError(t, err)
		assert.Greater(t, evidence.Explained[0], 0.97, "new teeth stand in, after change %d:\n%s", change, text)
	}
}

func TestANewToothGetsThePriorityThatItNeeds(t *testing.T) {
	for priority, want := range map[string]int{"\n priority 9": 6, "": 0} {
		teacher := mindedTeacher(`tooth "tidy up"`, "tooth new"+priority+"\n when a cat is within 20 m\n do shoo\n"+`tooth "tidy up"`)
		comb, err := learn.Comb(t.Context(), teacher.takes(t, 3, 1), learn.Options{Into: mindedComb(t, minded)})
		require.NoError(t, err)
		comb = mindedComb(t, string(comb.Format()))
		require.Len(t, comb.Teeth, 6, "%s", comb.Format())
		for _, tooth := range comb.Teeth {
			if tooth.Name == "cat: shoo" {
				assert.Equal(t, want, tooth.Priority)
				assert.False(t, comb.Edited(&tooth))
			}
		}
		assert.Zero(t, teacher.failures(t, comb, 5))
	}
}

func TestANewToothCanSpeakOfAConcludedBelief(t *testing.T) {
	const tidying = "tooth \"tidy up\"\n  when my served = 1\n  do wipe\n"
	comb, err := learn.Comb(t.Context(), mindedTeacher().takes(t, 2, 1),
		learn.Options{Into: mindedComb(t, strings.Replace(minded, tidying, "", 1))})
	require.NoError(t, err)
	assert.Regexp(t, `when my served >= [\d.]+\n  do wipe\n`, string(comb.Format()))
}
