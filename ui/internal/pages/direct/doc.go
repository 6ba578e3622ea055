// Package direct is the Direct page, which lays out the board's forms, the procedure's net and the script. Start at [Page].
package direct
