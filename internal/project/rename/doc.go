// Package rename changes a name throughout a project.
//
// It edits the text of project.yaml, the scenes, procedures, scripts and combs, so all else stays byte for byte. It leaves takes
// alone, and lists the former name in project.yaml, by which the project reads them under the new one.
// An action or a variable may be renamed in one kind alone.
//
// [Prepare] makes a [Plan], and [Plan.Apply] makes it an edit, which the project saves as any other.
package rename
