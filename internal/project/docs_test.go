package project_test

import (
	"regexp"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/drawing/render"
	"understudy/internal/project"
)

func TestTheManualsExampleOpens(t *testing.T) {
	manual := contentOf(t, "../../docs/projects.md")
	yaml := regexp.MustCompile("(?s)```yaml\n(.*?)```")
	scenes := yaml.FindAllStringSubmatch(contentOf(t, "../../docs/scenes.md"), -1)
	require.Len(t, scenes, 3)
	for _, example := range scenes {
		_, err := openTexts(yaml.FindStringSubmatch(manual)[1], example[1])
		require.NoError(t, err)
	}
	for page, key := range map[string]string{"scenes": "vary", "models": "background"} {
		part := regexp.MustCompile(`(?m)^    ` + key + `:.*\n(?:     .*\n)*`).FindString(contentOf(t, "../../docs/"+page+".md"))
		require.NotEmpty(t, part)
		_, err := project.OpenFS(fstest.MapFS{
			"project.yaml":        {Data: []byte(yaml.FindStringSubmatch(manual)[1])},
			"scenes/street.yaml":  {Data: []byte(scenes[0][1] + regexp.MustCompile(`(?m)^    `).ReplaceAllString(part, ""))},
			"backgrounds/map.png": {Data: []byte(contentOf(t, "../../docs/images/net.png"))},
		}, "")
		require.NoError(t, err)
	}
	for _, shape := range render.Shapes() {
		assert.Contains(t, manual, "`"+shape+"`")
	}
}
