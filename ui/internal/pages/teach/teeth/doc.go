// Package teeth is the panel that shows a behaviour as cards, and changes it by menus.
//
// [Panel] has the cards, and [Form] edits one tooth.
package teeth
