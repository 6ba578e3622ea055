package conformance

import (
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/engines/export"
)

func TestAgentsInThreeAreHandedOverToANewerBehaviour(t *testing.T) {
	t.Parallel()
	const head = "agent cat\n near 9 m\n external fetch, hunt\n phases calm, wary\n"
	folder := withThree(t, parse(t, head+" far 100 m\ntooth a\n when a dog is near and within far\n do fetch\notherwise halt\n"),
		"first", "handover.mjs")
	for name, text := range map[string]string{
		"second": head +
			" far 200 m\ntooth a\n in wary\n when a dog is moving and near and within far\n do hunt then purr for 9 s\notherwise halt\n",
		"needy": head + " parameter post body\notherwise fetch at post\n",
	} {
		files, err := export.Files(parse(t, text), name, "js")
		require.NoError(t, err)
		require.NoError(t, export.Write(folder, files))
	}
	run(t, folder, nil, "node", "test-handover.mjs")
}
