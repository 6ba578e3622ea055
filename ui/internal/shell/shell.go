package shell

import (
	"os"
	"time"

	"fyne.io/fyne/v2"

	"understudy/internal/base/disk"
	"understudy/ui/internal/devices"
	"understudy/ui/internal/pages/welcome"
	"understudy/ui/internal/session"
	"understudy/ui/internal/widgets/dialogs"
	"understudy/ui/internal/widgets/look"
)

// An Opener starts a session on a project's folder.
type Opener func(dir string) (*session.Session, error)

// A shell is the one window.
type shell struct {
	app      fyne.App
	window   fyne.Window
	dialogs  *dialogs.Dialogs
	theme    themeFile
	home     welcome.Home
	opener   Opener
	studio   *studio   // nil on the welcome page
	next     func()    // replaces the studio between two frames, as one must not end in the midst of its own
	dialling *dialling // nil unless the Connect form is open
	live     *livePage // nil unless a live world is shown, behind which the studio waits
	queue    []func()  // each puts a question, once the one before is answered
}

// Start shows the window of a session or, if that is nil, the welcome page. From there it tries to open dir, unless that is empty.
// It returns when the window is closed.
func Start(app fyne.App, work *session.Session, dir string, opener Opener) {
	sh := &shell{app: app, theme: themeFile(disk.UserSetting("theme")), home: welcome.UsualHome(), opener: opener}
	// Only once it has started, as on Linux Fyne ignores the desktop's light or dark if a theme is set before.
	app.Lifecycle().SetOnStarted(func() {
		sh.start(work)
		if work == nil && dir != "" {
			sh.open(dir, nil)
		}
		sh.window.Show()
		devices.CatchEscape(sh.window, sh.dialogs.Escape)
		// An animation runs on the window's own goroutine, just before each frame is drawn.
		(&fyne.Animation{Duration: time.Second, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { sh.frame() }}).Start()
	})
	app.Run()
	sh.hangUp()
	sh.vacate()
}

func (sh *shell) makeWindow() {
	sh.app.Settings().SetTheme(look.Theme(sh.theme.choice()))
	sh.window = sh.app.NewWindow("Understudy")
	sh.window.Resize(fyne.NewSize(1280, 720))
	sh.dialogs = &dialogs.Dialogs{Window: sh.window, OnOpen: sh.releaseKeys, OnComplaint: func() {
		if sh.studio != nil {
			sh.studio.run.DropWaiting()
		}
	}}
}

func (sh *shell) releaseKeys() {
	if sh.live != nil {
		sh.live.visit.ReleaseKeys()
	} else if sh.studio != nil {
		sh.studio.session.Input.ReleaseKeys()
	}
}

// show replaces all that the window has.
func (sh *shell) show(title string, content fyne.CanvasObject, menu *fyne.MainMenu, quit func()) {
	sh.window.Canvas().Unfocus()
	sh.window.Canvas().RemoveShortcut(alsoRedo)
	sh.window.SetTitle(title)
	sh.window.SetContent(content)
	sh.window.SetMainMenu(menu)
	sh.window.SetCloseIntercept(quit)
}

func (sh *shell) start(work *session.Session) {
	sh.makeWindow()
	if work == nil {
		sh.showWelcome()
	} else if err := work.Claim(); err != nil {
		sh.showWelcome()
		sh.dialogs.Complain(err)
	} else {
		sh.guard(func() { sh.moveIn(work) })
	}
	sh.guard(sh.offerLiveTakes)
}

func (sh *shell) frame() {
	if next := sh.next; next != nil {
		sh.next = nil
		sh.guard(next)
	}
	if len(sh.queue) > 0 && !sh.dialogs.Covered() {
		question := sh.queue[0]
		sh.queue = sh.queue[1:]
		sh.guard(question)
	}
	if sh.dialling != nil {
		sh.guard(sh.awaitConnection)
	}
	if sh.live != nil {
		sh.live.frame()
	} else if sh.studio != nil {
		sh.studio.watchOutside()
		sh.studio.frame.Tick(time.Now())
	}
}

func (sh *shell) vacate() {
	if sh.studio != nil {
		sh.studio.verify.Cancel()
		sh.studio.session.Close()
		sh.studio = nil
	}
}

func (sh *shell) moveIn(work *session.Session) {
	sh.vacate()
	size := sh.window.Canvas().Size()
	sh.home.Remember(work.Document.Project().Folder.Dir)
	sh.studio = newStudio(sh, work)
	sh.studio.takeWindow()
	sh.window.Resize(size)
	sh.studio.frame.Tick(time.Now())
	sh.studio.tellRecovery()
	sh.askSoon(func() { sh.offerForeignWork(work.Document.Project().Folder.Dir, nil) })
}

// open shows another project, once nothing of the present one can be lost. Then it calls begin, unless that is nil.
func (sh *shell) open(dir string, begin func(*studio)) {
	if sh.studio != nil && sameFolder(dir, sh.studio.project().Folder.Dir) {
		return
	}
	sh.whenFree("before another project opens", func() {
		if sh.enter(dir) && begin != nil {
			begin(sh.studio)
		}
	})
}

// enter shows a project in place of any other, or else says why it cannot.
func (sh *shell) enter(dir string) (entered bool) {
	work, err := sh.opener(dir)
	if err == nil {
		err = work.Claim()
	}
	if err == nil {
		sh.moveIn(work)
		return true
	}
	if sh.studio != nil {
		sh.studio.session.Document.Protect() // the edits that were to be abandoned stay
	}
	if work != nil || !sh.offerForeignWork(dir, err) {
		sh.dialogs.Complain(err)
	}
	return false
}

func (sh *shell) askSoon(question func()) { sh.queue = append(sh.queue, question) }

func (sh *shell) whenFree(when string, then func()) {
	if sh.studio == nil {
		sh.guard(then)
	} else {
		sh.studio.leave(when, func() { sh.next = then })
	}
}

// guard is for a panic while a project opens, which may leave the window with nothing to show.
func (sh *shell) guard(work func()) {
	defer sh.dialogs.Catch("Start the program again.", func() {
		if sh.studio == nil {
			sh.showWelcome()
		}
	})
	work()
}

func sameFolder(a, b string) bool {
	one, err := os.Stat(a)
	other, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(one, other)
}
