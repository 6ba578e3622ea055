package why

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAToothThatOnlyMovesActs(t *testing.T) {
	account := afterIn(t, "tooth greet\nwhen a dog is near\ndo go to it at 3 m/s\notherwise stand still", 8)
	assert.Equal(t, "It does “go to”, because a dog is near.", account.Summary)
	assert.Equal(t, "The tooth “greet” moves it: go to it at 3 m/s. It steers by “rex”, and wants to go at 3.0 m/s.", account.Movement)
	assert.Equal(t, "acting: Its stimulus holds, and no tooth above it moves the agent.", told(account)["greet"])
}

func TestAnAgentSaysWhyItStands(t *testing.T) {
	for movement, want := range map[string]string{
		`go to the nearest "black" cat ahead at 3 m/s`:             "It stands, because it knows of no black cat ahead.",
		"go to #door at 3 m/s":                                     "It stands, because it knows of no body “door”.",
		"go to my leader at 3 m/s":                                 "It stands, because it knows of no body that is “my leader”.",
		"stay halfway between the dog and the dog, at up to 3 m/s": "It stands, because it knows of no other dog.",
		"stay within 9 m of the dog, at up to 3 m/s":               "It steers by “rex”, and wants to stay where it is.",
		"stay at least 9 m from the dog, at up to 3 m/s + bark":    "It steers by “rex”, and wants to go at 1.0 m/s.",
	} {
		assert.Contains(t, afterIn(t, "otherwise "+movement, 8).Movement, want)
	}
	assert.Equal(t, "The tooth “a” moves it: go to where it was at 3 m/s. It wants to go at 3.0 m/s.",
		afterIn(t, "tooth a\nwhen a dog is near\ndo go to where it was at 3 m/s\notherwise halt", 8).Movement)
	assert.Contains(t, afterIn(t, "otherwise go to the dog ahead at 3 m/s", 8, -8).Movement,
		"It knows of no dog ahead now, and wants to go at 3.0 m/s to where the last one was.")
	assert.Empty(t, after(t, 8).Movement)
}
