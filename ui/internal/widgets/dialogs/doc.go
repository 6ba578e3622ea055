// Package dialogs opens the questions, forms, complaints and file browsers of one window, and keeps shortcuts from acting behind them.
//
// Start at [Dialogs].
//
//nolint:misspell // the word is Fyne's
package dialogs
