// Package ui is the studio: the window in which a designer teaches an agent and watches it perform.
//
// [Run] opens the window, and [CheckDisplay] says beforehand whether it can.
//
// Under internal, shell is the window, pages has a package for each page, and widgets has what they share.
// Package session holds the state and knows no widgets, and menus describes the form on which a tooth is edited.
package ui
