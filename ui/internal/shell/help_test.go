package shell

import (
	"errors"
	"net/url"
	"path/filepath"
	"runtime"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"understudy/ui/internal/uitest"
)

// A browserApp answers as the library does when it is asked to open a page.
type browserApp struct {
	fyne.App
	answer error
}

func (a browserApp) OpenURL(*url.URL) error { return a.answer }

func TestTheManualsFileIsNamedUnlessABrowserIsKnownToShowIt(t *testing.T) {
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	for _, answer := range []error{errors.New("not found"), nil} {
		r := openShell(t, "")
		r.app = browserApp{r.app, answer}
		r.openManual()
		if answer == nil && runtime.GOOS != "linux" {
			assert.False(t, r.dialogs.Covered())
		} else {
			assert.Contains(t, uitest.Text(r.window.Canvas()), filepath.Join("understudy", "manual"))
		}
	}
}
