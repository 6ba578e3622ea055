package live

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAClientMayWriteAccentsInEitherForm(t *testing.T) {
	for _, kind := range []string{"Bär", "Ba\u0308r", `Ba\u0308r`} {
		var asked scriptRequest
		require.NoError(t, decode([]byte(`{"kind":"`+kind+`"}`), &asked))
		assert.Equal(t, "Bär", asked.Kind)
	}
}
