package project

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/render"
)

func TestTheManualsExampleOpens(t *testing.T) {
	manual := contentOf(t, "../../docs/projects.md")
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(manual, -1)
	require.Len(t, examples, 2)
	_, err := openTexts(examples[0][1], examples[1][1])
	require.NoError(t, err)
	for _, shape := range render.Shapes() {
		assert.Contains(t, manual, "`"+shape+"`")
	}
}
